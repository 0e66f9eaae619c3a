//! The fast model against the referee.

use crate::support::*;
use pitlane::games::bits::lanes::{Root, Waypoint, commands_for, paths};
use pitlane::games::bits::{Collision, Options, World};
use pitlane::math::Random;
use pitlane::math::lanes::{BATCH, Level};
use pitlane::search::Gene;

fn random_plan(random: &mut Random, turns: usize) -> Vec<Gene> {
    let mut gene = || Gene::new([0; 2].map(|_| random.between(0, 200) as u8), [0, 0, 0, 0, 1, 2][random.below(6)]);
    (0..2 * turns).map(|_| gene()).collect()
}

/// From whole games under each set of rules, with more magic so that plans can cast.
fn positions(games: i64) -> impl Iterator<Item = World> {
    let rules = |seed: i64| [Options::default(), CONTEST, NO_BLUDGERS][seed as usize % 3];
    (0..games).flat_map(move |seed| lively_game(rules(seed), seed)).map(|(mut world, _)| {
        world.magic = world.magic.map(|magic| magic + 15);
        world
    })
}

fn agrees(exact: &World, fast: &Waypoint, tolerance: f64) -> bool {
    exact.ids().all(|id| match fast[id] {
        Some(fast) => {
            let body = exact.bodies[id];
            !exact.scored[id]
                && body.position.distance(fast.position).max(body.velocity.distance(fast.velocity)) <= tolerance
        }
        None => exact.scored[id],
    })
}

/// Plays random plans on both models. Gives how many agree and how many there are: in all, then with a bounce.
fn compare(turns: usize, tolerance: f64) -> [[usize; 2]; 2] {
    let (random, mut tallies) = (&mut Random::new(1), [[0; 2]; 2]);
    for start in positions(9) {
        let (seat, reply) = (start.turn % 2, random_plan(random, turns));
        let plans: Vec<_> = (0..BATCH).map(|_| random_plan(random, turns)).collect();
        for (plan, path) in plans.iter().zip(paths(&Root::new(&start), seat, &plans, &reply, turns, Level::best())) {
            let (mut exact, mut bounced) = (start, false);
            for turn in 0..turns {
                let [[a, b], [c, d]] = [0, 1]
                    .map(|side| commands_for(&exact, side, &(if side == seat { plan } else { &reply })[2 * turn..]));
                exact.play_watched(&[a, b, c, d].map(Some), |_, _, collision| {
                    bounced |= matches!(collision, Collision::Bodies(..) | Collision::Pole(..));
                });
            }
            for [agreeing, cases] in &mut tallies[..=usize::from(bounced)] {
                (*agreeing, *cases) =
                    (*agreeing + usize::from(agrees(&exact, &path[turns - 1], tolerance)), *cases + 1);
            }
        }
    }
    println!("{turns} turns, within {tolerance}: {tallies:?}");
    tallies
}

#[test]
fn one_turn_agrees_to_the_rounding() {
    for [agreeing, cases] in compare(1, 1.5) {
        assert!(cases >= 2000 && agreeing * 100 >= cases * 99, "{agreeing} of {cases}");
    }
}

#[test]
fn whole_plans_with_spells_stay_close() {
    for [agreeing, cases] in compare(6, 20.0) {
        assert!(cases >= 2000 && agreeing * 100 >= cases * 95, "{agreeing} of {cases}");
    }
}

#[test]
fn a_plan_gives_the_same_bits_at_every_level_and_beside_any_other() {
    let random = &mut Random::new(2);
    for start in positions(3) {
        let (root, plans) = (Root::new(&start), (0..BATCH).map(|_| random_plan(random, 4)).collect::<Vec<_>>());
        let together = paths(&root, 0, &plans, &[], 8, Level::best());
        for (level, (plan, path)) in Level::all().into_iter().cycle().zip(plans.iter().zip(together)) {
            assert_eq!(paths(&root, 0, std::slice::from_ref(plan), &[], 8, level), [path], "on turn {}", start.turn);
        }
    }
}
