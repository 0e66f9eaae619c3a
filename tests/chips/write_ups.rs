//! The bots after Xylo and Gamoul do what the write-up says.

use super::*;
use pitlane::game::scene::Figure;
use std::f64::consts::PI;

const CHIP: Spot = (0, 20.0, [0.0; 4]);

/// The first seat's first chip's velocity after its first move, if it pushed.
fn first_push(bot: &str, spots: &[Spot]) -> Option<Vec2> {
    let mut game = game_on(spots, &[bot, "rookie:sight=0,wariness=0"], "");
    play_turns(&mut game, 1);
    let [before, after] = [0, 1].map(|turn| game.table().pieces(turn)[0].velocity);
    (before != after).then(|| after - before)
}

fn terms(bot: &str, spots: &[Spot], options: &str) -> Vec<f64> {
    let thinking = thinking(&mut game_on(spots, &[bot, "rookie"], options), Detail::Picture);
    thinking.terms.iter().map(|term| term.value.into()).collect()
}

#[test]
fn xylo_scores_seven_fading_turns_of_mass_and_twice_the_biggest() {
    let terms = terms("xylo", &[CHIP, (0, 5.0, [300.0, 0.0, 0.0, 0.0]), BYSTANDER], "");
    let turns = (1.0 - 0.7_f64.powi(7)) / 0.3;
    for (term, expected) in terms.into_iter().zip([425.0 * PI * turns, 800.0 * PI * turns, 0.0]) {
        assert!((term - expected).abs() < 0.01, "{term} is not {expected}");
    }
}

#[test]
fn xylo_looks_further_with_fewer_plans_where_edges_are_deadly() {
    for (options, plans, depth) in [("", 47, 7), ("edges=deadly", 22, 15)] {
        let thinking = thinking(&mut game_on(&[CHIP, BYSTANDER], &["xylo", "rookie"], options), Detail::Counts);
        assert_eq!((thinking.plans, thinking.simulated_turns), (plans, plans * depth));
    }
}

#[test]
fn xylo_prizes_slowness_only_once_the_droplets_are_taken() {
    let slowness = |spots: &[Spot]| terms("xylo:plans=1", spots, "edges=deadly")[2];
    let food = [CHIP, BYSTANDER, (OIL, 19.0, [300.0, 0.0, 0.0, 0.0]), (OIL, 19.0, [-300.0, 0.0, 0.0, 0.0])];
    let moving = slowness(&[(0, 20.0, [0.0, 0.0, 10.0, 0.0]), BYSTANDER]);
    assert!(slowness(&food) == 0.0 && 0.0 < moving && moving < slowness(&[CHIP, BYSTANDER]));
}

#[test]
fn xylo_tries_converging_and_is_blind_beyond_seven_turns() {
    let pair = [CHIP, (0, 15.0, [0.0, 100.0, 0.0, 0.0]), BYSTANDER];
    assert_near(first_push("xylo:plans=2", &pair).unwrap(), [0.0, 200.0 / 14.0]);
    let meal = |x: f64| first_push("xylo:plans=300", &[CHIP, BYSTANDER, (OIL, 18.0, [x, 0.0, 0.0, 0.0])]);
    assert!(meal(80.0).is_some() && meal(150.0).is_none());
}

#[test]
fn xylos_self_check_holds_against_a_seat_that_waits_and_notices_one_that_pushes() {
    let verdict = |opponent: &str, spots: &[Spot], turns: usize| {
        let mut game = game_on(spots, &["xylo:plans=8,self_check=true", opponent], "engine=substeps");
        play_turns(&mut game, turns);
        let shapes = thinking(&mut game, Detail::Picture).shapes;
        shapes
            .into_iter()
            .find_map(|shape| if let Figure::Text { text, .. } = shape.figure { Some(text) } else { None })
    };
    let lively =
        [(0, 20.0, [0.0, 0.0, 9.0, 7.0]), (1, 1.0, [-398.0, -255.0, 0.0, 0.0]), (OIL, 15.0, [60.0, 0.0, 3.0, 0.0])];
    assert_eq!(verdict("rookie", &lively, 200).unwrap(), "Self-check: no difference for 200 turns");
    let hungry = [CHIP, (1, 30.0, [0.0, 140.0, 0.0, 0.0])];
    assert!(!verdict("rookie", &hungry, 1).unwrap().contains("no difference"));
}

#[test]
fn gamoul_scores_a_collision_by_its_kind_and_its_time() {
    // A chip that is too small to push meets each of these after 4 turns.
    let score = |seat: i32, radius: f64| {
        let spots = [(0, 5.0, [0.0, 0.0, 10.0, 0.0]), BYSTANDER, (seat, radius, [45.0 + radius, 0.0, 0.0, 0.0])];
        (terms("gamoul:fear=0", &spots, "")[0] * 5.0).round()
    };
    assert_eq!(
        [score(OIL, 9.0), score(1, 9.0), score(0, 4.0), score(OIL, 4.0), score(1, 4.0)],
        [-1.0, -1.0, 2.0, 4.0, 8.0]
    );
}

#[test]
fn gamoul_hurries_only_after_an_enemy_and_never_for_a_crumb() {
    let ahead = |seat: i32| {
        first_push("gamoul", &[(0, 20.0, [0.0, 0.0, 10.0, 0.0]), BYSTANDER, (seat, 15.0, [90.0, 0.0, 0.0, 0.0])])
    };
    assert!(ahead(OIL).is_none() && ahead(1).is_some());
    let meal = |radius: f64| first_push("gamoul", &[CHIP, BYSTANDER, (OIL, radius, [60.0, 0.0, 0.0, 0.0])]);
    assert!(meal(5.0).is_none() && meal(6.0).is_some());
}

#[test]
fn each_of_gamouls_refinements_changes_a_decision() {
    let far = vec![CHIP, BYSTANDER, (OIL, 15.0, [250.0, 0.0, 0.0, 0.0])];
    let lurking = vec![CHIP, (1, 30.0, [100.0, 0.0, 0.0, 0.0])];
    let merging = vec![CHIP, BYSTANDER, (OIL, 16.0, [120.0, 0.0, 0.0, 0.0]), (OIL, 15.0, [120.0, -40.0, 0.0, 20.0])];
    let rebound = vec![(0, 20.0, [350.0, 0.0, 20.0, 0.0]), BYSTANDER, (OIL, 30.0, [230.0, 0.0, 0.0, 0.0])];
    for (spots, without, pushes) in [
        (far, "pushes=1", true),
        (lurking, "fear=0", true),
        (merging, "look_ahead=false", false),
        (rebound, "wall_distance=0", true),
    ] {
        let decisions = ["gamoul".into(), format!("gamoul:{without}")].map(|bot| first_push(&bot, &spots).is_some());
        assert_eq!(decisions, [pushes, !pushes], "{without}");
    }
}

#[test]
fn gamouls_step_widens_with_the_crowd() {
    let directions = |options: &str| {
        let mut game = Match::new(setup(&["gamoul:pushes=1", "rookie"], 1, options)).unwrap();
        thinking(&mut game, Detail::Counts).plans / game.table().answer_lines(0).unwrap() - 1
    };
    assert_eq!([directions("chips=1 droplets=0"), directions("chips=5 droplets=45")], [61, 13]);
}
