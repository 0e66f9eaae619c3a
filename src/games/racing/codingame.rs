//! The racing part of CodinGame's replays: the text that its viewer draws.

use super::rules::USUAL_MAX_TURNS;
use super::{Pod, Track, World, track_file};
use crate::error::{Result, quote};
use crate::game::{Footage, Variant};
use crate::math::trig;

const GAME_NAME: &str = "CodersStrikeBack";
/// In radians. It allows for a heading that was written with fewer digits.
const HEADING_TOLERANCE: f64 = 1e-8;

const ONE_POD_LEAGUES: &[&str] = &["Wood", "Bronze", "Silver"];
const TWO_POD_LEAGUES: &[&str] = &["Gold", "Legend"];

/// The track, and the leagues that have as many pods, lowest first.
pub(super) fn recognise(footage: &Footage) -> Option<Result<(Track, Vec<Variant>)>> {
    let checkpoints = checkpoint_line(footage.first_view)?;
    let leagues = if pod_lines(footage.first_view).count() == 2 { ONE_POD_LEAGUES } else { TWO_POD_LEAGUES };
    Some(track_file::read(checkpoints).map(|track| {
        let variants = leagues.iter().map(|title| variant(title, &track)).collect();
        (track, variants)
    }))
}

/// The `x y x y ...` line of a first frame, if that is of a race.
pub(super) fn checkpoint_line(first_view: &str) -> Option<&str> {
    first_view.lines().skip_while(|line| *line != GAME_NAME).nth(2)
}

fn variant(title: &'static str, track: &Track) -> Variant {
    let mut options = vec![("league", title.to_ascii_lowercase())];
    if track.turn_limit() != USUAL_MAX_TURNS {
        options.push(("max_turns", USUAL_MAX_TURNS.to_string()));
    }
    Variant { title, options }
}

/// Each pod's line is followed by its message, in quotes.
fn pod_lines(view: &str) -> impl Iterator<Item = &str> {
    view.lines().zip(view.lines().skip(1)).filter(|(_, next)| next.starts_with('"')).map(|(line, _)| line)
}

/// The first thing that a keyframe shows otherwise than `world` has it.
pub(super) fn difference(world: &World, view: &str) -> Option<String> {
    let lines: Vec<&str> = pod_lines(view).collect();
    if lines.len() != world.pods().len() {
        return Some(contrast("the number of pods", lines.len(), world.pods().len()));
    }
    let size = world.league.team_size();
    let of_pods = world.pods().iter().zip(lines).enumerate().find_map(|(index, (pod, line))| {
        let difference = pod_difference(pod, &world.track, line)?;
        Some(format!("for seat {}'s pod {}, {difference}", index / size + 1, index % size + 1))
    });
    of_pods.or_else(|| clock_difference(world, view))
}

fn pod_difference(pod: &Pod, track: &Track, line: &str) -> Option<String> {
    let numbers: Vec<Option<f64>> = line.split_whitespace().map(|word| word.parse().ok()).collect();
    let [Some(x), Some(y), Some(vx), Some(vy), _, _, _, _, heading, _, Some(next), ..] = numbers[..] else {
        return Some(format!("the line {} cannot be read", quote(line)));
    };
    let vectors = [("the position", (x, y), pod.body.position), ("the velocity", (vx, vy), pod.body.velocity)];
    if let Some((what, (x, y), ours)) = vectors.into_iter().find(|(_, theirs, ours)| *theirs != (ours.x, ours.y)) {
        return Some(contrast(what, format!("({x}, {y})"), format!("({}, {})", ours.x as i64, ours.y as i64)));
    }
    let is_aligned = |(theirs, ours)| trig::shortest_turn(theirs, ours).abs() <= HEADING_TOLERANCE;
    if !heading.zip(pod.heading).map_or(heading == pod.heading, is_aligned) {
        let spell = |heading: Option<f64>| heading.map_or("unset".into(), |radians| format!("{radians} radians"));
        return Some(contrast("the heading", spell(heading), spell(pod.heading)));
    }
    let ours = track.next_index(pod.passed);
    (next != ours as f64).then(|| contrast("the next checkpoint", next, ours))
}

/// The line after the pods is `rank:clock` for each team. What it shows once a clock has run out is not known.
fn clock_difference(world: &World, view: &str) -> Option<String> {
    let line = view.lines().find(|line| !line.starts_with('"') && line.contains(':'))?;
    line.split_whitespace().zip(world.clocks).enumerate().find_map(|(seat, (word, ours))| {
        let theirs: i32 = word.split_once(':')?.1.parse().ok()?;
        (ours >= 0 && theirs != ours).then(|| contrast(&format!("seat {}'s clock", seat + 1), theirs, ours))
    })
}

fn contrast(what: &str, theirs: impl ToString, ours: impl ToString) -> String {
    format!("{what} is {} on CodinGame and {} here", theirs.to_string(), ours.to_string())
}
