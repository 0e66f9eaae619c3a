//! What the champion adds to the genetic search.

use super::bots::wins;
use pitlane::arena::{Match, Setup};
use pitlane::game::{Detail, Game, Referee, Reply, Thinking};
use pitlane::games::racing::bots::{Habits, Tracker};
use pitlane::games::racing::{Answer, Options, Race, Racing};
use serde_json::json;

#[test]
fn it_beats_the_other_searches_on_the_same_budget() {
    for rival in ["magus", "jeff06", "annealer"] {
        let wins = wins(["champion:plans=2000", &format!("{rival}:plans=2000")], "legend", 20);
        assert!(wins >= 15, "{wins} of 20 against {rival}");
    }
}

#[test]
fn it_beats_rookie_in_every_league() {
    for league in ["legend", "gold", "silver", "bronze", "wood"] {
        let wins = wins(["champion:plans=1000", "rookie"], league, 20);
        assert!(wins >= 18, "{league}: {wins} of 20");
    }
}

#[test]
fn it_wins_on_tiny_huge_overlapping_and_random_tracks() {
    let drawn = [
        json!([[8000, 4500], [8100, 4500], [8000, 4600]]),
        json!([[7000, 4500], [8300, 4500]]),
        json!([[0, 0], [16000, 9000], [16000, 0], [0, 9000]]),
        json!([[2000, 2000], [2500, 2000], [3000, 2000], [14000, 7000], [14000, 7000]]),
    ];
    let drawn = drawn.map(|checkpoints| json!({ "laps": 5, "checkpoints": checkpoints }));
    let racing = pitlane::games::find("racing").unwrap();
    let random = (0..20).map(|seed| racing.generate_map("random", &racing.options, 2, seed).unwrap());
    for (seed, map) in (0..).zip(drawn.into_iter().chain(random)) {
        let setup = Setup { map: Some(map.clone()), ..Setup::new("racing", ["champion:plans=1000", "rookie"], seed) };
        let mut race = Match::new(setup).unwrap();
        assert_eq!(race.play_out().unwrap().ranks, [0, 1], "seed {seed} on {map}");
    }
}

#[test]
fn it_draws_its_search_and_accounts_for_the_other_predictions() {
    let mut race = Match::new(Setup::new("racing", ["champion:plans=600", "rookie"], 3)).unwrap();
    race.play_out().unwrap();
    let mut thinking = Thinking::new(Detail::Picture);
    assert_eq!(Some(race.decide(40, 0, Some(&mut thinking)).unwrap()), race.replay().turns[40].moves[0]);
    assert_eq!((thinking.forecast.len(), thinking.terms.last().unwrap().label.as_str()), (2, "Other predictions"));
    assert!((600..600 + 3 * 16).contains(&thinking.plans), "each prediction is paid for: {}", thinking.plans);
}

#[test]
fn it_sees_the_shields_that_an_opponent_bounces_with() {
    let (options, mut raised, mut seen, mut imagined) = (Options::default(), 0, 0, 0);
    for seed in 0..40 {
        let mut race = Race::new(&options, &Racing::generate_map(0, &options, 2, seed));
        let mut tracker = Tracker::new(&options, &race.opening(0));
        while let Some(observation) = race.observe(0) {
            tracker.observe_closely(&observation);
            let world = race.world().clone();
            for (believed, real) in tracker.world().pods().iter().zip(world.pods()).skip(2) {
                assert!(real.boost_spent || !believed.boost_spent, "seed {seed}: a boost was imagined");
                raised += usize::from(real.engine_off == 3);
                seen += usize::from(real.engine_off == 3 && believed.engine_off == 3);
                imagined += usize::from(believed.engine_off > real.engine_off);
            }
            for seat in 0..2 {
                let answer = Answer(world.team(seat).map(|pod| Habits::default().command(&world, seat, pod)).collect());
                if seat == 0 {
                    tracker.played(&answer);
                }
                race.submit(seat, &Reply::Answer(answer.to_string()));
            }
            race.advance();
        }
    }
    // A shield that meets nothing looks just like no thrust.
    assert!(
        raised > 100 && seen * 10 > raised * 7 && imagined * 50 < raised,
        "{seen} of {raised}, {imagined} imagined"
    );
}
