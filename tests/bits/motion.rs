//! Thrusts, throws, grabs and bounces, against values worked out by hand.

use crate::support::*;
use pitlane::games::bits::rules::FIELD;
use pitlane::games::bits::{Command, Options, World};
use pitlane::math::Vec2;

const EAST: Vec2 = Vec2::new(16_000.0, 5250.0);

fn after_a_turn(id: usize, start: [i32; 4]) -> World {
    let mut world = field("[[8000, 7000]]");
    world.bodies[id] = body(start);
    idle(&mut world);
    world
}

#[test]
fn friction_comes_before_rounding_and_halves_go_away_from_zero() {
    let mut world = field("[[8000, 1000]]");
    let [east, west] = [EAST, Vec2::new(0.0, 5250.0)].map(|to| Some(Command::Move(to, 150)));
    world.play(&[east, Some(Command::Move(world.position(1), 150)), None, west]);
    assert_eq!(world.bodies[0], body([1150, 5250, 113, 0]));
    assert_eq!(world.bodies[3], body([14_850, 5250, -113, 0]));
    assert_eq!(world.bodies[1], body([1000, 2250, 0, 0]), "aiming at its own place gives no thrust");
}

#[test]
fn a_wizard_grabs_within_399_and_a_full_throw_adds_1000() {
    let mut world = field("[[1399, 5250], [1400, 2250]]");
    idle(&mut world);
    assert_eq!((world.held, world.bodies[4]), ([Some(4), None, None, None], world.bodies[0]));
    act(&mut world, 0, Command::Throw(EAST, 500));
    assert_eq!((world.bodies[0], world.bodies[4]), (body([1000, 5250, 0, 0]), body([2000, 5250, 750, 0])));
}

#[test]
fn a_snaffle_is_let_go_without_the_thrust_and_cannot_be_grabbed_for_two_turns() {
    let mut world = field("[[1100, 5250]]");
    idle(&mut world);
    act(&mut world, 0, Command::Move(EAST, 40));
    assert_eq!((world.held[0], world.bodies[4]), (None, body([1000, 5250, 0, 0])));
    idle(&mut world);
    assert_eq!(world.held[0], None);
    idle(&mut world);
    assert_eq!(world.held[0], Some(4));
}

#[test]
fn the_nearer_snaffle_is_grabbed_and_then_passes_through_the_other() {
    let mut world = field("[[1250, 5250], [900, 5250]]");
    idle(&mut world);
    assert_eq!(world.held[0], Some(5));
    act(&mut world, 0, Command::Throw(EAST, 500));
    assert_eq!(world.bodies[4..6], [body([1250, 5250, 0, 0]), body([2000, 5250, 750, 0])]);
}

#[test]
fn walls_reflect_and_only_snaffles_enter_a_goal() {
    assert_eq!(after_a_turn(0, [5000, 500, 0, -300]).bodies[0], body([5000, 600, 0, 225]));
    assert_eq!(after_a_turn(0, [500, 3750, -300, 0]).bodies[0], body([600, 3750, 225, 0]));
    assert_eq!(after_a_turn(4, [15_500, 1000, 600, 0]).bodies[4], body([15_600, 1000, -450, 0]));
    assert_eq!(after_a_turn(4, [15_500, 3750, 499, 0]).scores, [0, 0]);
    assert_eq!(after_a_turn(4, [15_500, 3750, 500, 0]).scores, [1, 0]);
    assert_eq!(after_a_turn(4, [500, 3750, -600, 0]).scores, [0, 1]);
}

#[test]
fn a_pole_does_not_give() {
    assert_eq!(after_a_turn(4, [15_000, 1750, 800, 0]).bodies[4], body([15_300, 1750, -600, 0]));
}

#[test]
fn bounces_are_elastic_with_a_least_impulse() {
    let mut world = field("[[8000, 1000, 800, 0], [8700, 1000]]");
    (world.bodies[0], world.bodies[2]) = (body([5000, 4000, 20, 0]), body([5810, 4000, 0, 0]));
    idle(&mut world);
    assert_eq!(world.bodies[4..6], [body([8400, 1000, 0, 0]), body([9100, 1000, 600, 0])]);
    assert_eq!([world.bodies[0], world.bodies[2]], [body([4965, 4000, -68, 0]), body([5865, 4000, 83, 0])]);
}

#[test]
fn a_bludger_chases_the_nearest_wizard_but_not_its_last_victim() {
    let mut world = field_with(Options::default(), "[[8000, 7000]]");
    world.bodies[5] = body([1825, 5250, 0, 0]);
    idle(&mut world);
    assert_eq!((world.bodies[5], world.victims[0]), (body([1700, 5250, -113, 0]), None));
    idle(&mut world);
    // At 238 and with 8 times the mass, it passes on 16/9 of its speed.
    assert_eq!((world.bodies[0].velocity.x, world.victims[0], world.prey(5)), (-317.0, Some(0), Some(1)));
}

#[test]
fn bodies_stay_whole_numbered_and_on_the_field_and_every_goal_is_counted() {
    for (world, _) in (0..20).flat_map(|seed| lively_game(Options::default(), seed)) {
        for Vec2 { x, y } in world.ids().filter(|id| !world.scored[*id]).map(|id| world.position(id)) {
            assert!((0.0..=FIELD.x).contains(&x) && (150.0..=FIELD.y - 150.0).contains(&y), "{world:?}");
            assert_eq!([x.fract(), y.fract()], [0.0; 2]);
        }
        assert_eq!(world.scores.iter().sum::<u32>() as usize + world.in_play().count(), world.snaffles().len());
    }
}

#[test]
fn a_heap_of_bodies_in_a_corner_comes_apart() {
    let mut world = field_with(Options::default(), &format!("{:?}", [[400, 400]; 7]));
    world.bodies = [body([400, 400, 0, 0]); 13];
    (0..5).for_each(|_| idle(&mut world));
    assert!(world.bodies.iter().all(|body| (body.position + body.velocity).length().is_finite()));
    assert!((1..4).all(|wizard| world.separation(0, wizard).sqrt() >= 798.0), "{world:?}");
}
