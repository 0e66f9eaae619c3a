//! The text that bots read and write.

use super::rules::{MAX_BODIES, MAX_MAGIC, MAX_POWER, MAX_SNAFFLES, MAX_THRUST, WIZARDS, team};
use super::{Bits, Command, Kind, Options, Spell, Version, World};
use crate::error::{Error, Result, quote};
use crate::game::{Input, Protocol};
use crate::math::Vec2;
use crate::physics::Body;
use std::fmt;

/// What a seat reads once: its own number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening(pub usize);

/// One body, as a seat is shown it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entity {
    /// Its id.
    pub id: usize,
    /// What it is.
    pub kind: Kind,
    /// Whether it is a wizard of the other seat.
    pub is_opponent: bool,
    /// In whole numbers.
    pub body: Body,
    /// 1 for a wizard that holds a snaffle. Outside the contest, also 1 for a held snaffle, and a bludger's last victim.
    pub state: i32,
}

/// What a seat reads each turn. It never has the spells in effect, nor the wizards' cooldowns.
#[derive(Clone, Debug, PartialEq)]
pub struct Observation {
    /// The seat's score and magic, then the opponent's. The contest hides them.
    pub tallies: Option<[[u32; 2]; 2]>,
    /// Its wizards, the opponent's, the snaffles in play and the bludgers.
    pub entities: Vec<Entity>,
}

/// The commands of a seat's two wizards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Answer(pub [Command; 2]);

const TYPES: [(&str, Kind, bool); 4] = [
    ("WIZARD", Kind::Wizard, false),
    ("OPPONENT_WIZARD", Kind::Wizard, true),
    ("SNAFFLE", Kind::Snaffle, false),
    ("BLUDGER", Kind::Bludger, false),
];

impl Observation {
    /// What the protocol shows a seat.
    pub fn of(world: &World, seat: usize) -> Self {
        let is_open = world.options.version == Version::Multiplayer;
        let entity = |id: usize| {
            let kind = world.kind(id);
            let state = match kind {
                Kind::Wizard => world.held[id].is_some().into(),
                _ if !is_open => 0,
                Kind::Snaffle => world.is_held(id).into(),
                Kind::Bludger => world.victims[id - world.bludgers().start].map_or(-1, |victim| victim as i32),
            };
            Entity { id, kind, is_opponent: team(1 - seat).contains(&id), body: world.bodies[id], state }
        };
        let ids = team(seat).into_iter().chain(team(1 - seat)).chain(world.in_play()).chain(world.bludgers());
        Self {
            tallies: is_open.then(|| [seat, 1 - seat].map(|seat| [world.scores[seat], world.magic[seat]])),
            entities: ids.map(entity).collect(),
        }
    }
}

fn read_entity(line: &str) -> Option<Entity> {
    let [id, name, x, y, vx, vy, state]: [&str; 7] = line.split_whitespace().collect::<Vec<_>>().try_into().ok()?;
    let (_, kind, is_opponent) = TYPES.into_iter().find(|(known, ..)| *known == name)?;
    let point = |x: &str, y: &str| Some(Vec2::from([x.parse().ok()?, y.parse().ok()?]));
    let id = id.parse().ok().filter(|id| *id < MAX_BODIES && (*id < WIZARDS) == (kind == Kind::Wizard))?;
    let body = Body { position: point(x, y)?, velocity: point(vx, vy)? };
    Some(Entity { id, kind, is_opponent, body, state: state.parse().ok()? })
}

/// What separates words, as Java's `\s`.
const SPACES: [char; 6] = [' ', '\t', '\n', '\x0B', '\x0C', '\r'];

/// Takes a whole number of up to so many digits off the front of a text.
fn take_number(text: &mut &str, digits: usize, is_signed: bool) -> Option<i32> {
    let (word, rest) = text.split_at(text.find(SPACES).unwrap_or(text.len()));
    let bare = word.strip_prefix('-').filter(|_| is_signed).unwrap_or(word);
    *text = rest;
    word.parse().ok().filter(|_| bare.len() <= digits && bare.bytes().all(|byte| byte.is_ascii_digit()))
}

