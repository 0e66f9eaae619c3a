//! The bots that search otherwise than by evolution.

use pitlane::arena::{Match, Seat, Setup};
use pitlane::game::scene::Layer;
use pitlane::game::{Detail, Player, Thinking};
use pitlane::math::lanes::Level;
use pitlane::search::Method;

const BOTS: [(&str, Method); 3] =
    [("annealer", Method::Annealing), ("owl", Method::Minimax), ("smitsimax", Method::Forest)];

#[test]
fn each_beats_rookie_across_the_leagues_on_a_twentieth_of_its_budget() {
    for (bot, _) in BOTS {
        let leagues = ["legend", "gold", "silver", "bronze", "wood"].into_iter().cycle();
        let won = |(league, seed): &(&str, i64)| {
            let setup = Setup::new("racing", [&format!("{bot}:plans=1000"), "rookie"], *seed);
            let mut race = Match::new(setup.with_option("league", league)).unwrap();
            let outcome = race.play_out().unwrap();
            assert_eq!(outcome.errors, [0, 0], "{bot} in {league}");
            outcome.ranks[1] == 1
        };
        let wins = leagues.zip(0..15).filter(won).count();
        println!("{bot}: {wins} of 15");
        assert!(wins >= 9, "{bot} won {wins} of 15");
    }
}

#[test]
fn each_decides_the_same_at_every_width_and_in_every_detail_and_shows_its_search() {
    for (bot, method) in BOTS {
        let setup = Setup::new("racing", [&format!("{bot}:plans=400"), "rookie"], 3).with_option("max_turns", "40");
        let mut race = Match::new(setup).unwrap();
        race.play_out().unwrap();
        let Seat::BuiltIn(player) = race.seat(0, 0).unwrap().clone() else { unreachable!() };
        for level in Level::all() {
            let details = [Detail::Counts, Detail::Picture, Detail::Generation(0), Detail::Generation(9)];
            for (turn, detail) in (0..40).zip(details.into_iter().cycle()) {
                let mut thinking = Thinking::new(detail);
                let again = race.consult(turn, 0, &Player { level, ..player.clone() }, Some(&mut thinking)).unwrap();
                assert_eq!(Some(again), race.replay().turns[turn].moves[0], "{bot} with {}", level.name());
                assert_eq!(thinking.plans, 400);
                if detail != Detail::Counts {
                    let draws = |layer| thinking.shapes.iter().any(|shape| shape.layer == layer);
                    assert!([Layer::Plans, Layer::BestPlan, Layer::Prediction].into_iter().all(draws));
                    assert_eq!((thinking.method, thinking.forecast.len()), (method, 2));
                    assert!(!thinking.terms.is_empty() && !thinking.progress.is_empty());
                    assert_eq!(thinking.generation.is_some(), detail != Detail::Picture);
                }
            }
        }
    }
}
