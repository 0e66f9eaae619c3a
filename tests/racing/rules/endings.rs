//! Clocks, faults and every way that a race ends.

use super::{STRAIGHT, play, race, track};
use pitlane::game::{Failure, Game, Referee, Reply};
use pitlane::games::racing::{League, Options, Race, Racing};

/// For the one-pod leagues.
const IDLE: &str = "0 0 0";

fn play_out(mut race: Race, answers: impl Fn(&Race, usize) -> String) -> Race {
    while race.outcome().is_none() {
        let [first, second] = [0, 1].map(|seat| answers(&race, seat));
        play(&mut race, [&first, &second]);
    }
    race
}

fn chase(race: &Race, seat: usize, thrust: u8) -> String {
    let target = race.world().track.next(race.world().pods()[seat].passed);
    format!("{} {} {thrust}", target.x, target.y)
}

#[track_caller]
fn assert_ends(race: &Race, ranks: [usize; 2], scores: [i64; 2], reasons: [&str; 2]) {
    let outcome = race.outcome().expect("the race is over");
    assert_eq!((outcome.ranks, outcome.scores), (ranks.into(), scores.into()));
    assert_eq!(outcome.errors, scores.map(|score| u8::from(score < 0)));
    assert!(outcome.reasons.iter().zip(reasons).all(|(given, part)| given.contains(part)), "{:?}", outcome.reasons);
    assert!(race.observe(0).is_none() && race.observe(1).is_none());
}

#[test]
fn the_first_to_finish_wins() {
    let over = play_out(race(League::Wood, &track(1, &STRAIGHT)), |race, seat| chase(race, seat, [80, 100][seat]));
    assert_ends(&over, [1, 0], [0, 1], ["had 1 checkpoint to go", "crossed the finish line first"]);
}

/// Both pods start inside both checkpoints, and pass one a turn.
#[test]
fn an_exact_tie_at_the_finish_is_a_draw() {
    let over = play_out(race(League::Wood, &track(1, &[[8000, 4500]; 2])), |_, _| IDLE.into());
    assert_ends(&over, [0, 0], [0, 0], ["dead heat"; 2]);
    assert_eq!(over.world().turn, 2);
}

#[test]
fn of_two_that_finish_on_one_turn_the_earlier_wins() {
    let start = race(League::Wood, &track(1, &STRAIGHT));
    let last_turn = play_out(start.clone(), |race, seat| chase(race, seat, 100)).world().turn;
    let with_last_thrusts = |thrusts: [u8; 2]| {
        let thrust = |race: &Race, seat: usize| if race.world().turn + 1 == last_turn { thrusts[seat] } else { 100 };
        play_out(start.clone(), |race, seat| chase(race, seat, thrust(race, seat)))
    };
    assert_ends(&with_last_thrusts([95, 100]), [1, 0], [0, 1], ["a moment later", "first"]);
    assert_ends(&with_last_thrusts([100, 95]), [0, 1], [1, 0], ["first", "a moment later"]);
}

#[test]
fn a_team_is_eliminated_on_its_101st_turn_without_a_checkpoint() {
    let start = race(League::Wood, &track(20, &STRAIGHT));
    let over = play_out(start, |race, seat| chase(race, seat, [0, 100][seat]));
    assert_ends(&over, [1, 0], [0, 1], ["passed no checkpoint", "last team"]);
    assert_eq!((over.world().turn, over.world().clocks[0]), (101, -1));
}

#[test]
fn a_checkpoint_on_the_101st_turn_saves_the_team() {
    let mut race = race(League::Wood, &track(3, &[[1000, 4500], [1900, 4500]]));
    (0..100).for_each(|_| play(&mut race, ["1900 4500 0", IDLE]));
    assert_eq!((race.world().clocks, race.outcome()), ([0, 0], None));
    play(&mut race, ["1900 4500 BOOST", IDLE]);
    assert_eq!(race.world().clocks, [100, -1]);
    assert_ends(&race, [0, 1], [1, 0], ["last team", "passed no checkpoint"]);
}

#[test]
fn either_pod_resets_its_teams_clock() {
    let mut race = race(League::Gold, &track(3, &[[1000, 4500], [1900, 4500]]));
    play(&mut race, ["0 0 0\n1900 4500 BOOST", "0 0 0\n0 0 0"]);
    assert_eq!(race.world().clocks, [100, 99]);
}

