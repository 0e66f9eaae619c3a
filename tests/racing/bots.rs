//! How the built-in bots play.

use pitlane::arena::{Match, SeatChange, Setup};
use pitlane::game::{Detail, Game, Referee, Reply, Thinking};
use pitlane::games::racing::bots::{Habits, Tracker};
use pitlane::games::racing::{Answer, League, Options, Race, Racing, Track};
use serde_json::json;

/// How many of so many games the first bot wins, with each map played from both seats.
pub fn wins(bots: [&str; 2], league: &str, games: usize) -> usize {
    let won = |game: &usize| {
        let seat = game % 2;
        let setup =
            Setup::new("racing", [bots[seat], bots[1 - seat]], 7000 + *game as i64 / 2).with_option("league", league);
        Match::new(setup).unwrap().play_out().unwrap().ranks[1 - seat] == 1
    };
    (0..games).filter(won).count()
}

#[test]
fn magus_beats_rookie_in_legend() {
    let wins = wins(["magus", "rookie"], "legend", 200);
    println!("legend: {wins} of 200");
    assert!(wins >= 190, "{wins} of 200");
}

#[test]
fn magus_beats_rookie_in_the_other_leagues_on_a_tenth_of_its_budget() {
    for league in ["gold", "silver", "bronze", "wood"] {
        let wins = wins(["magus:plans=2000", "rookie"], league, 200);
        println!("{league}: {wins} of 200");
        assert!(wins >= 160, "{league}: {wins} of 200");
    }
}

#[test]
fn every_operator_and_opponent_model_beats_rookie() {
    let variants = [
        "jeff06:",
        "jeff06:opponent_replies=true,",
        "magus:opponent=coast,",
        "magus:selection=random,",
        "magus:selection=roulette,",
        "magus:crossover=1,",
        "magus:replacement=generational,population=24,elite=2,",
        "magus:population=1,",
        "magus:inherit=false,rule_plan=false,",
    ];
    for variant in variants {
        let wins = wins([&format!("{variant}plans=2000"), "rookie"], "legend", 20);
        assert!(wins >= 16, "{variant} won {wins} of 20");
    }
}

#[test]
fn bots_answer_legally_at_the_limits_of_every_parameter_on_awkward_tracks() {
    let tracks =
        [json!([[0, 0], [0, 0]]), json!([[8000, 4500], [8100, 4500], [8000, 4600]]), json!([[0, 0], [16000, 9000]])];
    for bot in &pitlane::games::find("racing").unwrap().bots {
        let extremes = bot.settings.iter().filter(|(param, _)| !["plans", "ms"].contains(&param.key));
        let extremes = extremes.flat_map(|(param, _)| {
            [param.limits.min, param.limits.max].map(|limit| format!("{}={}", param.key, param.format(limit)))
        });
        for (index, assignment) in extremes.enumerate() {
            let budget = if bot.name == "rookie" { "" } else { "plans=48," };
            let seat = format!("{}:{budget}{assignment}", bot.name);
            for (checkpoints, league) in
                tracks.iter().flat_map(|track| [(track, "legend"), (track, ["wood", "silver"][index % 2])])
            {
                let mut setup =
                    Setup::new("racing", [&seat; 2], 1).with_option("league", league).with_option("max_turns", "25");
                setup.map = Some(json!({ "laps": 2, "checkpoints": checkpoints }));
                assert_eq!(
                    Match::new(setup).unwrap().play_out().unwrap().errors,
                    [0, 0],
                    "{seat} on {checkpoints} in {league}"
                );
            }
        }
    }
}

#[test]
fn a_decision_repeats_after_a_rewind_and_whether_or_not_it_is_explained() {
    let mut race = Match::new(Setup::new("racing", ["magus:plans=200", "jeff06:plans=200"], 3)).unwrap();
    race.play_out().unwrap();
    let first = race.replay().clone();
    let mut thinking = Thinking::new(Detail::Picture);
    assert_eq!(Some(race.decide(40, 1, Some(&mut thinking)).unwrap()), first.turns[40].moves[1]);
    assert_eq!(thinking.plans, 208);
    assert!(thinking.terms.iter().any(|term| term.label == "Runner's progress" && term.value != 0.0));
    race.rewind(40);
    race.play_out().unwrap();
    assert_eq!(race.replay(), &first);
}

#[test]
fn a_bot_that_takes_over_midway_knows_the_race_so_far() {
    let mut race = Match::new(Setup::new("racing", ["rookie", "rookie"], 4).with_option("league", "silver")).unwrap();
    let loser = race.play_out().unwrap().ranks.iter().position(|rank| *rank == 1).unwrap();
    race.rewind(30);
    race.change_seat(SeatChange { seat: loser, to: "magus:plans=2000".into() }).unwrap();
    assert_eq!(race.play_out().unwrap().ranks[loser], 0);
}

/// Has rookies race, and shows `check` what seat 0 believes beside the truth on every turn.
fn track_a_race(league: League, track: &Track, mut check: impl FnMut(&Tracker, &Race)) {
    let options = Options { league, ..Options::default() };
    let mut race = Race::new(&options, track);
    let mut tracker = Tracker::new(&options, &race.opening(0));
    while let Some(observation) = race.observe(0) {
        tracker.observe(&observation);
        check(&tracker, &race);
        for seat in 0..2 {
            let world = race.world();
            let answer = Answer(world.team(seat).map(|pod| Habits::default().command(world, seat, pod)).collect());
            if seat == 0 {
                tracker.played(&answer);
            }
            race.submit(seat, &Reply::Answer(answer.to_string()));
        }
        race.advance();
    }
}

#[test]
fn with_two_pods_a_bot_works_out_all_that_the_protocol_hides_about_its_own_team() {
    for seed in 0..20 {
        track_a_race(League::Legend, &Racing::generate_map(0, &Options::default(), 2, seed), |tracker, race| {
            let (belief, truth) = (tracker.world(), race.world());
            assert_eq!(belief.clocks, truth.clocks);
            for (index, (believed, real)) in belief.pods().iter().zip(truth.pods()).enumerate() {
                assert_eq!((believed.body, believed.passed), (real.body, real.passed));
                assert!(real.boost_spent || !believed.boost_spent, "seed {seed}: a boost was imagined");
                if index < 2 {
                    assert_eq!(
                        (believed.heading, believed.engine_off, believed.boost_spent),
                        (real.heading, real.engine_off, real.boost_spent)
                    );
                }
            }
        });
    }
}

#[test]
fn with_one_pod_a_bot_learns_the_track_in_a_lap_and_derives_velocities() {
    let crossing_itself = Racing::read_map(
        r#"{"laps": 3, "checkpoints": [[2000, 2000], [8000, 4500], [14000, 2000], [8000, 4500], [8000, 8000]]}"#,
    );
    let classics = (0..10).map(|seed| Racing::generate_map(0, &Options::default(), 2, seed));
    for track in classics.chain(crossing_itself) {
        track_a_race(League::Wood, &track, |tracker, race| {
            let (belief, truth) = (tracker.world(), race.world());
            assert_eq!(
                (belief.pods()[0].body, belief.pods()[0].passed),
                (truth.pods()[0].body, truth.pods()[0].passed)
            );
            assert!(belief.pods()[1].body.velocity.distance(truth.pods()[1].body.velocity) < 3.0);
            if truth.pods()[0].passed + 1 >= track.checkpoints().len() {
                assert_eq!(belief.track, track);
            }
        });
    }
}
