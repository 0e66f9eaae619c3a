//! A starting position, and the file that holds one.

use super::rules::{CENTRE, MAX_CHIPS, MAX_DROPLETS, MAX_MERGED_RADIUS, MAX_SEATS, MAX_SPEED, MIN_RADIUS};
use super::{Chips, Entity};
use crate::error::{Error, Result};
use crate::game::{Game, Piece, map_file};
use crate::math::Vec2;
use serde::{Deserialize, Serialize};

const EXAMPLE: &str = r#"a map looks like {"chips": [{"seat": 0, "x": -200, "y": 0, "radius": 20}, {"seat": 1, "x": 200, "y": 0, "radius": 20}], "droplets": [{"x": 0, "y": 50, "radius": 10, "vx": 3, "vy": -4}]}"#;
const MAX_FIRST_ID: usize = 100_000;

/// A starting position that has been checked: the chips, and then the droplets.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(into = "Draft")]
pub struct Map(Vec<Entity>);

/// A map as its file has it. The origin is the table's centre, since moving it would cost a drawn map its last bits.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Draft {
    chips: Vec<Entry>,
    #[serde(default)]
    droplets: Vec<Entry>,
    /// CodinGame's ids do not start again when it throws a map away.
    #[serde(default)]
    first_id: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seat: Option<usize>,
    x: f64,
    y: f64,
    radius: f64,
    #[serde(default)]
    vx: f64,
    #[serde(default)]
    vy: f64,
}

impl From<Map> for Draft {
    fn from(Map(entities): Map) -> Self {
        let entry = |&Entity { owner: seat, radius, body, .. }: &Entity| Entry {
            seat,
            x: body.position.x,
            y: body.position.y,
            radius,
            vx: body.velocity.x,
            vy: body.velocity.y,
        };
        let (chips, droplets) = entities.iter().map(entry).partition(|entry| entry.seat.is_some());
        Self { chips, droplets, first_id: entities[0].id }
    }
}

impl Map {
    /// Reads and checks a map file.
    pub fn read(text: &str) -> Result<Self> {
        let Draft { chips, droplets, first_id } = map_file::read(text, Chips::ID, EXAMPLE)?;
        if let Some(index) = chips.iter().position(|chip| chip.seat.is_none()) {
            return Err(Error::new(format!("chip {} has no \"seat\"; seats count from 0", index + 1)));
        }
        if let Some(index) = droplets.iter().position(|droplet| droplet.seat.is_some()) {
            return Err(Error::new(format!("droplet {} has a \"seat\"; list it under \"chips\"", index + 1)));
        }
        if first_id > MAX_FIRST_ID {
            return Err(Error::new(format!("first_id must be from 0 to {MAX_FIRST_ID}, not {first_id}")));
        }
        let entity =
            |Entry { seat, x, y, radius, vx, vy }| Entity::new(0, seat, radius, Vec2::new(x, y), Vec2::new(vx, vy));
        Self::check(chips.into_iter().chain(droplets).map(entity).collect(), first_id)
    }

    /// The chips and then the droplets, with ids that count up.
    pub fn entities(&self) -> &[Entity] {
        &self.0
    }

    /// How many seats it is for.
    pub fn seats(&self) -> usize {
        self.0.iter().filter_map(|entity| entity.owner).max().map_or(0, |seat| seat + 1)
    }

    /// The map of these pieces, which were made from this one's. One that sticks out is moved back onto the table.
    pub(super) fn arrange(&self, pieces: &[Piece]) -> Result<Self> {
        let entity = |piece: &Piece| {
            if !piece.position.length().is_finite() {
                return Err(Error::new(format!("a {} can only be placed on the table", piece.noun)));
            }
            // Coming back from the picture's coordinates would change the last bits of one that has not moved.
            let mut places = self.0.iter().map(|entity| entity.body.position);
            let position = places.find(|place| *place + CENTRE == piece.position).unwrap_or(piece.position - CENTRE);
            let mut entity = Entity::new(0, piece.seat, piece.radius, position, piece.velocity);
            entity.keep_on_table();
            Ok(entity)
        };
        if let Some(seat) = (0..self.seats()).find(|seat| pieces.iter().all(|piece| piece.seat != Some(*seat))) {
            return Err(Error::new(format!("player {} must keep at least one chip", seat + 1)));
        }
        Self::check(pieces.iter().map(entity).collect::<Result<_>>()?, self.0[0].id)
    }

    /// Numbers the entities, chips first, if they are within the limits.
    pub(super) fn check(mut entities: Vec<Entity>, first_id: usize) -> Result<Self> {
        entities.sort_by_key(|entity| entity.owner.is_none());
        let chips = entities.iter().filter(|entity| entity.owner.is_some()).count();
        for (index, entity) in entities.iter_mut().enumerate() {
            entity.id = first_id + index;
            let (noun, number) = if index < chips { ("chip", index + 1) } else { ("droplet", index + 1 - chips) };
            check_entity(entity).map_err(|error| error.within(format_args!("{noun} {number}")))?;
        }
        let map = Self(entities);
        map.check_totals()?;
        Ok(map)
    }

    fn check_totals(&self) -> Result<()> {
        let count = |owner: Option<usize>| self.0.iter().filter(|entity| entity.owner == owner).count();
        let seats = self.seats().max(*Chips::SEATS.start());
        let merged = self.0.iter().map(|entity| entity.radius * entity.radius).sum::<f64>().sqrt();
        let fault = if let Some(seat) = (0..seats).find(|seat| count(Some(*seat)) == 0) {
            format!("no chip has \"seat\": {seat}; a map has 2 to {MAX_SEATS} seats, counted from 0, each with a chip")
        } else if let Some(most) = (0..seats).map(|seat| count(Some(seat))).find(|chips| *chips > MAX_CHIPS) {
            format!("a seat can have up to {MAX_CHIPS} chips, not {most}")
        } else if count(None) > MAX_DROPLETS {
            format!("a map can have up to {MAX_DROPLETS} droplets, not {}", count(None))
        } else if merged > MAX_MERGED_RADIUS {
            format!(
                "all the pieces merged would have a radius of {merged:.1}, and only {MAX_MERGED_RADIUS} fits the table"
            )
        } else {
            return Ok(());
        };
        Err(Error::new(fault))
    }
}

fn check_entity(entity: &Entity) -> Result<()> {
    let (leeway, position, radius) = (entity.leeway(), entity.body.position, entity.radius);
    let fault = if let Some(seat) = entity.owner.filter(|seat| *seat >= MAX_SEATS) {
        format!("its seat must be from 0 to {}, not {seat}", MAX_SEATS - 1)
    } else if !(MIN_RADIUS..=MAX_MERGED_RADIUS).contains(&radius) {
        format!("its radius must be from {MIN_RADIUS} to {MAX_MERGED_RADIUS}, not {radius:?}")
    } else if position.x.abs() > leeway.x || position.y.abs() > leeway.y {
        let limits = format!("x must be within {} and y within {} of 0, the table's centre", leeway.x, leeway.y);
        format!("it sticks out of the table at ({:?}, {:?}); {limits}", position.x, position.y)
    } else {
        return check_speed(entity.body.velocity);
    };
    Err(Error::new(fault))
}

/// Refuses a velocity that no piece may be given.
pub(super) fn check_speed(velocity: Vec2) -> Result<()> {
    let speed = velocity.length();
    if speed <= MAX_SPEED {
        Ok(())
    } else {
        Err(Error::new(format!("its speed can be up to {MAX_SPEED}, not {speed:.1}")))
    }
}
