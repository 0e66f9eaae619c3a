//! Positions and games to test with.

use pitlane::arena::{Match, Setup};
use pitlane::games::bits::bots::Habits;
use pitlane::games::bits::{Command, Lineup, Options, Spell, Version, World};
use pitlane::math::{Random, Vec2};
use pitlane::physics::Body;

pub type Commands = [Option<Command>; 4];

pub const NO_BLUDGERS: Options = Options { version: Version::Multiplayer, bludgers: false, spells: true };
pub const CONTEST: Options = Options { version: Version::Contest, bludgers: true, spells: true };

/// The wizards at their usual places, these snaffles from id 4, and no bludgers.
pub fn field(snaffles: &str) -> World {
    field_with(NO_BLUDGERS, snaffles)
}

pub fn field_with(options: Options, snaffles: &str) -> World {
    Lineup::read(&format!(r#"{{"snaffles": {snaffles}}}"#)).unwrap().world(options)
}

pub fn body([x, y, vx, vy]: [i32; 4]) -> Body {
    Body { position: [x, y].into(), velocity: [vx, vy].into() }
}

/// Plays a turn on which only one wizard does anything.
pub fn act(world: &mut World, wizard: usize, command: Command) {
    world.play(&std::array::from_fn(|id| (id == wizard).then_some(command)));
}

pub fn idle(world: &mut World) {
    world.play(&[None; 4]);
}

/// The rookie's command, or now and then any spell that the rules allow.
fn lively_command(world: &World, wizard: usize, random: &mut Random) -> Command {
    let (spell, target) = (Spell::ALL[random.below(4)], random.below(world.ids().len()));
    let can_cast = world.can_target(wizard / 2, spell, target) && world.magic[wizard / 2] >= 20;
    match (random.below(8), Habits::MUNDANE.for_all(world)[wizard]) {
        (0 | 1, _) if can_cast => Command::Cast(spell, target),
        (2, _) => Command::Move(Vec2::from([random.between(0, 16_000), random.between(0, 7500)]), 150),
        (_, command) => command,
    }
}

/// Each turn of a game with many grabs and spells: the world before it, and what was played.
pub fn lively_game(options: Options, seed: i64) -> Vec<(World, Commands)> {
    let (mut world, random, mut turns) = (Lineup::generate(seed).world(options), &mut Random::new(seed), Vec::new());
    while world.turn < 200 && !world.is_decided() {
        let commands = std::array::from_fn(|wizard| Some(lively_command(&world, wizard, random)));
        turns.push((world, commands));
        world.play(&commands);
    }
    turns
}

pub fn played_out(setup: Setup) -> Match {
    let mut game = Match::new(setup).unwrap();
    game.play_out().unwrap();
    game
}
