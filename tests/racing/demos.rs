//! The guide's figures, and what its text says of them.

use pitlane::game::scene::Figure;
use pitlane::games::racing::demos::Demo;
use pitlane::games::racing::rules::{CHECKPOINT_RADIUS, CONTACT_DISTANCE, POD_RADIUS};
use pitlane::math::Vec2;
use proptest::prelude::*;

const NAMES: [&str; 4] = ["movement", "bounce", "turn", "evolution"];
const HEAD_ON: &str = "a=1000/2000 a_velocity=500/0 b=3800/2000 b_velocity=0/0";

fn demo(name: &str, options: &str) -> Demo {
    let mut demo = Demo::new(name, 1).unwrap();
    for (key, value) in options.split_whitespace().map(|option| option.split_once('=').unwrap()) {
        demo.set(key, value).unwrap();
    }
    demo
}

fn end(demo: &Demo) -> f64 {
    *demo.timeline().stops.last().unwrap()
}

/// Where the picture has its pods.
fn pods(demo: &Demo, time: f64) -> Vec<Vec2> {
    let centre = |figure| if let Figure::Pointer(centre) = figure { Some(centre) } else { None };
    demo.draw(time).shapes.into_iter().filter_map(|shape| centre(shape.figure)).collect()
}

#[test]
fn a_turn_is_rotation_thrust_motion_and_friction() {
    let flight = demo("movement", "pod=1000/2000 pod_velocity=300/0 target=7000/2000 thrust=100");
    assert_eq!(pods(&flight, 2.0), [Vec2::new(1000.0, 2000.0)]);
    assert_eq!(pods(&flight, 3.0), [Vec2::new(1400.0, 2000.0)]);
    assert!(flight.narrate(4.0).text.contains("400 becomes 340"));
    assert_eq!(pods(&flight, 8.0), [Vec2::new(1840.0, 2000.0)]);
}

#[test]
fn allowing_for_drift_hits_the_target() {
    let miss = |options| {
        let flight = demo("movement", options);
        let target = flight.handles()[2].at;
        let distances =
            (0..10 * end(&flight) as usize).map(|tick| (pods(&flight, tick as f64 / 10.0)[0] - target).length());
        distances.fold(f64::INFINITY, f64::min)
    };
    assert!(miss("") > CHECKPOINT_RADIUS, "{}", miss(""));
    assert!(miss("drift=3") < POD_RADIUS, "{}", miss("drift=3"));
}

#[test]
fn equal_pods_swap_velocities_and_a_heavy_one_ploughs_on() {
    let equal = demo("bounce", HEAD_ON);
    assert_eq!(equal.timeline().stops, [0.0, 4.0, 7.0]);
    assert_eq!(equal.narrate(4.0).text, "An impulse of 500 takes A from 500 to 0, and B from 0 to 500.");
    let heavy = demo("bounce", &format!("{HEAD_ON} mass_a=10"));
    assert_eq!(heavy.narrate(4.0).text, "An impulse of 909 takes A from 500 to 409, and B from 0 to 909.");
}

#[test]
fn a_gentle_touch_gets_the_minimum_and_a_miss_gets_nothing() {
    let gentle = demo("bounce", &format!("{HEAD_ON} b=2000/2000 a_velocity=100/0"));
    assert!(gentle.narrate(0.0).text.starts_with("An impulse of 170, raised by the minimum"));
    assert_eq!(demo("bounce", &format!("{HEAD_ON} b=3800/2801")).narrate(0.0).title, "No contact");
}

#[test]
fn the_crowded_turn_has_every_kind_of_event_and_no_overlap() {
    let story = |turn: &Demo| turn.timeline().stops.iter().map(|&stop| turn.narrate(stop).text).collect::<String>();
    let turn = demo("turn", "");
    assert!(["hits a wall", "hits a pole"].iter().all(|event| story(&turn).contains(event)));
    let bare = story(&demo("turn", "walls=false poles=false"));
    assert!(bare.contains("hits") && !bare.contains("hits a "), "{bare}");
    for balls in (0..=100).map(|tick| pods(&turn, f64::from(tick) / 100.0)) {
        for (index, &ball) in balls.iter().enumerate() {
            assert!(balls[..index].iter().all(|&other| (ball - other).length() > CONTACT_DISTANCE - 0.01));
            assert!((399.9..7600.1).contains(&ball.x) && (399.9..4100.1).contains(&ball.y));
        }
    }
}

#[test]
fn evolution_improves_only_by_mutation() {
    let best = demo("evolution", "").timeline().best;
    assert!(best.is_sorted() && best[0] < best[best.len() - 1]);
    let frozen = demo("evolution", "mutation_rate=0").timeline().best;
    assert!(frozen.iter().all(|score| *score == frozen[0]));
}

#[test]
fn a_shrinking_amplitude_beats_a_large_one_and_a_small_one() {
    let [shrinking, large, small] = [(1.0, 0.05), (1.0, 1.0), (0.05, 0.05)].map(|(first, last)| {
        let options = format!("mutation_rate=1 depth=14 amplitude_first={first} amplitude_last={last}");
        *demo("evolution", &options).timeline().typical.last().unwrap()
    });
    assert!(shrinking > large && shrinking > small, "{shrinking}, {large}, {small}");
}

#[test]
fn a_refusal_names_the_fault_and_changes_nothing() {
    assert!(Demo::new("orbit", 1).err().unwrap().to_string().contains("bounce"));
    let mut bounce = demo("bounce", "");
    for (key, value) in [("mass_a", "0"), ("a", "12"), ("a", "1/2/3"), ("spin", "1")] {
        assert!(bounce.set(key, value).unwrap_err().to_string().contains(key));
    }
    assert!(bounce.changes().is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    /// Which is what "Copy embed" relies on.
    #[test]
    fn any_arrangement_plays_and_its_changes_rebuild_it(
        name in prop::sample::select(&NAMES[..]),
        drags in prop::collection::vec((any::<prop::sample::Index>(), -2000.0..10_000.0, -2000.0..6000.0), 1..8),
    ) {
        let mut dragged = demo(name, "");
        for (handle, x, y) in drags {
            dragged.drag(handle.index(dragged.handles().len()), Vec2::new(x, y));
        }
        let copy = demo(name, &dragged.changes().join(" "));
        prop_assert_eq!(copy.handles(), dragged.handles());
        prop_assert_eq!(copy.timeline(), dragged.timeline());
        prop_assert!(pods(&copy, end(&copy)).iter().all(|pod| pod.length().is_finite()));
    }
}
