//! What every bot must do, and what the champion does better.

use super::*;
use pitlane::arena::Seat;
use pitlane::game::scene::Layer;
use pitlane::game::{Edit, Player};
use pitlane::games;
use pitlane::math::lanes::Level;

const BOTS: [&str; 4] = ["champion:plans=64", "xylo:plans=12", "gamoul", "rookie"];

#[test]
fn every_bot_plays_every_variant_with_no_fault_and_as_in_a_sprint() {
    for (seed, options) in (0..).zip(["", "engine=substeps", "edges=deadly", "engine=substeps edges=deadly"].repeat(3))
    {
        let seats: Vec<&str> = BOTS.into_iter().cycle().skip(seed as usize).take(2 + seed as usize % 3).collect();
        let mut game = Match::new(setup(&seats, seed, &format!("droplets=12 {options}"))).unwrap();
        let outcome = game.play_out().unwrap().clone();
        assert!(!outcome.errors.contains(&1), "{outcome:?}");
        let players: Vec<Player> = (0..seats.len()).map(|seat| player(&game, seat)).collect();
        assert_eq!(game.table().sprint(&players.iter().collect::<Vec<_>>()), outcome);
    }
}

fn player(game: &Match, seat: usize) -> Player {
    let Ok(Seat::BuiltIn(player)) = game.seat(0, seat) else { panic!("seat {seat} is not built in") };
    player.clone()
}

#[test]
fn the_searches_beat_the_rookie() {
    for bot in ["champion:plans=100", "xylo", "gamoul"] {
        let wins = |&seed: &i64| {
            let mut game = Match::new(setup(&[bot, "rookie"], seed, "symmetric=true chips=2 droplets=10")).unwrap();
            game.play_out().unwrap().ranks == [0, 1]
        };
        let won = (0..20).filter(wins).count();
        assert!(won >= 14, "{bot} won {won} of 20");
    }
}

#[test]
fn every_bot_takes_a_meal_and_dodges_a_giant() {
    let meal = [(0, 20.0, [0.0; 4]), BYSTANDER, (OIL, 15.0, [70.0, 0.0, 0.0, 0.0])];
    let giant = [(0, 20.0, [0.0; 4]), BYSTANDER, (OIL, 30.0, [110.0, 20.0, -20.0, 0.0])];
    for bot in ["champion:plans=300", "xylo", "gamoul", "rookie"] {
        for (spots, least) in [(meal, 23.0), (giant, 15.0)] {
            let mut game = game_on(&spots, &[bot, "rookie"], "");
            play_turns(&mut game, 8);
            assert!(game.table().pieces(8)[0].radius > least, "{bot}: {spots:?}");
        }
    }
}

#[test]
fn bots_play_on_from_an_edit_with_another_bots_past() {
    let spec = games::find("chips").unwrap();
    let game = Match::new(setup(&BOTS, 3, "")).unwrap();
    let mut table = spec.start(&spec.options, game.replay().setup.map.as_ref().unwrap(), 4).unwrap();
    for turn in 0..12 {
        let piece = table.pieces(turn).iter().rposition(|piece| piece.radius > 0.0).unwrap();
        table.edit(&Edit { piece, position: Vec2::new(50.0 * turn as f64, 90.0), velocity: Vec2::ZERO }).unwrap();
        for seat in 0..4 {
            if let Some(answer) = table.decide(turn, seat, &player(&game, (seat + turn / 2) % 4), None) {
                assert_eq!(Some(answer.lines().count()), table.answer_lines(seat));
                table.submit(seat, &Reply::Answer(answer));
            }
        }
        table.advance();
    }
}

#[test]
fn the_champion_thinks_alike_on_every_instruction_set() {
    let mut game = Match::new(setup(&["champion:plans=200"; 3], 2, "")).unwrap();
    play_turns(&mut game, 3);
    let mut on = |level: Level| {
        let (player, mut thinking) = (Player { level, ..player(&game, 0) }, Thinking::new(Detail::Picture));
        game.consult(3, 0, &player, Some(&mut thinking)).unwrap();
        thinking
    };
    let best = on(Level::best());
    assert!(Level::all().into_iter().all(|level| on(level) == best));
}

#[test]
fn every_search_draws_its_thinking_and_forecasts_the_next_seat() {
    for bot in ["champion:plans=200", "xylo", "gamoul"] {
        let mut game = Match::new(setup(&[bot, "rookie", "rookie"], 5, "chips=3")).unwrap();
        let thinking = thinking(&mut game, Detail::Picture);
        for layer in [Layer::Plans, Layer::BestPlan, Layer::Prediction] {
            assert!(thinking.shapes.iter().any(|shape| shape.layer == layer), "{bot} has no {layer:?}");
        }
        assert!(thinking.forecast.len() == 3 && !thinking.terms.is_empty(), "{bot}");
        assert_eq!(super::thinking(&mut game, Detail::Counts).shapes, []);
    }
}

#[test]
fn the_champions_account_adds_up() {
    let mut game = Match::new(setup(&["champion:plans=320,depth=9,moves=3", "rookie"], 5, "chips=2")).unwrap();
    let thinking = thinking(&mut game, Detail::Generation(1));
    assert!((320..352).contains(&thinking.plans) && thinking.simulated_turns == thinking.plans * 9);
    let total: f32 = thinking.terms.iter().map(|term| term.value).sum();
    assert!((total - thinking.progress.last().unwrap().best).abs() < 0.01);
    let (legend, generation) = thinking.generation.unwrap();
    assert_eq!((legend.pieces.len(), generation.children.len(), generation.children[0].genes.len()), (2, 16, 6));
}

#[test]
fn a_budget_in_milliseconds_replaces_the_count() {
    for bot in ["champion", "xylo"] {
        let mut game = Match::new(setup(&[&format!("{bot}:plans=100000000,ms=1"), "rookie"], 1, "")).unwrap();
        assert!((16..10_000_000).contains(&thinking(&mut game, Detail::Counts).plans));
    }
}

#[test]
fn every_preset_is_a_setting_that_changes_the_thinking() {
    for bot in &games::find("chips").unwrap().bots {
        let budget = if bot.name == "champion" { "plans=200" } else { "seed=1" };
        let think = |change: String| {
            let seat = format!("{}:{budget}{change}", bot.name);
            thinking(&mut Match::new(setup(&[&seat, "rookie"], 2, "chips=4 droplets=30")).unwrap(), Detail::Picture)
        };
        for preset in bot.presets {
            assert!(think(format!(",{}={}", preset.key, preset.value)) != think(String::new()), "{}", preset.title);
        }
    }
}
