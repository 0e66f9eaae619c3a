//! Editing a start, and the map files that come of it.

use pitlane::arena::{Arrangement, Match, Opened, Rearrangement, Setup};
use pitlane::game::{Edit, Piece};
use pitlane::games;
use pitlane::math::Vec2;
use serde_json::Value;

const EDITABLE: [&str; 2] = ["bits", "chips"];

fn rookies(game: &str) -> Match {
    Match::new(Setup::new(game, ["rookie"; 2], 5)).unwrap()
}

/// An editor on a seed's map, its pieces, and the index of one that is nobody's.
fn editor(game: &str) -> (Arrangement, Vec<Piece>, usize) {
    let editor = Arrangement::new(rookies(game).replay().setup.clone()).unwrap();
    let pieces = editor.table().pieces(0);
    let neutral = pieces.iter().position(|piece| piece.seat.is_none()).unwrap();
    (editor, pieces, neutral)
}

#[test]
fn a_game_starts_as_it_was_arranged() {
    for game in EDITABLE {
        let (mut editor, mut pieces, piece) = editor(game);
        let (position, velocity) = (pieces[piece].position.round() + Vec2::new(1.0, 0.0), Vec2::new(3.0, -2.0));
        assert_eq!(editor.change(Rearrangement::Move(Edit { piece, position, velocity }), false), Ok(piece));
        pieces[piece] = Piece { position, velocity, ..pieces[piece] };
        let setup = Setup { map: Some(editor.map().clone()), ..Setup::new(game, ["rookie"; 2], 9) };
        assert_eq!(Match::new(setup).unwrap().table().pieces(0), pieces, "{game}");
    }
}

#[test]
fn a_copy_lies_clear_and_undo_takes_back_a_whole_drag() {
    for game in EDITABLE {
        let (mut editor, _, piece) = editor(game);
        // The map may hold as many as it can.
        editor.change(Rearrangement::Remove(piece), true).unwrap();
        let pieces = editor.table().pieces(0);
        let copy = editor.change(Rearrangement::Copy(piece), false).unwrap();
        let (twin, copied) = (editor.table().pieces(0)[copy], editor.map().clone());
        assert_eq!((twin.noun, twin.radius), (pieces[piece].noun, pieces[piece].radius));
        assert!(pieces.iter().all(|other| other.position.distance(twin.position) > other.radius + twin.radius));
        for step in 1..4 {
            let edit = Edit { piece: copy, position: twin.position, velocity: Vec2::new(step.into(), 0.0) };
            editor.change(Rearrangement::Move(edit), step > 1).unwrap();
        }
        editor.undo();
        assert_eq!(editor.map(), &copied, "{game}");
        editor.change(Rearrangement::Remove(copy), false).unwrap();
        assert_eq!((editor.table().pieces(0), editor.history()), (pieces, (true, false)), "{game}");
    }
}

#[test]
fn a_refused_change_leaves_the_start_alone() {
    for game in EDITABLE {
        let (mut editor, pieces, piece) = editor(game);
        let nowhere = Edit { piece, position: Vec2::new(f64::NAN, 0.0), velocity: Vec2::ZERO };
        let changes = [Rearrangement::Move(nowhere), Rearrangement::Resize(piece, -1.0), Rearrangement::Remove(999)];
        for change in changes {
            assert!(editor.change(change, false).is_err(), "{game} took {change:?}");
        }
        assert_eq!((editor.table().pieces(0), editor.history()), (pieces, (false, false)), "{game}");
    }
}

fn with_numbers_as_text(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(with_numbers_as_text).collect(),
        Value::Object(fields) => fields.iter().map(|(key, value)| (key, with_numbers_as_text(value))).collect(),
        number => format!("{:?}", number.as_f64().unwrap()).into(),
    }
}

#[test]
fn a_map_as_people_save_it_reads_the_same_and_finds_its_game() {
    for game in games::all() {
        let played = rookies(game.id);
        let map = played.replay().setup.map.clone().unwrap();
        let pretty = serde_json::to_string_pretty(&map).unwrap();
        let key = map.as_object().unwrap().keys().next().unwrap();
        let saved = [
            format!("\u{feff}{}\r\n\r\n", pretty.replace('\n', "\r\n")),
            format!("# My map\n```json\n{pretty}\n```\n"),
            pretty.replace(key, &key.to_uppercase()),
            with_numbers_as_text(&map).to_string(),
        ];
        for (text, shown) in saved.iter().flat_map(|text| games::all().iter().map(move |shown| (text, shown))) {
            let is_same =
                matches!(Opened::read(text, shown), Ok(Opened::Map(id, read)) if id == game.id && read == map);
            assert!(is_same, "with {} shown: {text}", shown.id);
        }
        assert_eq!(game.read_map(&played.replay().to_json()), Ok(map));
        let refusal = game.read_map(&pretty[..pretty.len() / 2]).unwrap_err().to_string();
        assert!(refusal.contains("cut short"), "{refusal}");
    }
}
