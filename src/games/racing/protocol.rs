//! The text that bots read and write, in all five leagues.

use super::{Command, League, Options, Pod, Power, Racing, Track, TrackDraft, World};
use crate::error::{Error, Result, quote};
use crate::game::{Input, Protocol};
use crate::math::{Vec2, round_half_up, trig};
use crate::physics::Body;
use std::fmt;

/// What a seat reads once: the track, in the two-pod leagues, and otherwise nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening(pub Option<Track>);

/// One pod, as the two-pod leagues show it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PodReport {
    /// In whole numbers.
    pub body: Body,
    /// The heading in whole degrees from 0 to 360, or -1 while it is unset.
    pub degrees: i32,
    /// The index of its next checkpoint.
    pub next: usize,
}

/// What a seat reads each turn.
#[derive(Clone, Debug, PartialEq)]
pub enum Observation {
    /// Gold and Legend: the seat's own two pods, then the opponent's.
    TwoPods([PodReport; 4]),
    /// Up to Silver. The text also has the distance to the checkpoint, which follows from the rest.
    OnePod {
        /// Where the seat's pod is.
        position: Vec2,
        /// Where its next checkpoint is.
        checkpoint: Vec2,
        /// From its heading to that checkpoint, in whole degrees from -180 to 180. It is 0 while the heading is unset.
        degrees_off: i32,
        /// Where the opponent's pod is.
        opponent: Vec2,
    },
}

impl PodReport {
    /// What the protocol shows of a pod.
    pub fn of(pod: &Pod, track: &Track) -> Self {
        // Folded first and rounded after, so 360 can appear.
        let degrees = pod.heading.map_or(-1.0, |heading| round_half_up(heading.to_degrees().rem_euclid(360.0)));
        Self { body: pod.body, degrees: degrees as i32, next: track.next_index(pod.passed) }
    }
}

impl Observation {
    /// What the protocol shows a seat.
    pub fn of(world: &World, seat: usize) -> Self {
        let pods = world.pods();
        if world.league.team_size() == 2 {
            return Self::TwoPods([0, 1, 2, 3].map(|line| PodReport::of(&pods[(line + 2 * seat) % 4], &world.track)));
        }
        let (position, checkpoint) = (pods[seat].body.position, world.track.next(pods[seat].passed));
        let off =
            pods[seat].heading.map_or(0.0, |heading| trig::shortest_turn(heading, (checkpoint - position).angle()));
        let degrees_off = round_half_up(off.to_degrees()) as i32;
        Self::OnePod { position, checkpoint, degrees_off, opponent: pods[1 - seat].body.position }
    }
}

/// A seat's commands, one for each of its pods.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer(pub Vec<Command>);

/// Reads the line for each pod of a team in turn: `X Y POWER`, then perhaps a message.
pub(super) fn read_commands(text: &str, league: League) -> impl Iterator<Item = Result<Command>> + '_ {
    text.lines().chain(std::iter::repeat("")).take(league.team_size()).map(move |line| {
        read_command(line, league).ok_or_else(|| {
            let words = if league.has_shields() { ", BOOST or SHIELD" } else { " or BOOST" };
            let power = format!("a thrust from 0 to {}{words}", league.max_thrust());
            Error::new(format!("answered {} instead of two whole numbers and then {power}", quote(line)))
        })
    })
}

fn read_command(line: &str, league: League) -> Option<Command> {
    let mut words = line.split_ascii_whitespace();
    let target = [words.next()?.parse().ok()?, words.next()?.parse().ok()?].into();
    let power = match words.next()? {
        "BOOST" => Power::Boost,
        "SHIELD" if league.has_shields() => Power::Shield,
        thrust => {
            let thrust = u8::try_from(thrust.parse::<i32>().ok()?).ok();
            Power::Thrust(thrust.filter(|thrust| *thrust <= league.max_thrust())?)
        }
    };
    Some(Command { target, power })
}

/// Whether a command, once printed, is read as the very same one.
#[cfg(feature = "full")]
pub(super) fn reads_back(Command { target, power }: &Command, league: League) -> bool {
    let is_allowed = match *power {
        Power::Thrust(thrust) => thrust <= league.max_thrust(),
        Power::Boost => true,
        Power::Shield => league.has_shields(),
    };
    is_allowed && [target.x, target.y].iter().all(|value| f64::from(*value as i32).to_bits() == value.to_bits())
}