#[test]
fn when_both_run_out_of_time_the_leader_wins() {
    let start = race(League::Wood, &track(3, &STRAIGHT));
    let over = play_out(start.clone(), |race, seat| chase(race, seat, [0, 1][seat]));
    assert_ends(&over, [1, 0], [0, 1], ["passed no checkpoint"; 2]);
    assert_ends(&play_out(start, |_, _| IDLE.into()), [0, 0], [0, 0], ["passed no checkpoint"; 2]);
}

#[test]
fn at_the_turn_limit_checkpoints_count_first_and_then_distance() {
    let after = |turns: usize, thrusts: [u8; 2]| {
        let options = Options { league: League::Wood, max_turns: Some(turns), ..Options::default() };
        let over = play_out(Race::new(&options, &track(3, &STRAIGHT)), |race, seat| chase(race, seat, thrusts[seat]));
        assert_eq!(over.world().turn, turns);
        over
    };
    assert_ends(&after(5, [50, 60]), [1, 0], [0, 1], ["behind at the turn limit", "ahead at the turn limit"]);
    assert_ends(&after(5, [50, 50]), [0, 0], [0, 0], ["level"; 2]);
    let lapped = after(28, [100, 80]);
    assert_eq!([0, 1].map(|pod| lapped.world().pods()[pod].passed), [1, 0]);
    assert_ends(&lapped, [0, 1], [1, 0], ["ahead", "behind"]);
}

#[test]
fn every_failure_loses_even_for_the_leader() {
    for failure in [Failure::Timeout, Failure::Crash, Failure::Overflow] {
        let mut race = race(League::Wood, &track(3, &STRAIGHT));
        play(&mut race, ["15000 4500 BOOST", IDLE]);
        race.submit(0, &Reply::Failure(failure));
        race.submit(1, &Reply::Answer(IDLE.into()));
        race.advance();
        assert_ends(&race, [1, 0], [-1, 1], [&failure.to_string(), "last team"]);
    }
}

#[test]
fn a_fault_on_the_finishing_turn_still_loses() {
    let mut race = race(League::Wood, &track(1, &[[8000, 4500]; 2]));
    play(&mut race, [IDLE; 2]);
    play(&mut race, [IDLE, "oops"]);
    assert_ends(&race, [0, 1], [1, -1], ["first", "\"oops\""]);
}

#[test]
fn when_both_are_at_fault_the_leader_ranks_first_and_neither_scores() {
    let mut level = race(League::Wood, &track(3, &STRAIGHT));
    let mut uneven = level.clone();
    play(&mut level, ["", ""]);
    assert_ends(&level, [0, 0], [-1, -1], ["answered"; 2]);
    play(&mut uneven, [IDLE, "15000 4500 1"]);
    play(&mut uneven, ["", ""]);
    assert_ends(&uneven, [1, 0], [-1, -1], ["answered"; 2]);
}

#[test]
fn the_turn_of_a_fault_is_played_out_up_to_the_faulty_line() {
    let mut race = race(League::Legend, &track(3, &STRAIGHT));
    play(&mut race, ["9000 4000 100\n9000 5000 201", "9000 3000 -1\n9000 6000 100"]);
    let pods = race.world().pods().iter().map(|pod| (pod.body.position.x, pod.heading));
    assert_eq!(pods.collect::<Vec<_>>(), [(1100.0, Some(0.0)), (1000.0, None), (1000.0, None), (1000.0, None)]);
}

#[test]
fn a_real_game_that_ends_on_a_fault_is_reproduced() {
    let Some(folder) = crate::recorded::folder() else { return };
    let text = std::fs::read_to_string(folder.join("real/codingame-replay.json")).unwrap();
    let replay: serde_json::Value = serde_json::from_str(&text).unwrap();
    let mut race = race(League::Legend, &Racing::read_map(&text).unwrap());
    for frames in replay["frames"].as_array().unwrap()[1..].chunks(2) {
        play(&mut race, [0, 1].map(|seat| frames[seat]["stdout"].as_str().unwrap()));
        // After the frame's number come two lines for each pod, its state and its message.
        let states = frames[1]["view"].as_str().unwrap().lines().skip(1).step_by(2);
        for (pod, state) in race.world().pods().iter().zip(states) {
            let real = [0, 1, 2, 3, 8].map(|field| state.split(' ').nth(field).unwrap().parse::<f64>().unwrap());
            let (position, velocity) = (pod.body.position, pod.body.velocity);
            assert_eq!([position.x, position.y, velocity.x, velocity.y, pod.heading.unwrap()], real);
        }
    }
    assert_eq!(race.world().clocks, [98, 98]);
    assert_ends(&race, [0, 1], [1, -1], ["last team", "32766"]);
}
