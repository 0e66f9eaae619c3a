//! How much faster Poker Chip Race's contest engine runs by jumping to the sub-step of each contact than by walking all
//! 500. Both play the same turns, taken from whole games between two `xylo`s. Prints JSON.
//!
//! `cargo run --release --example substeps`

use pitlane::arena::{Match, Setup};
use pitlane::game::{Input, Protocol};
use pitlane::games::chips::rules::CENTRE;
use pitlane::games::chips::{Chips, Engine, Opening, Options, World};
use std::hint::black_box;
use std::time::Instant;

const GAMES: i64 = 40;
/// Each engine is timed so many times, and its best counts.
const REPEATS: usize = 5;

/// The table on each turn of a game, with that turn's pushes made.
fn turns_of(seed: i64) -> pitlane::Result<Vec<World>> {
    let options = Options { engine: Engine::Substeps, ..Options::default() };
    let mut game = Match::new(Setup::new("chips", ["xylo"; 2], seed).with_option("engine", "substeps"))?;
    game.play_out()?;
    let mut worlds = Vec::new();
    for (index, turn) in game.replay().turns.iter().enumerate() {
        let text = game.table().input(index, 0).unwrap_or_default();
        let mut bytes = text.as_bytes();
        let mut input = Input::new(&mut bytes);
        let opening = if index == 0 { Chips::read_opening(&options, &mut input)? } else { Opening(0) };
        let mut world = Chips::read_observation(&options, &opening, &mut input)?.world(&options);
        for (seat, played) in turn.moves.iter().enumerate() {
            let Some(pitlane::game::Reply::Answer(text)) = played.as_ref().map(|played| &played.reply) else {
                continue;
            };
            let chips: Vec<usize> = world.chips(seat).map(|chip| chip.id).collect();
            for (chip, target) in chips.into_iter().zip(Chips::read_answer(&options, text)?.0) {
                target.and_then(|target| world.push(chip, target - CENTRE));
            }
        }
        worlds.push(world);
    }
    Ok(worlds)
}

fn turns_per_second(worlds: &[World], play: impl Fn(&mut World)) -> f64 {
    let time = |_| {
        let started = Instant::now();
        worlds.iter().for_each(|world| play(black_box(&mut world.clone())));
        started.elapsed().as_secs_f64()
    };
    (worlds.len() as f64 / (0..REPEATS).map(time).fold(f64::INFINITY, f64::min)).round()
}

fn main() -> pitlane::Result<()> {
    let worlds = (1..=GAMES).map(turns_of).collect::<pitlane::Result<Vec<_>>>()?.concat();
    let walking = turns_per_second(&worlds, |world| world.walk_substeps(&mut |_, _| {}));
    let jumping = turns_per_second(&worlds, |world| world.travel(&mut |_, _| {}));
    let report = serde_json::json!({
        "turns": worlds.len(),
        "mean_entities": worlds.iter().map(|world| world.entities.len()).sum::<usize>() / worlds.len(),
        "walking_turns_per_second": walking,
        "jumping_turns_per_second": jumping,
        "speedup": (10.0 * jumping / walking).round() / 10.0,
    });
    println!("{report}");
    Ok(())
}
