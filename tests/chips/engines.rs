//! What holds on any table: jumping against walking, the fast model against the referee, and conservation.

use super::*;
use pitlane::game::Game;
use pitlane::games::chips::model::Model;
use pitlane::games::chips::rules::CENTRE;
use pitlane::games::chips::{Chips, Edges, Engine, Incident, World};
use pitlane::math::Random;
use pitlane::math::lanes::{Kernel, Lanes, Level};
use std::mem::{Discriminant, discriminant};

/// A seed's table, with 2 to 4 seats. Every fourth has deadly edges.
fn table(seed: i64, engine: Engine) -> World {
    let edges = if seed % 4 == 0 { Edges::Deadly } else { Edges::Bounce };
    let options = Options { engine, edges, ..Options::default() };
    World::new(&options, Chips::generate_map(0, &options, 2 + seed as usize % 3, seed).entities().to_vec())
}

/// Has about a third of the chips push, and gives their ids and directions.
fn push_some(world: &mut World, random: &mut Random) -> Vec<(usize, Vec2)> {
    let chips: Vec<Entity> = world.entities.iter().filter(|chip| chip.owner.is_some()).copied().collect();
    let mut push = |chip: &Entity| {
        let heading = (random.below(3) == 0).then(|| Vec2::from_angle(random.below(62_832) as f64 / 1e4))?;
        world.push(chip.id, chip.body.position + heading).map(|_| (chip.id, heading))
    };
    chips.iter().filter_map(&mut push).collect()
}

/// When it was, of what kind, and to which ids.
fn summary(time: f64, incident: Incident) -> (f64, Discriminant<Incident>, [usize; 2]) {
    let ids = match incident {
        Incident::Push([a, b]) | Incident::Bounce([a, b]) | Incident::Meal([a, b, _]) => [a.id, b.id],
        Incident::Rebound(entity) | Incident::Fall(entity) => [entity.id; 2],
    };
    (time, discriminant(&incident), ids)
}

#[test]
fn jumping_has_the_same_events_on_the_same_sub_steps_as_walking() {
    let (mut events, mut kinds) = (0, std::collections::HashSet::new());
    for seed in 0..120 {
        let (mut world, random) = (table(seed, Engine::Substeps), &mut Random::new(seed));
        for turn in 0..15 {
            push_some(&mut world, random);
            let (mut walked, mut by_walking, mut by_jumping) = (world.clone(), Vec::new(), Vec::new());
            walked.walk_substeps(&mut |time, incident| by_walking.push(summary(time, incident)));
            world.travel(&mut |time, incident| by_jumping.push(summary(time, incident)));
            assert_eq!(by_jumping, by_walking, "seed {seed}, turn {turn}");
            for (jumped, walked) in world.entities.iter().zip(&walked.entities) {
                assert!(jumped.body.position.distance(walked.body.position) < 1e-7 && jumped.radius == walked.radius);
            }
            events += by_walking.len();
            kinds.extend(by_walking.iter().map(|event| event.1));
        }
    }
    assert!(events > 5000 && kinds.len() == 4, "only {events} events of {} kinds", kinds.len());
}

struct Travel<'a>(&'a mut Model);

impl Kernel for Travel<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        self.0.travel(lanes);
    }
}

/// Whether the model has all the same entities as the referee after some turns of pushes. Nothing if
/// a meal was decided by a difference in size that 32 bits cannot hold.
fn model_agrees(seed: i64, turns: usize) -> Option<bool> {
    let (mut world, random) = (table(seed, Engine::Exact), &mut Random::new(seed));
    for _ in 0..seed % 7 {
        push_some(&mut world, random);
        world.travel(&mut |_, _| {});
    }
    let (mut model, lineup) = (Model::new(&world), Model::lineup(&world));
    let mut has_near_tie = false;
    for _ in 0..turns {
        for (id, heading) in push_some(&mut world, random) {
            model.push(lineup.iter().position(|chip| chip.id == id).unwrap(), [heading.x as f32, heading.y as f32]);
        }
        world.travel(&mut |_, incident| {
            has_near_tie |= matches!(incident, Incident::Meal([eater, prey, _]) if eater.radius - prey.radius < 3e-5);
        });
        Level::best().run(Travel(&mut model));
    }
    let is_modelled = |entity: &Entity| {
        model.discs().any(|disc| {
            let is_near = disc.centre().is_some_and(|centre| centre.distance(entity.body.position) < 0.1);
            is_near && (f64::from(disc.radius) - entity.radius).abs() < 0.001
        })
    };
    (!has_near_tie).then(|| model.discs().count() == world.entities.len() && world.entities.iter().all(is_modelled))
}

#[test]
fn the_fast_model_agrees_with_the_referee() {
    // Bounces magnify the rounding, and a chain of meals in one instant may go in another order.
    for (turns, most_misses) in [(1, 1), (6, 10)] {
        let verdicts: Vec<bool> = (0..1000).filter_map(|seed| model_agrees(seed, turns)).collect();
        let misses = verdicts.iter().filter(|agrees| !**agrees).count();
        assert!(verdicts.len() > 900 && misses <= most_misses, "{misses} of {} after {turns} turns", verdicts.len());
    }
}

#[test]
fn mass_stays_on_a_table_whose_edges_bounce() {
    for seed in (0..200).filter(|seed| seed % 4 != 0) {
        let engine = if seed % 2 == 0 { Engine::Exact } else { Engine::Substeps };
        let (mut world, random) = (table(seed, engine), &mut Random::new(seed));
        let mass = |world: &World| world.entities.iter().map(Entity::mass).sum::<f64>();
        let mut expected = mass(&world);
        for _ in 0..40 {
            push_some(&mut world, random);
            world.travel(&mut |_, incident| match incident {
                Incident::Meal([_, remnant, _]) if remnant.radius < 0.0 => expected += remnant.mass(),
                _ => {}
            });
        }
        assert!((mass(&world) - expected).abs() < 1e-6, "seed {seed}");
        let is_on_table =
            |Entity { body, .. }: &Entity| body.position.x.abs() < CENTRE.x && body.position.y.abs() < CENTRE.y;
        assert!(world.entities.iter().all(is_on_table), "seed {seed}");
    }
}

#[test]
fn the_worst_maps_allowed_play_on_with_every_number_finite() {
    let pile: Vec<Spot> = (0..16).map(|chip| (chip % 2, 40.0, [0.0, 0.0, f64::from(chip % 3), 0.0])).collect();
    let giant = vec![(0, 239.0, [0.0, 0.0, 300.0, 400.0]), (1, 1.0, [399.0, 256.5, 0.0, 0.0])];
    let cradle =
        (0..10).map(|chip| (chip % 2, 40.0, [f64::from(chip * 80 - 360), 0.0, f64::from(chip / 9 * 500), 0.0]));
    for spots in [pile, giant, cradle.collect()] {
        for options in ["engine=exact", "engine=substeps"] {
            let mut game = game_on(&spots, &["champion:plans=16,depth=3", "gamoul"], options);
            play_turns(&mut game, 3);
            let numbers = format!("{:?} {:?}", game.table().pieces(3), game.table().draw(2.5));
            assert!(!numbers.contains("NaN") && !numbers.contains("inf"), "{options}: {spots:?}");
        }
    }
}
