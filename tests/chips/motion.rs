//! Pushes, meals, bounces and edges, with values worked out from the rules.

use super::*;
use pitlane::games::chips::{Edges, Engine};
use std::f64::consts::PI;

fn after(options: Options, spots: &[Spot], answer: &str) -> Round {
    let mut round = round(options, spots);
    play(&mut round, &[answer]);
    round
}

fn usual(spots: &[Spot], answer: &str) -> Round {
    after(Options::default(), spots, answer)
}

#[test]
fn a_push_sheds_a_fifteenth_backward() {
    let round = usual(&[(0, 30.0, [0.0, 0.0, 0.0, 10.0]), BYSTANDER], "900 257.5");
    let (chip, droplet) = (entity(&round, 0), entity(&round, 2));
    assert_eq!(format!("{:.7}", chip.radius), "28.9827534", "the fifteenth is a 32-bit float");
    assert_near(chip.body.velocity, [200.0 / 14.0, 10.0]);
    assert_eq!((droplet.owner, format!("{:.7}", droplet.radius)), (None, "7.7459669".into()));
    assert_near(droplet.body.position, [-200.0 - chip.radius + droplet.radius, 10.0]);
    assert_near(droplet.body.velocity, [-200.0, 10.0]);
}

#[test]
fn a_small_chip_or_a_near_target_makes_no_push() {
    for (radius, answer, entities) in [
        (5.0, "0 0", 2),
        (5.0, "not parsed", 2),
        (5.01, "0 257.5", 3),
        (30.0, "400.49 257.5", 2),
        (30.0, "400.5 257.5", 3),
    ] {
        let round = usual(&[(0, radius, [0.0; 4]), BYSTANDER], answer);
        assert_eq!((round.world().entities.len(), round.outcome()), (entities, None), "{radius}: {answer}");
    }
}

#[test]
fn a_droplet_that_rebounds_gives_its_chip_a_double_push() {
    let round = usual(&[(0, 30.0, [-350.0, 0.0, 0.0, 0.0]), BYSTANDER], "900 257.5");
    assert_eq!(round.world().entities.len(), 2);
    assert!((entity(&round, 0).radius - 30.0).abs() < 1e-9);
    assert_near(entity(&round, 0).body.velocity, [400.0 / 15.0, 0.0]);
}

#[test]
fn the_bigger_eats_whoever_owns_them_and_keeps_their_momentum() {
    for (eater, prey) in [(0, OIL), (0, 0), (0, 1), (OIL, 1), (OIL, OIL)] {
        let spectator = (0, 4.0, [390.0, 245.0, 0.0, 0.0]);
        let spots = [spectator, BYSTANDER, (eater, 40.0, [0.0; 4]), (prey, 30.0, [-120.0, 0.0, 100.0, 0.0])];
        let mut round = round(Options::default(), &spots);
        play(&mut round, &[]);
        let [_, _, merged] = round.world().entities[..] else { panic!("{eater} and {prey} did not merge") };
        assert_eq!((merged.owner, (merged.radius * 1e6).round()), (usize::try_from(eater).ok(), 50e6));
        assert_near(merged.body.velocity, [36.0, 0.0]);
        assert_near(merged.body.position, [-70.0 * 0.36 + 18.0, 0.0]);
    }
}

#[test]
fn equals_bounce_and_the_least_difference_eats() {
    let charge = |radius: f64| usual(&[(0, radius, [-110.0, 0.0, 100.0, 0.0]), (1, 30.0, [0.0; 4])], "WAIT");
    let round = charge(30.0);
    assert_near(entity(&round, 0).body.position, [-60.0, 0.0]);
    assert_near(entity(&round, 0).body.velocity, [0.0, 0.0]);
    assert_near(entity(&round, 1).body.position, [50.0, 0.0]);
    assert_eq!(charge(30.0_f64.next_up()).outcome().unwrap().ranks, [0, 1]);
}

#[test]
fn what_two_reach_at_once_is_eaten_twice() {
    let area = |round: &Round| round.world().entities.iter().map(Entity::mass).sum::<f64>();
    // Each is 20 from the small droplet's rim, and closes at 40 a turn.
    let spots = [
        (0, 30.0, [0.0, 0.0, 0.0, 40.0]),
        BYSTANDER,
        (OIL, 31.0, [0.0, 121.0, 0.0, -40.0]),
        (OIL, 10.0, [0.0, 60.0, 0.0, 0.0]),
    ];
    let gained = area(&usual(&spots, "WAIT")) - area(&round(Options::default(), &spots));
    assert!((gained - PI).abs() < 1e-6, "the remnant weighs pi, not {gained}");
}

#[test]
fn each_engine_has_its_own_bounce_off_an_edge() {
    let spots = [(0, 30.0, [0.0, 200.0, 10.0, 110.0]), BYSTANDER];
    // The contest's edge is at 257, which is passed on step 123. The overshoot is lost.
    for (engine, y) in [(Engine::Exact, 227.5 - 82.5), (Engine::Substeps, 227.0 - 377.0 * 0.22)] {
        let chip = entity(&after(Options { engine, ..Options::default() }, &spots, "WAIT"), 0);
        assert_near(chip.body.position, [10.0, y]);
        assert_near(chip.body.velocity, [10.0, -110.0]);
    }
}

#[test]
fn an_eater_that_grows_past_an_edge_is_moved_back() {
    let round = usual(&[(0, 40.0, [359.0, 0.0, 0.0, 0.0]), BYSTANDER, (OIL, 30.0, [359.0, 60.0, 0.0, 0.0])], "WAIT");
    assert_near(entity(&round, 0).body.position, [350.0, 60.0 * 0.36]);
}

#[test]
fn a_deadly_edge_takes_droplets_and_chips_and_whatever_grows_into_it() {
    for engine in [Engine::Exact, Engine::Substeps] {
        let deadly = Options { engine, edges: Edges::Deadly, ..Options::default() };
        let pushed = after(deadly, &[(0, 30.0, [-350.0, 0.0, 0.0, 0.0]), BYSTANDER], "900 257.5");
        assert_eq!(pushed.world().entities.len(), 2);
        assert_near(entity(&pushed, 0).body.velocity, [200.0 / 14.0, 0.0]);

        let slides: &[Spot] = &[(0, 30.0, [360.0, 0.0, 20.0, 0.0]), BYSTANDER];
        let grows: &[Spot] = &[(0, 40.0, [359.0, 0.0, 0.0, 0.0]), BYSTANDER, (OIL, 30.0, [359.0, 60.0, 0.0, 0.0])];
        for spots in [slides, grows] {
            let outcome = after(deadly, spots, "WAIT").outcome().unwrap();
            assert_eq!(
                (outcome.ranks, &*outcome.reasons[0]),
                (vec![1, 0], "lost its last chip over the edge on turn 1")
            );
        }
    }
}
