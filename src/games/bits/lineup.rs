//! Where everything starts: CodinGame's seeded maps, the map file, and moving pieces by hand.

use super::rules::{FIELD, MAX_SNAFFLES, WIZARDS};
use super::{Bits, Kind, Options, World};
use crate::error::{Error, Result};
use crate::game::{Game, Piece, map_file};
use crate::math::{JavaRandom, Vec2};
use crate::physics::Body;
use serde::{Deserialize, Serialize, Serializer};

const EXAMPLE: &str =
    r#"a map looks like {"snaffles": [[x, y], [x, y, vx, vy], ...]}, perhaps with 4 "wizards" and 2 "bludgers""#;
/// CodinGame draws no two snaffles nearer than this.
const SPACING: f64 = 1250.0;
/// In units per turn. Two Flipendos at close range give about as much.
const MAX_PLACED_SPEED: f64 = 10_000.0;

/// A starting position that has been checked.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Lineup {
    wizards: Vec<Start>,
    snaffles: Vec<Start>,
    bludgers: Vec<Start>,
}

/// A body on the field, in whole numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Start(Body);

impl Start {
    fn at(place: [i32; 2]) -> Self {
        Self(Body { position: place.into(), velocity: Vec2::ZERO })
    }

    fn read(kind: Kind, numbers: &[f64]) -> Result<Self> {
        let (position, velocity) = match *numbers {
            [x, y] => (Vec2::new(x, y), Vec2::ZERO),
            [x, y, vx, vy] => (Vec2::new(x, y), Vec2::new(vx, vy)),
            _ => return Err(Error::new(format!("expected 2 numbers, or 4 with a velocity, not {}", numbers.len()))),
        };
        let (body, radius) = (place(kind, position, velocity)?, kind.radius());
        if body.position != position.round() {
            let (Vec2 { x, y }, far) = (position, FIELD - Vec2::new(radius, radius));
            let limits = format!("x from {radius} to {} and y from {radius} to {}", far.x, far.y);
            return Err(Error::new(format!("[{x}, {y}] is off the field; it needs {limits}")));
        }
        Ok(Self(body))
    }
}

impl Serialize for Start {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let Body { position, velocity } = self.0;
        let numbers = [position.x, position.y, velocity.x, velocity.y].map(|number| number as i32);
        numbers[..if velocity == Vec2::ZERO { 2 } else { 4 }].serialize(serializer)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Draft {
    wizards: Option<Vec<Vec<f64>>>,
    snaffles: Vec<Vec<f64>>,
    bludgers: Option<Vec<Vec<f64>>>,
}

impl Lineup {
    fn usual(snaffles: Vec<Start>) -> Self {
        let wizards = [[1000, 5250], [1000, 2250], [15000, 2250], [15000, 5250]].map(Start::at).into();
        Self { wizards, snaffles, bludgers: [[7450, 3750], [8550, 3750]].map(Start::at).into() }
    }

    /// The map that CodinGame draws from a seed: two or three mirrored pairs of snaffles, and one in the middle.
    pub fn generate(seed: i64) -> Self {
        let (mut random, mut snaffles) = (JavaRandom::new(seed), Vec::<Start>::new());
        let (pairs, [width, height]) = (2 + random.below(2) as usize, [FIELD.x as i32, FIELD.y as i32]);
        while snaffles.len() < 2 * pairs {
            let [x, y] = [2000 + random.below(5000), 500 + random.below(6500)];
            if snaffles.iter().all(|other| other.0.position.distance([x, y].into()) >= SPACING) {
                snaffles.extend([[x, y], [width - x, height - y]].map(Start::at));
            }
        }
        snaffles.push(Start::at([width / 2, height / 2]));
        Self::usual(snaffles)
    }

    /// Reads and checks a map file.
    pub fn read(text: &str) -> Result<Self> {
        let draft: Draft = map_file::read(text, Bits::ID, EXAMPLE)?;
        let starts = |kind: Kind, rows: Vec<Vec<f64>>| -> Result<Vec<Start>> {
            check_count(kind, rows.len())?;
            let within = |index: usize| move |error: Error| error.within(format_args!("{} {}", kind.noun(), index + 1));
            rows.iter().enumerate().map(|(index, row)| Start::read(kind, row).map_err(within(index))).collect()
        };
        let Self { wizards, snaffles, bludgers } = Self::usual(starts(Kind::Snaffle, draft.snaffles)?);
        Ok(Self {
            wizards: draft.wizards.map_or(Ok(wizards), |rows| starts(Kind::Wizard, rows))?,
            snaffles,
            bludgers: draft.bludgers.map_or(Ok(bludgers), |rows| starts(Kind::Bludger, rows))?,
        })
    }

    /// The map that starts with these pieces. A game without bludgers shows none, and the map keeps its own.
    pub fn arrange(&self, pieces: &[Piece]) -> Result<Self> {
        let starts = |kind: Kind| -> Result<Vec<Start>> {
            let of_kind: Vec<_> = pieces.iter().filter(|piece| piece.noun == kind.noun()).collect();
            if kind == Kind::Bludger && of_kind.is_empty() {
                return Ok(self.bludgers.clone());
            }
            check_count(kind, of_kind.len())?;
            if of_kind.iter().any(|piece| piece.radius != kind.radius()) {
                return Err(Error::new(format!("a {} always has a radius of {}", kind.noun(), kind.radius())));
            }
            of_kind.iter().map(|piece| place(kind, piece.position, piece.velocity).map(Start)).collect()
        };
        Ok(Self { wizards: starts(Kind::Wizard)?, snaffles: starts(Kind::Snaffle)?, bludgers: starts(Kind::Bludger)? })
    }

    /// The world before the first turn.
    pub fn world(&self, options: Options) -> World {
        let mut world = World::new(options, self.snaffles.len());
        for (id, start) in world.ids().zip(self.wizards.iter().chain(&self.snaffles).chain(&self.bludgers)) {
            world.bodies[id] = start.0;
        }
        world
    }
}

fn check_count(kind: Kind, count: usize) -> Result<()> {
    let (least, most) = [(WIZARDS, WIZARDS), (1, MAX_SNAFFLES), (2, 2)][kind as usize];
    if (least..=most).contains(&count) {
        return Ok(());
    }
    let allowed = if least == most { most.to_string() } else { format!("{least} to {most}") };
    Err(Error::new(format!("a map has {allowed} {}s, not {count}", kind.noun())))
}

/// A body that someone puts down: in whole numbers, and at the nearest place that is clear of the walls.
pub(super) fn place(kind: Kind, position: Vec2, velocity: Vec2) -> Result<Body> {
    let (Vec2 { x, y }, velocity, radius) = (position.round(), velocity.round(), kind.radius());
    if !(x.is_finite() && y.is_finite()) {
        return Err(Error::new(format!("a {} needs a place on the field", kind.noun())));
    }
    if !(0.0..=MAX_PLACED_SPEED).contains(&velocity.length()) {
        return Err(Error::new(format!("a {} can be given a speed of up to {MAX_PLACED_SPEED}", kind.noun())));
    }
    Ok(Body { position: Vec2::new(x.clamp(radius, FIELD.x - radius), y.clamp(radius, FIELD.y - radius)), velocity })
}