fn parse_line(line: &str) -> Option<(Command, &str)> {
    let (keyword, mut rest) = line.split_once(' ')?;
    let command = if let Some(spell) = Spell::ALL.into_iter().find(|spell| spell.name().to_uppercase() == keyword) {
        // A negative id is well formed, and names nothing.
        Command::Cast(spell, usize::try_from(take_number(&mut rest, 3, true)?).unwrap_or(MAX_BODIES))
    } else {
        let x = take_number(&mut rest, 8, true)?;
        let mut next = |is_signed| {
            rest = rest.trim_start_matches(SPACES);
            take_number(&mut rest, 8, is_signed)
        };
        let (target, size) = (Vec2::from([x, next(true)?]), next(false)? as u32);
        match keyword {
            "MOVE" if size <= MAX_THRUST => Command::Move(target, size),
            "THROW" if size <= MAX_POWER => Command::Throw(target, size),
            _ => return None,
        }
    };
    // A message is a space and at least one more character, so a lone trailing space is a fault.
    (rest.len() != 1).then(|| (command, rest.trim()))
}

/// Reads each wizard's line in turn: a command, and the message after it.
pub(super) fn read_lines(text: &str) -> impl Iterator<Item = Result<(Command, &str)>> {
    text.lines().chain(std::iter::repeat("")).take(2).map(|line| {
        parse_line(line).ok_or_else(|| {
            let forms = format!("MOVE x y 0-{MAX_THRUST}, THROW x y 0-{MAX_POWER} or a spell and an id");
            let hint = if parse_line(line.trim_end()).is_some() { ", with no space after it" } else { "" };
            Error::new(format!("answered {} instead of {forms}{hint}", quote(line)))
        })
    })
}

/// Whether a command's text is well formed, and gives the same command again.
#[cfg(feature = "full")]
pub(super) fn reads_back(command: Command) -> bool {
    let fits = |point: Vec2| point == point.trunc() && point.x.abs().max(point.y.abs()) < 1e8;
    match command {
        Command::Move(to, thrust) => fits(to) && thrust <= MAX_THRUST,
        Command::Throw(to, power) => fits(to) && power <= MAX_POWER,
        Command::Cast(_, target) => target < MAX_BODIES,
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}", self.0)
    }
}

impl fmt::Display for Observation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.tallies.iter().flatten().try_for_each(|[score, magic]| writeln!(formatter, "{score} {magic}"))?;
        writeln!(formatter, "{}", self.entities.len())?;
        self.entities.iter().try_for_each(|&Entity { id, kind, is_opponent, body, state }| {
            let name = TYPES.iter().find(|known| (known.1, known.2) == (kind, is_opponent)).ok_or(fmt::Error)?.0;
            let [x, y, vx, vy] = [body.position.x, body.position.y, body.velocity.x, body.velocity.y].map(|n| n as i32);
            writeln!(formatter, "{id} {name} {x} {y} {vx} {vy} {state}")
        })
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|command| match command {
            Command::Move(to, thrust) => writeln!(formatter, "MOVE {} {} {thrust}", to.x as i32, to.y as i32),
            Command::Throw(to, power) => writeln!(formatter, "THROW {} {} {power}", to.x as i32, to.y as i32),
            Command::Cast(spell, target) => writeln!(formatter, "{} {target}", spell.name().to_uppercase()),
        })
    }
}

impl Protocol for Bits {
    type Options = Options;
    type Opening = Opening;
    type Observation = Observation;
    type Answer = Answer;

    fn read_opening(_: &Options, input: &mut Input) -> Result<Opening> {
        input.line("0 or 1", |line| line.trim().parse().ok().filter(|seat| *seat < 2).map(Opening))
    }

    fn read_observation(options: &Options, _: &Opening, input: &mut Input) -> Result<Observation> {
        let mut tally = || -> Result<[u32; 2]> {
            let [score, magic]: [u32; 2] = input.numbers(["score", "magic"])?;
            Ok([score.min(MAX_SNAFFLES as u32), magic.min(MAX_MAGIC)])
        };
        let tallies = if options.version == Version::Multiplayer { Some([tally()?, tally()?]) } else { None };
        let [count]: [usize; 1] = input.numbers(["entityCount"])?;
        let entities = (0..count).map(|_| input.line("id type x y vx vy state", read_entity));
        Ok(Observation { tallies, entities: entities.collect::<Result<_>>()? })
    }

    fn read_answer(_: &Options, text: &str) -> Result<Answer> {
        let lines: Vec<_> = read_lines(text).collect::<Result<_>>()?;
        Ok(Answer([lines[0].0, lines[1].0]))
    }
}
