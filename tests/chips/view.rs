//! The picture, and the numbers beside it.

use super::*;
use pitlane::game::scene::{Figure, Ink, Layer, Scene};
use pitlane::game::{Edit, View};
use pitlane::games::chips::Edges;

/// The first seat's first chip is eaten half way through the first turn, while its second pushes.
fn capture() -> Vec<Round> {
    let spots = [
        (0, 30.0, [-120.0, 0.0, 100.0, 0.0]),
        (0, 20.0, [0.0, -200.0, 0.0, 0.0]),
        (1, 40.0, [0.0; 4]),
        (OIL, 10.0, [300.0, 200.0, 0.0, 0.0]),
    ];
    let mut history = vec![round(Options::default(), &spots); 2];
    play(&mut history[1], &["WAIT\n900 57.5 and a message that runs on"]);
    history
}

fn hit_circles(scene: &Scene) -> Vec<(Vec2, f64)> {
    let rings = scene.shapes.iter().filter(|shape| shape.layer == Layer::HitCircles);
    rings
        .filter_map(
            |shape| if let Figure::Ring { centre, radius, .. } = shape.figure { Some((centre, radius)) } else { None },
        )
        .collect()
}

#[test]
fn a_turn_is_drawn_as_it_happens() {
    let history = capture();
    let [before, after] = [0.25, 0.75].map(|fraction| hit_circles(&Round::draw(&history, fraction)));
    assert_eq!((before.len(), after.len()), (5, 4));
    assert_near(before[0].0, [305.0, 257.5]);
    assert_near(after[1].0, [400.0 - 70.0 * 0.36 + 9.0, 257.5]);
    let is_message = |figure: &Figure| matches!(figure, Figure::Text { text, .. } if text == "and a message that r");
    assert!(
        Round::draw(&history, 0.5)
            .shapes
            .iter()
            .any(|shape| shape.layer == Layer::Messages && is_message(&shape.figure))
    );
}

#[test]
fn the_picture_runs_into_each_state_with_no_jump() {
    for options in ["", "engine=substeps", "edges=deadly"] {
        let mut game = Match::new(setup(&["gamoul"; 3], 6, options)).unwrap();
        play_turns(&mut game, 12);
        for turn in 1..=game.turns() {
            let [nearly, end] = [1e-9, 0.0].map(|early| game.table().draw(turn as f64 - early));
            assert_eq!(hit_circles(&nearly).len(), hit_circles(&end).len(), "{options}, turn {turn}");
            for (early, exact) in hit_circles(&nearly).into_iter().zip(hit_circles(&end)) {
                assert!(early.0.distance(exact.0) < 1.0 && early.1 == exact.1, "{options}, turn {turn}");
            }
            let pieces = game.table().pieces(turn);
            assert!(end.pieces.iter().zip(pieces).all(|(drawn, piece)| drawn.distance(piece.position) < 1e-9));
        }
    }
}

#[test]
fn chips_keep_their_index_when_one_is_eaten() {
    let mut round = capture().remove(1);
    let pieces: Vec<_> = round.pieces().iter().map(|piece| (piece.noun, piece.seat, piece.radius > 0.0)).collect();
    let droplet = ("droplet", None, true);
    assert_eq!(pieces, [("chip", None, false), ("chip", Some(0), true), ("chip", Some(1), true), droplet, droplet]);
    assert!(round.edit(&Edit { piece: 0, position: Vec2::ZERO, velocity: Vec2::ZERO }).is_err());
}

#[test]
fn deadly_edges_look_it() {
    let warns = |edges| {
        let history = [round(Options { edges, ..Options::default() }, &[(0, 20.0, [0.0; 4]), BYSTANDER])];
        Round::draw(&history, 1.0).shapes.iter().any(|shape| shape.layer == Layer::Map && shape.ink == Ink::Flame)
    };
    assert!(warns(Edges::Deadly) && !warns(Edges::Bounce));
}

#[test]
fn events_and_standings_tell_the_turn() {
    let mut history = capture();
    let events: Vec<_> =
        Round::events(&history).iter().map(|event| (event.kind.label, event.seat, event.time)).collect();
    assert_eq!(events, [("Push", Some(0), 0.0), ("Chip lost", Some(0), 0.5)]);
    let standings: Vec<_> =
        Round::standings(&history).into_iter().map(|standing| (standing.rank, standing.text)).collect();
    assert_eq!(standings, [(1, "12% of the mass · 1 chip".into()), (0, "83% of the mass · 1 chip".into())]);
    assert_eq!(Round::lead(&history[..1]).round(), -10.0);

    assert_eq!(Round::pace(&history, 1, 0), None);
    history.extend(vec![history[1].clone(); 10]);
    assert_eq!(Round::pace(&history, 1, 1).unwrap().value.round(), 83.0);
}
