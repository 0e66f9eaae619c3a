//! The text that bots read and write. Its origin is the table's top left corner.

use super::rules::{CENTRE, MAX_CHIPS, MAX_SEATS};
use super::{Chips, Entity, Options, World};
use crate::error::{Error, Result, quote};
use crate::game::{Input, Protocol};
use crate::math::Vec2;
use std::fmt;

/// What a seat reads once: which seat it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opening(pub usize);

/// What a seat reads each turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Observation {
    /// How many of the entities, from the first, are the seat's own chips.
    pub own: usize,
    /// In the protocol's coordinates, to six decimals.
    pub entities: Vec<Entity>,
}

/// For each of a seat's chips: the point that it pushes toward, in the protocol's coordinates, or nothing to wait.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer(pub Vec<Option<Vec2>>);

impl Observation {
    /// What the protocol shows a seat.
    pub fn of(world: &World, seat: usize) -> Self {
        let printed = |value: f64| (value * 1e6).round() / 1e6;
        let point = |point: Vec2| Vec2::new(printed(point.x), printed(point.y));
        let shown = |&Entity { id, owner, radius, body, .. }: &Entity| {
            Entity::new(id, owner, printed(radius), point(body.position + CENTRE), point(body.velocity))
        };
        let others = world.entities.iter().filter(|entity| entity.owner != Some(seat));
        Self { own: world.chips(seat).count(), entities: world.chips(seat).chain(others).map(shown).collect() }
    }

    /// The table, as nearly as this tells it.
    pub fn world(&self, options: &Options) -> World {
        let mut entities = self.entities.clone();
        entities.iter_mut().for_each(|entity| entity.body.position -= CENTRE);
        entities.sort_by_key(|entity| entity.id);
        World::new(options, entities)
    }
}

/// A line of an answer, split into words.
pub(super) struct Line<'a> {
    text: &'a str,
    /// Nothing for `WAIT`.
    coordinates: Option<[&'a str; 2]>,
    /// With the spaces before it.
    pub message: &'a str,
}

impl<'a> Line<'a> {
    /// Checks the line's shape: `WAIT` or two words with one space between, then perhaps spaces and a message.
    pub fn split(text: &'a str) -> Result<Self> {
        let word = |text: &'a str| text.split_at(text.find(' ').unwrap_or(text.len()));
        let (first, rest) = word(text);
        let (second, after) = word(rest.get(1..).unwrap_or_default());
        let line = if first.eq_ignore_ascii_case("WAIT") {
            Self { text, coordinates: None, message: rest }
        } else {
            Self { text, coordinates: Some([first, second]), message: after }
        };
        let is_wrong = line.message == " " || line.coordinates.is_some_and(|words| words.contains(&""));
        if is_wrong { Err(line.fault()) } else { Ok(line) }
    }

    /// The point that it pushes toward, if any.
    pub fn target(&self) -> Result<Option<Vec2>> {
        let Some([x, y]) = self.coordinates else { return Ok(None) };
        // Java allows a letter for the type after a number.
        let number = |word: &str| {
            let number = word.strip_suffix(['d', 'D', 'f', 'F']).unwrap_or(word).trim().parse::<f64>();
            number.ok().filter(|number| number.is_finite()).ok_or_else(|| self.fault())
        };
        Ok(Some(Vec2::new(number(x)?, number(y)?)))
    }

    fn fault(&self) -> Error {
        let expected = "WAIT or two numbers with one space between, and no space after them without a message";
        Error::new(format!("answered {} instead of {expected}", quote(self.text)))
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}", self.0)
    }
}

impl fmt::Display for Observation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}\n{}", self.own, self.entities.len())?;
        for Entity { id, owner, radius, body, .. } in &self.entities {
            write!(formatter, "{id} {}", owner.map_or(-1, |seat| seat as i32))?;
            for value in [*radius, body.position.x, body.position.y, body.velocity.x, body.velocity.y] {
                write!(formatter, " {value:.6}")?;
            }
            writeln!(formatter)?;
        }
        Ok(())
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|target| match target {
            Some(target) => writeln!(formatter, "{} {}", target.x, target.y),
            None => writeln!(formatter, "WAIT"),
        })
    }
}

fn read_entity(input: &mut Input) -> Result<Entity> {
    /// No id, length or speed of a game comes near this.
    const LARGEST: f64 = 1e6;
    let numbers: [f64; 7] = input.numbers(["id", "owner", "radius", "x", "y", "vx", "vy"])?;
    let [id, owner, radius, x, y, vx, vy] = numbers;
    if !(numbers.iter().all(|number| number.abs() < LARGEST) && radius > 0.0 && owner < MAX_SEATS as f64) {
        let limits = format!("a radius above 0, an owner below {MAX_SEATS} and numbers below {LARGEST}");
        return Err(Error::new(format!("entity {id} must have {limits}")));
    }
    let owner = (owner >= 0.0).then_some(owner as usize);
    Ok(Entity::new(id as usize, owner, radius, Vec2::new(x, y), Vec2::new(vx, vy)))
}

impl Protocol for Chips {
    type Options = Options;
    type Opening = Opening;
    type Observation = Observation;
    type Answer = Answer;

    fn read_opening(_: &Options, input: &mut Input) -> Result<Opening> {
        let [seat] = input.numbers(["playerId"])?;
        Ok(Opening(seat))
    }

    fn read_observation(_: &Options, &Opening(seat): &Opening, input: &mut Input) -> Result<Observation> {
        let [own] = input.numbers(["playerChipCount"])?;
        let [count]: [usize; 1] = input.numbers(["entityCount"])?;
        let entities: Vec<Entity> = (0..count).map(|_| read_entity(input)).collect::<Result<_>>()?;
        let owned = |seat: usize| entities.iter().filter(|entity| entity.owner == Some(seat)).count();
        if own != owned(seat) || own == 0 {
            return Err(Error::new(format!("playerChipCount is {own}, and player {seat} has {} chips", owned(seat))));
        }
        if (0..MAX_SEATS).any(|seat| owned(seat) > MAX_CHIPS) {
            return Err(Error::new(format!("a player can have up to {MAX_CHIPS} chips")));
        }
        Ok(Observation { own, entities })
    }

    fn read_answer(_: &Options, text: &str) -> Result<Answer> {
        text.lines().map(|line| Line::split(line)?.target()).collect::<Result<_>>().map(Answer)
    }
}
