//! Playing plans out on the fast model, and scoring them.

use super::tuning::{Style, Weights};
use crate::games::chips::World;
use crate::games::chips::bots::moves::{self, DIRECTIONS};
use crate::games::chips::model::{Disc, Model};
use crate::games::chips::rules::{MAX_SEATS, PUSH_SPEED};
use crate::math::lanes::{Kernel, Lanes, Level};
use crate::search::Gene;
use std::ops::Range;
use std::sync::LazyLock;

/// The labels of the parts of a score.
pub const TERMS: [&str; 6] = ["Total mass", "Biggest chip", "Enemy mass", "Biggest enemy", "Danger", "Speed"];
/// Danger is only felt for so many turns. Later ones leave time to steer clear.
const WARY_TURNS: usize = 4;

static HEADINGS: LazyLock<Vec<[f32; 2]>> = LazyLock::new(|| {
    let headings = (0..DIRECTIONS).filter_map(|direction| moves::heading(moves::push(direction)));
    headings.map(|heading| [heading.x as f32, heading.y as f32]).collect()
});

/// A plan for each seat: turn by turn, a move for each of its chips. After its end the chips coast.
pub type Script<'a> = [&'a [Gene]; MAX_SEATS];

/// A position, ready to be played out many times.
pub struct Judge<'a> {
    root: Model,
    model: Model,
    /// By seat: the slots of its chips.
    pub slots: [Range<usize>; MAX_SEATS],
    style: &'a Style,
    weights: &'a Weights,
    level: Level,
    /// How many turns have been played out.
    pub simulated_turns: usize,
}

impl<'a> Judge<'a> {
    pub fn new(world: &World, style: &'a Style, weights: &'a Weights, level: Level) -> Self {
        let (mut root, lineup) = (Model::new(world), Model::lineup(world));
        level.run(&mut root);
        let start = |seat: usize| lineup.partition_point(|entity| entity.owner.is_some_and(|owner| owner < seat));
        let slots = std::array::from_fn(|seat| start(seat)..start(seat + 1));
        Self { model: root.clone(), root, slots, style, weights, level, simulated_turns: 0 }
    }

    /// What a script is worth to a seat, part by part.
    pub fn terms(&mut self, seat: usize, script: &Script) -> [f32; 6] {
        let (own, chips) = (self.slots[seat].clone(), self.slots[MAX_SEATS - 1].end);
        let (weights, start) = (self.weights, masses(&self.root, 0..0, own.clone()).0);
        let mut tally = Tally { own, chips, weights, turn: 0, weight: 1.0, total_weight: 0.0, sums: [0.0; 6] };
        self.play_out(script, &mut tally);
        let Weights { biggest, enemy_mass, enemy_biggest, danger, speed, .. } = *weights;
        let factors = [1.0, biggest, -enemy_mass, -enemy_biggest, -danger, -speed / PUSH_SPEED];
        let scale = 100.0 / (start * tally.total_weight).max(f32::EPSILON);
        std::array::from_fn(|term| tally.sums[term] * factors[term] as f32 * scale)
    }

    pub fn play_out(&mut self, script: &Script, onlooker: &mut impl Onlooker) {
        self.simulated_turns += self.style.depth;
        self.level.run(Playout { judge: self, script, onlooker });
    }
}

impl Kernel for &mut Model {
    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        self.prepare(lanes);
    }
}

/// Sees the table after each turn.
pub trait Onlooker {
    fn see(&mut self, model: &Model);
}

struct Playout<'a, 'b, O> {
    judge: &'a mut Judge<'b>,
    script: &'a Script<'a>,
    onlooker: &'a mut O,
}

impl<O: Onlooker> Kernel for Playout<'_, '_, O> {
    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let (Judge { root, model, slots, style, .. }, headings) = (self.judge, &*HEADINGS);
        model.rewind(root);
        for turn in 0..style.depth {
            if turn < style.moves {
                for (slots, plan) in slots.iter().zip(self.script) {
                    for (slot, gene) in slots.clone().zip(plan.get(turn * slots.len()..).unwrap_or_default()) {
                        if let Some(direction) = moves::direction(*gene) {
                            model.push(slot, headings[direction]);
                        }
                    }
                }
            }
            model.travel(lanes);
            self.onlooker.see(model);
        }
    }
}

/// The total and the greatest of the squared radii in two runs of slots.
#[inline(always)]
fn masses(model: &Model, first: Range<usize>, second: Range<usize>) -> (f32, f32) {
    let (mut total, mut biggest) = (0.0, 0.0);
    for slots in [first, second] {
        for slot in slots {
            let mass = model.radius(slot) * model.radius(slot);
            (total, biggest) = (total + mass, if mass > biggest { mass } else { biggest });
        }
    }
    (total, biggest)
}

/// Adds up a seat's terms, before their weights.
struct Tally<'a> {
    own: Range<usize>,
    /// How many slots hold chips.
    chips: usize,
    weights: &'a Weights,
    turn: usize,
    /// Of this turn, and of all before it.
    weight: f32,
    total_weight: f32,
    sums: [f32; 6],
}

impl Onlooker for Tally<'_> {
    #[inline(always)]
    fn see(&mut self, model: &Model) {
        let (total, biggest) = masses(model, 0..0, self.own.clone());
        let (enemy_mass, enemy_biggest) = masses(model, 0..self.own.start, self.own.end..self.chips);
        let (mut danger, mut speed) = (0.0, 0.0);
        if self.turn < WARY_TURNS {
            for slot in self.own.clone() {
                let chip = model.disc(slot);
                let mass = chip.radius * chip.radius;
                if 0.0 < mass && mass < enemy_biggest {
                    danger += mass * self.peril(model, &chip);
                }
                speed += mass * (chip.velocity[0] * chip.velocity[0] + chip.velocity[1] * chip.velocity[1]).sqrt();
            }
        }
        for (sum, value) in self.sums.iter_mut().zip([total, biggest, enemy_mass, enemy_biggest, danger, speed]) {
            *sum += self.weight * value;
        }
        self.total_weight += self.weight;
        self.weight *= self.weights.discount as f32;
        self.turn += 1;
    }
}

impl Tally<'_> {
    /// From 0 with every bigger enemy at a safe distance, to 1 with one all but touching.
    #[inline(always)]
    fn peril(&self, model: &Model, chip: &Disc) -> f32 {
        let mut nearest = self.weights.margin as f32;
        for slot in (0..self.chips).filter(|slot| !self.own.contains(slot) && model.radius(*slot) > chip.radius) {
            let enemy = model.disc(slot);
            let [x, y] = [enemy.position[0] - chip.position[0], enemy.position[1] - chip.position[1]];
            nearest = nearest.min((x * x + y * y).sqrt() - enemy.radius - chip.radius);
        }
        1.0 - nearest / self.weights.margin as f32
    }
}
