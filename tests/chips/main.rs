//! Poker Chip Race: the referee, the fast model, the picture and the bots.
#![cfg(not(target_arch = "wasm32"))]

mod bots;
mod endings;
mod engines;
mod maps;
mod motion;
mod recorded;
#[path = "../support/traces.rs"]
mod traces;
mod view;
mod write_ups;

use pitlane::arena::{Match, Setup};
use pitlane::game::{Detail, Referee, Reply, Thinking};
use pitlane::games::chips::{Entity, Map, Options, Round};
use pitlane::math::Vec2;
use serde_json::{Value, json};

/// A piece of a map: its seat or [`OIL`], its radius, and then x, y, vx and vy from the table's centre.
type Spot = (i32, f64, [f64; 4]);

const OIL: i32 = -1;
/// A second seat that stays out of the way.
const BYSTANDER: Spot = (1, 4.0, [-390.0, -245.0, 0.0, 0.0]);

fn map(spots: &[Spot]) -> Value {
    let entry = |&(seat, radius, [x, y, vx, vy]): &Spot| json!({"seat": (seat != OIL).then_some(seat), "radius": radius, "x": x, "y": y, "vx": vx, "vy": vy});
    let (chips, droplets): (Vec<_>, Vec<_>) = spots.iter().map(entry).partition(|entry| !entry["seat"].is_null());
    json!({"chips": chips, "droplets": droplets})
}

fn round(options: Options, spots: &[Spot]) -> Round {
    Round::new(&options, &Map::read(&map(spots).to_string()).unwrap())
}

/// Plays a turn. A seat that is given no answer waits.
fn play(round: &mut Round, answers: &[&str]) {
    for seat in 0..4 {
        if round.observe(seat).is_some() {
            let waits = "WAIT\n".repeat(round.answer_lines(seat));
            round.submit(seat, &Reply::Answer(answers.get(seat).map_or(waits, |answer| format!("{answer}\n"))));
        }
    }
    round.advance();
}

fn entity(round: &Round, id: usize) -> Entity {
    *round.world().entity(id).unwrap()
}

fn setup(seats: &[&str], seed: i64, options: &str) -> Setup {
    let pairs = options.split_whitespace().filter_map(|pair| pair.split_once('='));
    pairs.fold(Setup::new("chips", seats.to_vec(), seed), |setup, (key, value)| setup.with_option(key, value))
}

fn game_on(spots: &[Spot], seats: &[&str], options: &str) -> Match {
    Match::new(Setup { map: Some(map(spots)), ..setup(seats, 1, options) }).unwrap()
}

/// Has the bots play so many more turns, or to the end.
fn play_turns(game: &mut Match, turns: usize) {
    for _ in 0..turns {
        if game.outcome().is_none() {
            game.play_turn(|game, seat| game.decide(game.turns(), seat, None)).unwrap();
        }
    }
}

/// What the first seat's bot considers now.
fn thinking(game: &mut Match, detail: Detail) -> Thinking {
    let mut thinking = Thinking::new(detail);
    game.decide(game.turns(), 0, Some(&mut thinking)).unwrap();
    thinking
}

#[track_caller]
fn assert_near(actual: Vec2, [x, y]: [f64; 2]) {
    assert!(actual.distance(Vec2::new(x, y)) < 1e-4, "{actual:?} is not ({x}, {y})");
}
