//! Dealing a map from a seed, with the same draws as CodinGame.

use super::rules::{CENTRE, TABLE};
use super::{Entity, Map, Options, Symmetry};
use crate::math::{JavaRandom, Vec2, round_half_up};
use std::f64::consts::PI;

const TRIES_FOR_A_SPOT: usize = 50;
const TRIES_FOR_A_MAP: usize = 21;
/// How a symmetric map mirrors the first seat's start for each seat.
const MIRRORS: [Vec2; 4] = [Vec2::new(1.0, 1.0), Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)];

struct Dealer {
    random: JavaRandom,
    seats: usize,
    chip_radius: f64,
    is_symmetric: bool,
    entities: Vec<Entity>,
}

pub(super) fn generate(options: &Options, seats: usize, seed: i64) -> Map {
    // CodinGame makes these three draws even when it is given the values.
    let mut random = JavaRandom::new(seed);
    let droplets = seats + random.below(50 - seats as i32) as usize;
    let chips = 1 + random.below(5) as usize;
    let radius = round_half_up(random.fraction() * 7.5 + 17.5);

    let chip_radius = options.radius.map_or(radius, |radius| radius as f64);
    let is_symmetric = options.symmetric == Symmetry::Always || options.symmetric == Symmetry::Auto && seats == 4;
    let mut dealer = Dealer { random, seats, chip_radius, is_symmetric, entities: Vec::new() };
    let (mut chips, mut first_id) = (options.chips.unwrap_or(chips), 0);
    for attempt in 1.. {
        if dealer.deal_chips(chips).is_some() {
            break;
        }
        first_id += std::mem::take(&mut dealer.entities).len();
        // Here CodinGame gives up. One chip a seat always fits.
        if attempt % TRIES_FOR_A_MAP == 0 {
            chips = (chips - 1).max(1);
        }
    }
    dealer.deal_droplets(options.droplets.map_or(droplets, usize::from));
    Map::check(dealer.entities, first_id).expect("the options' limits keep a map within its own")
}

impl Dealer {
    fn spot(&mut self, radius: f64) -> Option<Vec2> {
        (0..TRIES_FOR_A_SPOT).find_map(|_| {
            let x = -CENTRE.x + radius + self.random.fraction() * (TABLE.x - 2.0 * radius);
            let y = -CENTRE.y + radius + self.random.fraction() * (TABLE.y - 2.0 * radius);
            let is_clear = |other: &Entity| {
                let spacing = if other.owner.is_some() { 2.0 } else { 1.4 };
                other.body.position.distance(Vec2::new(x, y)) > (radius + other.radius) * spacing
            };
            let meets_its_image = self.is_symmetric && x.abs().min(y.abs()) <= 2.0 * radius;
            (!meets_its_image && self.entities.iter().all(is_clear)).then_some(Vec2::new(x, y))
        })
    }

    /// How many images of each thing there are, itself included.
    fn images(&self) -> usize {
        if self.is_symmetric { self.seats / 2 * 2 } else { 1 }
    }

    /// Adds an entity for the first owner, and a mirror image for each of the others.
    fn add(&mut self, owners: &[Option<usize>], radius: f64, position: Vec2, velocity: Vec2) {
        for (owner, mirror) in owners.iter().zip(MIRRORS) {
            let image = |point: Vec2| Vec2::new(point.x * mirror.x, point.y * mirror.y);
            // A chip at rest is not mirrored into printing a minus zero.
            let velocity = if owner.is_some() { velocity } else { image(velocity) };
            self.entities.push(Entity::new(0, *owner, radius, image(position), velocity));
        }
    }

    fn add_chips(&mut self, owners: &[Option<usize>], count: usize) -> Option<()> {
        for _ in 0..count {
            let position = self.spot(self.chip_radius)?;
            self.add(owners, self.chip_radius, position, Vec2::ZERO);
        }
        Some(())
    }

    fn deal_chips(&mut self, count: usize) -> Option<()> {
        if !self.is_symmetric {
            return (0..self.seats).try_for_each(|seat| self.add_chips(&[Some(seat)], count));
        }
        if self.seats == 3 {
            // The third seat is its own image.
            if count % 2 == 1 {
                self.add(&[Some(2)], self.chip_radius, Vec2::ZERO, Vec2::ZERO);
            }
            self.add_chips(&[Some(2); 2], count / 2)?;
        }
        self.add_chips(&[0, 1, 2, 3].map(Some)[..self.images()], count)
    }

    fn deal_droplets(&mut self, count: usize) {
        for _ in 0..count.div_ceil(self.images()) {
            let radius = self.random.fraction() * 15.0 + 10.0;
            let Some(position) = self.spot(radius) else { return };
            let speed = self.random.fraction() * 10.0;
            let velocity =
                Vec2::from_angle(self.random.fraction() * PI) * if radius < self.chip_radius { speed } else { 0.0 };
            self.add(&[None; 4][..self.images()], radius, position, velocity);
        }
    }
}
