//! What the scene of a race holds.

use crate::{TRIANGLE, chase, race, scrum};
use pitlane::game::scene::{Figure, Ink, Layer, Scene, Shape};
use pitlane::game::{Thinking, View};
use pitlane::games::racing::{League, Options, Race};
use pitlane::math::Vec2;

/// Where the pods are drawn: the dots in the middle of their hit circles.
fn centres(history: &[Race], fraction: f64) -> Vec<Vec2> {
    let dot = |shape: Shape| match shape.figure {
        Figure::Disc { centre, .. } if shape.layer == Layer::HitCircles => Some(centre),
        _ => None,
    };
    Race::draw(history, fraction).shapes.into_iter().filter_map(dot).collect()
}

fn texts(history: &[Race], layer: Layer) -> Vec<String> {
    let text = |shape: Shape| match shape.figure {
        Figure::Text { text, .. } if shape.layer == layer => Some(text),
        _ => None,
    };
    Race::draw(history, 1.0).shapes.into_iter().filter_map(text).collect()
}

#[test]
fn pods_move_continuously_from_state_to_state() {
    const STEPS: u32 = 20;
    let history = scrum();
    let positions = |turn: usize| history[turn].world().pods().iter().map(|pod| pod.body.position).collect::<Vec<_>>();
    for turn in 1..history.len() {
        let path: Vec<_> =
            (0..=STEPS).map(|step| centres(&history[..=turn], f64::from(step) / f64::from(STEPS))).collect();
        assert_eq!((&path[0], &path[STEPS as usize]), (&positions(turn - 1), &positions(turn)));
        for (from, to) in path.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1])) {
            assert!(from.distance(*to) < 2000.0 / f64::from(STEPS), "a jump on turn {turn}");
        }
    }
}

#[test]
fn pods_are_drawn_touching_at_each_contact() {
    let history = scrum();
    let mut contacts = 0;
    for turn in 1..history.len() {
        let mut world = history[turn - 1].world().clone();
        world.steer(history[turn].played());
        world.travel(|contact, pods| {
            if contact.time > 0.0 {
                let drawn = centres(&history[..=turn], contact.time);
                assert!(contact.pods.iter().all(|pod| drawn[*pod].distance(pods[*pod].body.position) < 1.0));
                contacts += 1;
            }
        });
    }
    assert!(contacts > 10);
}

#[test]
fn a_picture_needs_only_the_recent_past() {
    let history = scrum();
    assert_eq!(Race::draw(&history[..100], 0.5), Race::draw(&history[80..100], 0.5));
}

#[test]
fn roles_are_labelled_only_in_teams_of_two() {
    let labels = |league| {
        let history =
            race(&Options { league, ..Options::default() }, &TRIANGLE, 5, |race, seat| chase(race, seat, "100"));
        let mut labels = texts(&history, Layer::Roles);
        labels.sort();
        labels
    };
    assert_eq!(labels(League::Gold), ["blocker", "blocker", "runner", "runner"]);
    assert!(labels(League::Silver).is_empty());
}

#[test]
fn a_message_shows_for_its_turn_and_is_cut_when_long() {
    let history = race(&Options::default(), &TRIANGLE, 2, |race, seat| match (race.world().turn, seat) {
        (0, 0) => format!(" 0  0\t50  out of  my way \n0 0 BOOST {}\n", "é".repeat(500)),
        _ => chase(race, seat, "50 "),
    });
    assert_eq!(texts(&history[..2], Layer::Messages), ["out of  my way".into(), "é".repeat(40) + "…"]);
    assert!(texts(&history, Layer::Messages).is_empty());
}

#[test]
fn thinking_takes_the_colours_of_its_seat() {
    let shape = |ink| Shape { layer: Layer::Plans, ink, opacity: 0.5, figure: Figure::Pointer(Vec2::ZERO) };
    let thinking = Thinking { shapes: [Ink::Own, Ink::Opponent, Ink::Text].map(shape).into(), ..Thinking::default() };
    let mut scene = Scene::default();
    scene.add_thinking(1, 2, &thinking, 0.5);
    let added: Vec<_> = scene.shapes.iter().map(|shape| (shape.ink, shape.opacity)).collect();
    assert_eq!(added, [(Ink::Seat(1), 0.25), (Ink::Seat(0), 0.25), (Ink::Text, 0.25)]);
}
