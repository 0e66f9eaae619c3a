//! Dealt maps, map files, and editing a start.

use super::*;
use pitlane::game::{Game, Piece};
use pitlane::games::chips::{Chips, Symmetry};

fn deal(chips: usize, droplets: u8, radius: usize, symmetric: Symmetry, seats: usize, seed: i64) -> Map {
    let options =
        Options { chips: Some(chips), droplets: Some(droplets), radius: Some(radius), symmetric, ..Options::default() };
    Chips::generate_map(0, &options, seats, seed)
}

#[test]
fn a_seed_deals_codingames_map() {
    let map = deal(4, 11, 21, Symmetry::Never, 2, 1);
    assert_eq!(map.entities().len(), 19);
    assert_eq!(map.entities()[0].body.position, Vec2::new(-221.55215028723447, -79.12483253115121));
    // This one is dealt at the second attempt.
    assert_eq!(deal(5, 45, 25, Symmetry::Auto, 4, 103).entities()[0].id, 16);
}

#[test]
fn a_symmetric_map_is_the_same_turned_half_round() {
    for seats in 2..=4 {
        let map = deal(3, 9, 20, Symmetry::Always, seats, 7);
        for entity in map.entities() {
            let is_image = |other: &Entity| {
                let sums = [other.body.position + entity.body.position, other.body.velocity + entity.body.velocity];
                sums == [Vec2::ZERO; 2] && other.radius == entity.radius
            };
            assert!(map.entities().iter().any(is_image), "{seats} seats: {entity:?}");
        }
    }
}

#[test]
fn any_options_deal_a_map_that_its_file_gives_back() {
    for seed in 0..240 {
        let (seats, symmetric) = (2 + seed % 3, [Symmetry::Always, Symmetry::Never][seed / 3 % 2]);
        let (chips, droplets, radius) = ([1, 8][seed / 6 % 2], [0, 100][seed / 12 % 2], [1, 40][seed / 24 % 2]);
        let map = deal(chips, droplets, radius, symmetric, seats, seed as i64);
        assert_eq!((map.seats(), Map::read(&json!(map).to_string())), (seats, Ok(map)));
    }
}

#[test]
fn no_droplets_is_not_the_same_as_auto() {
    let count = |options| Match::new(setup(&["rookie"; 2], 1, options)).unwrap().table().pieces(0).len();
    assert!(count("chips=1 droplets=0") == 2 && count("chips=1 droplets=auto") > 2);
}

#[test]
fn a_refusal_names_the_cause() {
    let with = |spots: &[Spot]| map(&[&[(0, 20.0, [0.0; 4]), BYSTANDER], spots].concat()).to_string();
    for (file, cause) in [
        (with(&[(OIL, 0.0, [0.0; 4])]), "droplet 1: its radius must be from 1 to 240, not 0"),
        (with(&[(1, 20.0, [700.0, 300.0, 0.0, 0.0])]), "chip 3: it sticks out of the table"),
        (with(&[(OIL, 9.0, [0.0, 0.0, 400.0, 400.0])]), "its speed can be up to 500"),
        (with(&[(4, 9.0, [0.0; 4])]), "its seat must be from 0 to 3, not 4"),
        (with(&[(3, 9.0, [0.0; 4])]), "no chip has \"seat\": 2"),
        (with(&[(0, 9.0, [0.0; 4]); 8]), "up to 8 chips, not 9"),
        (with(&[(OIL, 9.0, [0.0; 4]); 101]), "up to 100 droplets, not 101"),
        (with(&[(OIL, 170.0, [0.0; 4]); 2]), "only 240 fits the table"),
        (with(&[]).replace("radius", "size"), "unknown field `size`"),
        (with(&[]).replace("\"seat\":1,", ""), "chip 2 has no \"seat\""),
        (r#"{"chips": []}"#.into(), "no chip has \"seat\": 0"),
    ] {
        let refusal = Map::read(&file).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    let refusal = Chips::start(&Options::default(), &Map::read(&with(&[])).unwrap(), 3).unwrap_err();
    assert_eq!(refusal.to_string(), "this map has chips for 2 seats, not 3");
}

#[test]
fn arranging_changes_only_what_was_touched() {
    let map = deal(1, 5, 20, Symmetry::Never, 3, 4);
    let pieces = Round::new(&Options::default(), &map).pieces();
    assert_eq!(Chips::arrange(&map, &pieces), Ok(map.clone()));

    let copy = Piece { position: Vec2::new(900.0, 100.0), radius: 33.0, ..pieces[0] };
    let arranged = Chips::arrange(&map, &[&pieces[..1], &[copy], &pieces[1..]].concat()).unwrap();
    let shown = Round::new(&Options::default(), &arranged).pieces();
    assert_near(shown[1].position, [767.0, 100.0]);
    assert_eq!((shown[1].seat, shown[1].radius, &shown[2..]), (Some(0), 33.0, &pieces[1..]));

    let refusal = Chips::arrange(&map, &[&pieces[..2], &pieces[3..]].concat()).unwrap_err();
    assert_eq!(refusal.to_string(), "player 3 must keep at least one chip");
}
