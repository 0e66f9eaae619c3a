//! The four spells and their magic.

use crate::support::*;
use pitlane::games::bits::{Command, Options, Spell, World};
use pitlane::math::Vec2;

fn cast(mut world: World, spell: Spell, target: usize) -> World {
    world.magic = [50; 2];
    act(&mut world, 0, Command::Cast(spell, target));
    world
}

#[test]
fn forces_fall_with_the_square_of_the_distance_and_start_a_turn_late() {
    for (spell, x, end) in [
        (Spell::Flipendo, 3000, [5000, 5250, 1500, 0]),
        (Spell::Flipendo, 5000, [5750, 5250, 563, 0]),
        (Spell::Accio, 4000, [3333, 5250, -500, 0]),
    ] {
        let mut world = cast(field(&format!("[[{x}, 5250]]")), spell, 4);
        assert_eq!(world.bodies[4], body([x, 5250, 0, 0]));
        idle(&mut world);
        assert_eq!(world.bodies[4], body(end), "{spell:?} at {x}");
    }
}

#[test]
fn each_spell_has_its_cost_and_duration_in_each_version() {
    for (options, prices) in
        [(Options::default(), [(5, 4), (10, 1), (15, 6), (20, 3)]), (CONTEST, [(5, 3), (10, 1), (20, 6), (20, 3)])]
    {
        for (spell, price) in Spell::ALL.into_iter().zip(prices) {
            let mut world = cast(field_with(options, "[[8000, 7000]]"), spell, 5);
            let (cost, mut turns) = (51 - world.magic[0], 0);
            while world.spells().count() > 0 {
                idle(&mut world);
                turns += 1;
            }
            assert_eq!((cost, turns), price, "{spell:?}");
        }
    }
}

#[test]
fn petrificus_wipes_out_a_thrust_but_not_a_flipendo() {
    let mut world = field("[[5000, 2250, 0, 0]]");
    world.magic = [50; 2];
    let mut both = world;
    act(&mut world, 0, Command::Cast(Spell::Petrificus, 2));
    act(&mut world, 2, Command::Move(Vec2::ZERO, 150));
    assert_eq!(world.bodies[2], body([15_000, 2250, 0, 0]));

    both.play(&[Some(Command::Cast(Spell::Petrificus, 4)), Some(Command::Cast(Spell::Flipendo, 4)), None, None]);
    idle(&mut both);
    assert_eq!(both.bodies[4], body([5750, 2250, 563, 0]));
}

#[test]
fn obliviate_hides_a_whole_team_from_one_bludger() {
    let mut world = field_with(Options::default(), "[[8000, 7000]]");
    (world.bodies[5], world.bodies[6]) = (body([4000, 2250, 0, 0]), body([4000, 5250, 0, 0]));
    let world = cast(world, Spell::Obliviate, 5);
    assert_eq!([world.prey(5), world.prey(6)], [Some(2), Some(0)]);
}

#[test]
fn accio_ends_in_its_casters_hands_and_a_new_one_replaces_the_old() {
    let mut world = cast(field("[[2500, 5250], [9000, 5250]]"), Spell::Accio, 4);
    let mut recast = world;
    idle(&mut world);
    assert_eq!(world.held[0], Some(4));
    idle(&mut world);
    assert_eq!(world.spells().count(), 0);

    act(&mut recast, 0, Command::Cast(Spell::Accio, 5));
    assert_eq!(recast.held[0], Some(4), "the old one still acts on that turn");
    assert_eq!(recast.spells().map(|(_, _, charm)| (charm.target, charm.turns)).collect::<Vec<_>>(), [(5, 6)]);
}

#[test]
fn magic_goes_to_the_lower_id_first_and_stops_at_100() {
    let mut world = field("[[8000, 1000]]");
    world.magic = [39, 100];
    let flipendo = Some(Command::Cast(Spell::Flipendo, 4));
    world.play(&[flipendo, flipendo, None, None]);
    assert_eq!((world.magic, world.spells().map(|(wizard, ..)| wizard).collect()), ([20, 100], vec![0]));

    let mut world = field_with(Options { spells: false, ..NO_BLUDGERS }, "[[8000, 1000]]");
    idle(&mut world);
    assert_eq!(world.magic, [0, 0]);
}
