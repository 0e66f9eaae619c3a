//! The camera, the handles, and a race that someone has changed.

use super::scrum;
use pitlane::game::handles::Grip;
use pitlane::game::scene::Layer;
use pitlane::game::{Edit, Referee, View};
use pitlane::games::racing::Race;
use pitlane::math::Vec2;
use pitlane::render::{Camera, Framing};

#[test]
fn the_turn_before_an_edit_is_drawn_as_it_was_played() {
    let original = &scrum()[..=20];
    let mut edited = original.to_vec();
    let position = Vec2::new(500.0, 500.0);
    edited[20].edit(&Edit { piece: 1, position, velocity: Vec2::ZERO }).unwrap();
    assert_eq!(Race::draw(&edited, 0.9), Race::draw(original, 0.9));
    assert_eq!(Race::draw(&edited, 1.0).pieces[1], position);
}

#[test]
fn a_ghost_keeps_to_its_own_layer() {
    let history = scrum();
    let mut scene = Race::draw(&history[..=20], 0.5);
    let own = scene.shapes.len();
    scene.add_ghost(Race::draw(&history[..=30], 0.5));
    assert!(scene.shapes.len() > own + 4 && scene.shapes[own..].iter().all(|shape| shape.layer == Layer::Ghost));
}

#[test]
fn a_piece_at_rest_can_be_moved_or_given_a_velocity() {
    let pieces = scrum()[0].pieces();
    let (piece, step) = (&pieces[0], Vec2::new(600.0, 0.0));
    let dragged = |from: Vec2| Grip::at(&pieces, from, 0.0).unwrap().drag(piece, from + step);
    assert_eq!(dragged(piece.position), Edit { piece: 0, position: piece.position + step, velocity: Vec2::ZERO });
    let knob = piece.position + Vec2::new(800.0, 0.0);
    assert_eq!(dragged(knob), Edit { piece: 0, position: piece.position, velocity: step / 2.0 });
    assert_eq!(Grip::at(&pieces, Vec2::ZERO, 100.0), None);
}

#[test]
fn zooming_keeps_the_point_under_the_pointer_and_zooming_out_shows_the_whole_field() {
    let scene = Race::draw(&scrum()[..=20], 0.5);
    let camera = |framing| Camera::framing(&scene, 800.0, 500.0, framing);
    let (whole, pixel) = (Framing::default(), Vec2::new(700.0, 100.0));
    let close = camera(whole).reframe(whole, pixel, pixel, 3.0);
    assert!(camera(close).to_field(pixel).distance(camera(whole).to_field(pixel)) < 1e-6);
    assert_eq!(camera(close).reframe(close, pixel, pixel, 0.01), whole);
    assert_eq!(camera(Framing { follow: Some(2), ..close }).to_screen(scene.pieces[2]), Vec2::new(400.0, 250.0));
}
