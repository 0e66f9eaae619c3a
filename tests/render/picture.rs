//! The camera, and scenes as SVG.

use crate::{TRIANGLE, chase, race, scrum};
use pitlane::game::View;
use pitlane::game::scene::{Figure, Ink, Layer, Scene};
use pitlane::games::racing::rules::{CHECKPOINT_RADIUS, FIELD};
use pitlane::games::racing::view::draw_track;
use pitlane::games::racing::{Options, Race};
use pitlane::math::Vec2;
use pitlane::render::{Camera, Look, Theme, svg};
use proptest::prelude::*;
use roxmltree::Document;

/// With every layer on.
fn phone() -> Look {
    Look { camera: Camera::fit(FIELD, 360.0, 230.0), theme: Theme::Dark, hidden: Vec::new() }
}

/// Each text of a well-formed picture, with its baseline and size.
fn texts(scene: &Scene, look: &Look) -> Vec<(String, f64, f64)> {
    let svg = svg(scene, look);
    assert!(!svg.contains("NaN") && !svg.contains("inf"));
    let document = Document::parse(&svg).unwrap();
    let text = |node: roxmltree::Node| {
        let number = |name| node.attribute(name).unwrap().parse().unwrap();
        (node.text().unwrap().into(), number("y"), number("font-size"))
    };
    document.descendants().filter(|node| node.has_tag_name("text")).map(text).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_camera_round_trips(x in -1e5..1e5, y in -1e5..1e5, width in 0.0..4000.0, height in 0.0..4000.0) {
        let (camera, point) = (Camera::fit(FIELD, width, height), Vec2::new(x, y));
        prop_assert!(camera.to_field(camera.to_screen(point)).distance(point) < 1e-6);
    }

    #[test]
    fn checkpoints_in_the_corners_are_in_view(width in 1.0..4000.0, height in 1.0..4000.0) {
        let (camera, rim) = (Camera::fit(FIELD, width, height), Vec2::new(CHECKPOINT_RADIUS, CHECKPOINT_RADIUS));
        let (near, far) = (camera.to_screen(Vec2::ZERO - rim), camera.to_screen(FIELD + rim));
        prop_assert!(near.x > 0.0 && near.y > 0.0 && far.x < width && far.y < height);
    }
}

#[test]
fn every_turn_is_well_formed_and_legible_on_a_phone() {
    let history = scrum();
    for end in 1..=history.len() {
        let texts = texts(&Race::draw(&history[..end], 0.5), &phone());
        assert!(texts.len() >= TRIANGLE.len() && texts.iter().all(|(_, _, size)| *size >= 10.0));
    }
}

#[test]
fn markup_in_a_message_stays_text() {
    let history =
        race(&Options::default(), &TRIANGLE, 1, |race, seat| chase(race, seat, "9 </text><b a='\"'>&lt;\u{1}]]>"));
    let scene = Race::draw(&history, 1.0);
    let count = |look: &Look| texts(&scene, look).iter().filter(|text| text.0 == "</text><b a='\"'>&lt; ]]>").count();
    assert_eq!(count(&phone()), 4);
    assert_eq!(count(&Look { hidden: vec![Layer::Messages], ..phone() }), 0);
}

#[test]
fn labels_on_one_spot_are_stacked_inside_the_picture() {
    let mut scene = Scene::default();
    let at = phone().camera.to_field(Vec2::new(100.0, 225.0));
    for text in ["one", "two", "three"] {
        scene.add(
            Layer::Roles,
            Ink::Text,
            1.0,
            Figure::Text { at, side: Vec2::new(0.0, 1.0), size: 1.0, text: text.into() },
        );
    }
    let baselines: Vec<f64> = texts(&scene, &phone()).iter().map(|(_, y, _)| *y).collect();
    assert_eq!(baselines.len(), 3);
    assert!(baselines[0] < 230.0 && baselines.windows(2).all(|pair| pair[0] - pair[1] >= 10.0));
}

#[test]
fn only_a_point_out_of_view_gets_an_arrow() {
    let arrows = |target| {
        let mut scene = Scene::default();
        scene.add(Layer::Pieces, Ink::Seat(0), 1.0, Figure::Pointer(target));
        svg(&scene, &phone()).matches("<path").count()
    };
    assert_eq!([arrows(FIELD), arrows(FIELD * 2.0)], [0, 1]);
}

#[test]
fn any_draft_of_a_track_can_be_drawn() {
    let numbers = |checkpoints: &[Vec2]| -> Vec<String> {
        texts(&draw_track(checkpoints, Some(1)), &phone()).into_iter().map(|(text, ..)| text).collect()
    };
    assert!(numbers(&[]).is_empty());
    assert_eq!(numbers(&[FIELD]), ["0"]);
    assert_eq!(numbers(&[FIELD, Vec2::ZERO, FIELD]), ["0·2", "1"]);
    assert_eq!(numbers(&[FIELD; 64]), ["0…"]);
}