/// The text after a line's three words, if there is any, cut to a length that fits beside a pod.
#[cfg(feature = "full")]
pub(super) fn read_message(line: &str) -> Option<String> {
    const LONGEST: usize = 40;
    let after_word = |rest| str::trim_ascii_start(rest).split_once([' ', '\t']).map(|(_, rest)| rest);
    let message = after_word(line).and_then(after_word).and_then(after_word)?.trim();
    match message.char_indices().nth(LONGEST) {
        Some((cut, _)) => Some(format!("{}…", &message[..cut])),
        None => (!message.is_empty()).then(|| message.into()),
    }
}

/// Prints a point with whole coordinates.
struct Whole(Vec2);

impl fmt::Display for Whole {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.0.x as i32, self.0.y as i32)
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Some(track) = &self.0 else { return Ok(()) };
        writeln!(formatter, "{}\n{}", track.laps(), track.checkpoints().len())?;
        track.checkpoints().iter().try_for_each(|checkpoint| writeln!(formatter, "{}", Whole(*checkpoint)))
    }
}

impl fmt::Display for Observation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::TwoPods(pods) => pods.iter().try_for_each(|PodReport { body, degrees, next }| {
                writeln!(formatter, "{} {} {degrees} {next}", Whole(body.position), Whole(body.velocity))
            }),
            Self::OnePod { position, checkpoint, degrees_off, opponent } => {
                let distance = position.distance(checkpoint) as i32;
                writeln!(formatter, "{} {} {distance} {degrees_off}", Whole(position), Whole(checkpoint))?;
                writeln!(formatter, "{}", Whole(opponent))
            }
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|Command { target, power }| match power {
            Power::Thrust(thrust) => writeln!(formatter, "{} {thrust}", Whole(*target)),
            Power::Boost => writeln!(formatter, "{} BOOST", Whole(*target)),
            Power::Shield => writeln!(formatter, "{} SHIELD", Whole(*target)),
        })
    }
}

impl Protocol for Racing {
    type Options = Options;
    type Opening = Opening;
    type Observation = Observation;
    type Answer = Answer;

    fn read_opening(options: &Options, input: &mut Input) -> Result<Opening> {
        if options.league.team_size() == 1 {
            return Ok(Opening(None));
        }
        let [laps] = input.numbers(["laps"])?;
        let [count]: [usize; 1] = input.numbers(["checkpointCount"])?;
        let checkpoints = (0..count).map(|_| input.numbers(["x", "y"]).map(Vec2::from)).collect::<Result<_>>()?;
        Ok(Opening(Some(TrackDraft { laps, checkpoints }.check()?)))
    }

    fn read_observation(_: &Options, opening: &Opening, input: &mut Input) -> Result<Observation> {
        let Some(track) = &opening.0 else {
            let [x, y, to_x, to_y, _, degrees_off] =
                input.numbers(["x", "y", "checkpointX", "checkpointY", "distance", "angle"])?;
            let opponent = input.numbers(["opponentX", "opponentY"])?.into();
            return Ok(Observation::OnePod {
                position: [x, y].into(),
                checkpoint: [to_x, to_y].into(),
                degrees_off,
                opponent,
            });
        };
        let mut pods = [PodReport::default(); 4];
        for pod in &mut pods {
            let [x, y, vx, vy, degrees, next] = input.numbers(["x", "y", "vx", "vy", "angle", "nextCheckpointId"])?;
            let count = track.checkpoints().len();
            let next = usize::try_from(next)
                .ok()
                .filter(|next| *next < count)
                .ok_or_else(|| Error::new(format!("nextCheckpointId must be from 0 to {}, not {next}", count - 1)))?;
            *pod = PodReport { body: Body { position: [x, y].into(), velocity: [vx, vy].into() }, degrees, next };
        }
        Ok(Observation::TwoPods(pods))
    }

    fn read_answer(options: &Options, text: &str) -> Result<Answer> {
        read_commands(text, options.league).collect::<Result<_>>().map(Answer)
    }
}
