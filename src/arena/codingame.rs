//! CodinGame's replay JSON. The answers in it are refereed again, and each keyframe is compared with the result.

use super::{Match, Move, Recording, Setup};
use crate::error::{Error, Result, list};
use crate::game::{Failure, Footage, GameSpec, Reply, Variant};
use crate::games;
use serde_json::Value;

/// The game under one variant of the rules.
struct Attempt {
    title: &'static str,
    game: Match,
    /// How many turns had been played when the two referees first differed, and how they did.
    difference: Option<(usize, String)>,
}

/// Reads a replay, bare or wrapped. Nothing if the JSON has no frames.
pub(super) fn read(text: &str) -> Result<Option<Recording>> {
    let file: Value = serde_json::from_str(text).map_err(|error| {
        let state = if error.is_eof() { "cut short" } else { "damaged" };
        Error::new(format!("the CodinGame replay is {state}: {error}"))
    })?;
    let places = [&file, &file["gameResult"], &file["success"]["gameResult"], &file["success"]];
    let Some(record) = places.into_iter().find(|place| !items(&place["frames"]).is_empty()) else { return Ok(None) };
    let footage = Footage { referee_input: words(&record["refereeInput"]), first_view: view(&record["frames"][0]) };
    let recognised = games::all().iter().find_map(|game| Some((game, game.recognise(&footage)?)));
    let (game, start) = recognised.ok_or_else(unknown_game)?;
    let (map, variants) = start.map_err(|error| error.within("the first frame"))?;
    let seed = footage.referee_input.lines().find_map(|line| line.strip_prefix("seed=")?.trim().parse().ok());
    let setup = Setup { map: Some(map), ..Setup::new(game.id, guests(record, game), seed.unwrap_or(0)) };
    let attempts = variants.iter().map(|variant| attempt(record, &setup, variant)).collect::<Result<_>>()?;
    Ok(Some(best_of(attempts, record)))
}

fn unknown_game() -> Error {
    let titles: Vec<&str> = games::all().iter().map(|game| game.title).collect();
    Error::new(format!("the CodinGame replay's first frame is not that of {}", list(&titles)))
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn words(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A whole number, however a tool has written it: `1`, `1.0` or `"1"`.
fn count(value: &Value) -> Option<usize> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
    (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
}

fn view(frame: &Value) -> &str {
    words(&frame["view"])
}

/// The entry for a seat: the one whose `key` names it, or else the one in its place if that names no seat.
fn of_seat<'a>(entries: &'a [Value], key: &str, seat: usize) -> Option<&'a Value> {
    entries
        .iter()
        .find(|entry| count(&entry[key]) == Some(seat))
        .or_else(|| entries.get(seat).filter(|entry| entry[key].is_null()))
}

fn guests(record: &Value, game: &GameSpec) -> Vec<String> {
    let agents = items(&record["agents"]);
    let name = |seat: usize| {
        let agent = of_seat(agents, "index", seat)?;
        [&agent["codingamer"]["pseudo"], &agent["arenaboss"]["nickname"]].into_iter().find_map(Value::as_str)
    };
    let seats = agents.len().max(items(&record["ranks"]).len()).max(*game.seats.start());
    (0..seats).map(|seat| format!("guest:{}", name(seat).unwrap_or_default())).collect()
}

fn attempt(record: &Value, setup: &Setup, variant: &Variant) -> Result<Attempt> {
    let setup = variant.options.iter().fold(setup.clone(), |setup, (key, value)| setup.with_option(key, value));
    let mut game = Match::resume(setup)?;
    let frames = items(&record["frames"]);
    let mut difference = game.table().difference(view(&frames[0])).map(|how| (0, how));
    let mut turns = frames[1..].split_inclusive(|frame| frame["keyframe"] == true).peekable();
    while let Some(turn) = turns.next() {
        if game.outcome().is_some() {
            difference.get_or_insert((game.turns(), "the game ends here, but goes on on CodinGame".into()));
            break;
        }
        match game.play_turn(|game, seat| recorded_move(game, turn, seat)) {
            Ok(()) => {}
            // The record stops within its last turn.
            Err(_) if turns.peek().is_none() => break,
            Err(error) => return Err(error),
        }
        if let Some(keyframe) = turn.last().filter(|frame| difference.is_none() && frame["keyframe"] == true) {
            difference = game.table().difference(view(keyframe)).map(|how| (game.turns(), how));
        }
    }
    let difference = difference.or_else(|| Some((game.turns(), result_difference(&game, record)?)));
    Ok(Attempt { title: variant.title, game, difference })
}

/// A player who ran out of time has written too few lines, or none.
fn recorded_move(game: &Match, turn: &[Value], seat: usize) -> Result<Move> {
    let absent =
        || format!("the CodinGame replay is damaged at turn {}: seat {} has no frame", game.turns() + 1, seat + 1);
    let frame = of_seat(turn, "agentId", seat).ok_or_else(|| Error::new(absent()))?;
    let lines = words(&frame["stdout"]).lines();
    let is_whole = Some(lines.clone().count()) >= game.table().answer_lines(seat);
    let answer: String = lines.flat_map(|line| [line, "\n"]).collect();
    let mut log = words(&frame["stderr"]).to_owned();
    if !is_whole && !answer.is_empty() {
        log = format!("{}\n[answered only: {}]\n", log.trim_end(), answer.trim_end()).trim_start().into();
    }
    Ok(Move { reply: if is_whole { Reply::Answer(answer) } else { Reply::Failure(Failure::Timeout) }, log, ms: None })
}

fn result_difference(game: &Match, record: &Value) -> Option<String> {
    let ours = &game.outcome()?.ranks;
    let theirs: Vec<usize> = items(&record["ranks"]).iter().filter_map(count).collect();
    (theirs.len() == ours.len() && theirs != *ours)
        .then(|| format!("the ranks (0 wins) are {theirs:?} on CodinGame and {ours:?} here"))
}

/// Keeps the first of the variants that agree with CodinGame for longest.
fn best_of(mut attempts: Vec<Attempt>, record: &Value) -> Recording {
    let fit =
        |attempt: &Attempt| (attempt.difference.as_ref().map_or(usize::MAX, |(turn, _)| *turn), attempt.game.turns());
    let best = attempts.iter().map(fit).max();
    attempts.retain(|attempt| Some(fit(attempt)) == best);
    let Attempt { title, game, difference } = attempts.remove(0);
    let others: Vec<&str> = attempts.iter().map(|attempt| attempt.title).collect();

    let number = count(&record["gameId"]).map(|id| format!(" {id}")).unwrap_or_default();
    let doubt = if others.is_empty() { String::new() } else { format!(" ({} would fit too)", list(&others)) };
    let mut origin = format!("CodinGame game{number}, under {title} rules{doubt}.");
    if difference.is_none() {
        origin += " Our referee agrees with every turn.";
    }
    if game.outcome().is_none() {
        origin += &format!(" By our rules it is not over where the record stops, after turn {}.", game.turns());
    }
    let disagreement = difference.map(|(turn, how)| {
        let when = if turn == 0 { "at the start".into() } else { format!("on turn {turn}") };
        format!("Our referee disagrees with CodinGame {when}: {how}. From there on, this shows what ours makes of the recorded answers.")
    });
    Recording { game, origin, disagreement }
}
