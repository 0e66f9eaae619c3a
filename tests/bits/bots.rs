//! The three bots: their strength, their manners and their pictures.

use crate::support::*;
use pitlane::arena::{Match, Seat, Setup};
use pitlane::game::scene::{Figure, Ink, Layer};
use pitlane::game::{Detail, Edit, Player, Thinking};
use pitlane::math::lanes::Level;
use pitlane::math::{Random, Vec2};
use serde_json::json;

const LIGHT: [&str; 3] = ["champion:plans=100", "kitteh:plans=100", "rookie"];

/// Of so many games, each map from both seats.
fn wins(seats: [&str; 2], games: usize) -> usize {
    let is_won = |game: &usize| {
        let (seat, seed) = (game % 2, *game as i64 / 2);
        played_out(Setup::new("bits", [seats[seat], seats[1 - seat]], seed)).outcome().unwrap().ranks[1 - seat] == 1
    };
    (0..games).filter(is_won).count()
}

/// The first seat's answer and thinking on a map, after turns in which nobody moves and magic builds up.
fn consider(seat: &str, map: serde_json::Value, turns: usize) -> (String, Thinking) {
    let setup = Setup { map: Some(map), ..Setup::new("bits", ["guest:Idle"; 2], 1) };
    let mut game = Match::new(setup.with_option("bludgers", "false")).unwrap();
    game.play_out_with(|_, _| Ok("MOVE 0 0 0\nMOVE 0 0 0\n".into())).unwrap();
    let Seat::BuiltIn(player) = game.read_seat(0, seat).unwrap() else { panic!("{seat} is not built in") };
    let mut thinking = Thinking::new(Detail::Picture);
    (format!("{:?}", game.consult(turns, 0, &player, Some(&mut thinking)).unwrap()), thinking)
}

fn lines(thinking: &Thinking, layer: Layer, ink: Ink) -> usize {
    let shapes = thinking.shapes.iter().filter(|shape| (shape.layer, shape.ink) == (layer, ink));
    shapes.map(|shape| if let Figure::Lines { lines, .. } = &shape.figure { lines.len() } else { 0 }).sum()
}

#[test]
fn kitteh_beats_rookie_and_champion_beats_kitteh() {
    assert!(wins(["kitteh", "rookie"], 10) >= 8);
    assert!(wins(["champion:plans=500", "kitteh:plans=500"], 10) >= 8);
}

#[test]
fn every_bot_casts_a_flipendo_that_would_score() {
    let wizards = [[10_000, 3750], [1000, 500], [1000, 7000], [2000, 7000]];
    for seat in ["champion", "kitteh", "rookie"] {
        let (answer, _) = consider(seat, json!({ "wizards": wizards, "snaffles": [[12_000, 3750]] }), 20);
        assert!(answer.contains("FLIPENDO 4"), "{seat}: {answer}");
    }
}

#[test]
fn kitteh_draws_a_branch_for_each_angle_of_its_list() {
    let map = json!({ "snaffles": [[8000, 3750]] });
    for (seat, branches) in
        [("kitteh", 16 + 16 * 8 + 16 * 8 * 4), ("kitteh:angles_1=5,angles_2=0", 5), ("kitteh:plans=1", 16)]
    {
        assert_eq!(lines(&consider(seat, map.clone(), 0).1, Layer::Plans, Ink::Own), 2 * branches, "{seat}");
    }
}

#[test]
fn kitteh_draws_its_throws_and_a_path_for_each_spell_that_it_can_afford() {
    let (answer, thinking) = consider("kitteh:throw_angles=12", json!({ "snaffles": [[1000, 5250], [1000, 2250]] }), 1);
    assert_eq!((answer.matches("THROW").count(), lines(&thinking, Layer::Plans, Ink::Own)), (2, 24));
    for (turns, spells) in [(10, 1), (15, 2), (20, 3)] {
        let (answer, thinking) = consider("kitteh:threshold=100000", json!({ "snaffles": [[4000, 3750]] }), turns);
        assert_eq!([Ink::Text, Ink::Spell].map(|ink| lines(&thinking, Layer::Plans, ink)), [2, 2 * spells]);
        assert_eq!(answer.matches("MOVE").count(), 2, "no spell passes that threshold");
    }
}

#[test]
fn champion_accounts_for_its_search_and_plays_the_same_at_every_level() {
    let mut game = played_out(Setup::new("bits", ["champion:plans=320", "rookie"], 3));
    let Seat::BuiltIn(player) = game.seat(0, 0).unwrap().clone() else { panic!("champion is built in") };
    for (turn, level) in (0..game.turns()).zip(Level::all().into_iter().cycle()) {
        let mut thinking = Thinking::new(Detail::Generation(3));
        let answer = game.consult(turn, 0, &Player { level, ..player.clone() }, Some(&mut thinking)).unwrap();
        assert_eq!(Some(answer), game.replay().turns[turn].moves[0], "on turn {turn}");
        assert_eq!((thinking.plans, thinking.forecast.len(), lines(&thinking, Layer::Plans, Ink::Own)), (320, 2, 32));
        let best = thinking.progress.last().unwrap().best;
        assert!(
            thinking.terms.iter().map(|term| term.value).sum::<f32>() >= best,
            "the terms add up to the winner's score"
        );
        assert!(thinking.generation.is_some() && thinking.simulated_turns > 320);
    }
}

#[test]
fn no_bot_is_at_fault_under_any_rules_while_pieces_are_thrown_about() {
    let random = &mut Random::new(1);
    for (index, (key, value)) in
        [("version", "contest"), ("spells", "false"), ("bludgers", "false")].into_iter().enumerate()
    {
        for other in 0..LIGHT.len() {
            let setup = Setup::new("bits", [LIGHT[other], LIGHT[(other + 1) % 3]], index as i64);
            let mut game = Match::new(setup.with_option(key, value)).unwrap();
            while game.outcome().is_none() {
                let pieces = game.table().pieces(game.turns());
                let (piece, onto) = (random.below(3 * pieces.len()), pieces[random.below(pieces.len())]);
                let velocity = Vec2::from([random.between(-900, 900), random.between(-900, 900)]);
                // Most of these name no piece, and are refused.
                game.edit(Edit { piece, position: onto.position, velocity }).ok();
                game.play_turn(|game, seat| game.decide(game.turns(), seat, None)).unwrap();
            }
            assert_eq!(game.outcome().unwrap().errors, [0, 0], "{:?}", game.outcome());
        }
    }
}

#[test]
fn bots_find_a_move_in_a_heap_and_at_the_limits_of_their_parameters() {
    let heap =
        json!({ "wizards": vec![[400, 400]; 4], "snaffles": vec![[400, 400]; 7], "bludgers": vec![[400, 400]; 2] });
    let extremes = [
        "champion:plans=1,depth=64,trust=64",
        "champion:plans=64,depth=1,population=1",
        "kitteh:plans=1,throw_turns=1",
    ];
    for seat in extremes.into_iter().chain(LIGHT) {
        let mut game =
            Match::new(Setup { map: Some(heap.clone()), ..Setup::new("bits", [seat, "rookie"], 1) }).unwrap();
        for turn in 0..3 {
            let mut thinking = Thinking::new(Detail::Picture);
            game.decide(turn, 0, Some(&mut thinking)).unwrap();
            assert!(!format!("{thinking:?}").contains("NaN"), "{seat}");
            game.play_turn(|game, seat| game.decide(turn, seat, None)).unwrap();
        }
        assert!(game.outcome().is_none_or(|outcome| outcome.errors == [0, 0]), "{seat}");
    }
}
