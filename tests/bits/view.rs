//! The scene, and the numbers beside it.

use crate::support::*;
use pitlane::arena::Setup;
use pitlane::game::scene::{Figure, Ink, Layer, Scene};
use pitlane::game::{Referee, Reply, View};
use pitlane::games::bits::{Bout, World};
use pitlane::math::Vec2;

/// The states of a game in which the first seat gives these answers.
fn history(world: World, answers: &[&str]) -> Vec<Bout> {
    let mut history = vec![Bout::new(world)];
    for answer in answers {
        let mut bout = history[history.len() - 1].clone();
        bout.submit(0, &Reply::Answer(format!("{answer}\nMOVE 0 0 0\n")));
        bout.advance();
        history.push(bout);
    }
    history
}

fn texts(scene: &Scene, layer: Layer) -> Vec<&str> {
    let shapes = scene.shapes.iter().filter(|shape| shape.layer == layer);
    shapes
        .filter_map(|shape| if let Figure::Text { text, .. } = &shape.figure { Some(text.as_str()) } else { None })
        .collect()
}

#[test]
fn a_body_follows_its_bounce_within_a_turn_and_vanishes_in_the_goal() {
    let history = history(field("[[8000, 350, 0, -400], [15500, 3750, 1000, 0], [8000, 7000]]"), &["MOVE 0 0 0"]);
    assert_eq!([0.25, 0.5, 0.75].map(|time| Bout::draw(&history, time).pieces[4].y), [250.0, 150.0, 250.0]);
    assert_eq!([0.4, 0.6].map(|time| texts(&Bout::draw(&history, time), Layer::Positions).len()), [7, 6]);
}

#[test]
fn a_spell_shows_while_it_acts_and_a_long_message_is_cut() {
    let mut world = field("[[5000, 5250]]");
    world.magic = [20, 0];
    let history = history(world, &["FLIPENDO 4 abcdefghijklmnopqrstuvwxyz123", "MOVE 0 0 0"]);
    let [casting, acting] = [2, 3].map(|states| Bout::draw(&history[..states], 0.5));
    assert_eq!(texts(&casting, Layer::Messages), ["abcdefghijklmnopqrstuvwxyz..."]);
    assert_eq!((texts(&casting, Layer::Roles), texts(&acting, Layer::Roles)), (vec![], vec!["Flipendo"]));
    assert_eq!(Bout::events(&history[..2]).iter().map(|event| event.kind.label).collect::<Vec<_>>(), ["Flipendo"]);
}

#[test]
fn a_goal_shows_in_the_events_standings_lead_and_pace() {
    let history = history(field("[[14250, 3750, 1200, 0], [8000, 500], [8000, 7000]]"), &["MOVE 0 0 0"; 4]);
    let [goal] = Bout::events(&history[..3])[..] else { panic!("one event was expected") };
    assert_eq!((goal.kind.label, goal.seat, goal.time), ("Goal", Some(0), 1.0 + 550.0 / 900.0));
    let standings: Vec<_> = Bout::standings(&history).into_iter().map(|seat| (seat.rank, seat.text)).collect();
    assert_eq!(standings, [(0, "1/2 goals · 4 magic".into()), (1, "0/2 goals · 4 magic".into())]);
    assert_eq!(Bout::lead(&history), 1.0);
    let pace = |seat: usize, since: usize| Bout::pace(&history, seat, since).map(|pace| pace.value);
    assert_eq!([pace(0, 0), pace(0, 1), pace(0, 2), pace(1, 0), pace(0, 9)], [Some(4.0), Some(3.0), None, None, None]);
}

#[test]
fn a_game_uses_every_layer_of_its_own_and_ends_each_turn_where_the_referee_does() {
    let game = played_out(Setup::new("bits", ["rookie"; 2], 1));
    let scenes: Vec<_> = (0..=game.turns()).map(|turn| game.table().draw(turn as f64)).collect();
    for (turn, scene) in scenes.iter().enumerate() {
        assert_eq!(scene.pieces, game.table().pieces(turn).iter().map(|piece| piece.position).collect::<Vec<Vec2>>());
    }
    let is_used = |layer: Layer| scenes.iter().flat_map(|scene| &scene.shapes).any(|shape| shape.layer == layer);
    for layer in [Layer::Trails, Layer::Thrust, Layer::Targets, Layer::Velocities, Layer::HitCircles, Layer::Contacts] {
        assert!(is_used(layer), "{layer:?}");
    }
}

#[test]
fn a_ghost_has_its_snaffles() {
    let (mut scene, ghost) = (Scene::default(), Bout::draw(&history(field("[[8000, 500]]"), &[]), 1.0));
    scene.add_ghost(ghost);
    let is_snaffle =
        |figure: &Figure| matches!(figure, Figure::Ring { centre, .. } if *centre == Vec2::new(8000.0, 500.0));
    assert!(scene.shapes.iter().any(|shape| shape.ink == Ink::Muted && is_snaffle(&shape.figure)));
}
