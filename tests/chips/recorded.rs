//! What the recorded games hold beyond the protocol: exact maps, and the viewer's frames of a real game.

use super::*;
use pitlane::games::chips::rules::CENTRE;

fn start(trace: &traces::Trace) -> Round {
    let game = Match::new(trace.setup()).unwrap();
    let map = game.replay().setup.map.as_ref().unwrap().to_string();
    Round::new(&Options::default(), &Map::read(&map).unwrap())
}

fn owner(entity: &Entity) -> f64 {
    entity.owner.map_or(-1.0, |seat| seat as f64)
}

#[test]
fn every_recorded_map_is_dealt_from_its_seed() {
    for trace in traces::read("chips").iter().flatten() {
        let recorded: Vec<[f64; 7]> = serde_json::from_value(trace.header["initial_exact"].clone()).unwrap();
        let round = start(trace);
        assert_eq!(round.world().entities.len(), recorded.len(), "{}", trace.name);
        for (entity, [exact @ .., vx, vy]) in round.world().entities.iter().zip(recorded) {
            let Vec2 { x, y } = entity.body.position;
            assert_eq!([entity.id as f64, owner(entity), entity.radius, x, y], exact, "{}", trace.name);
            // A velocity comes of a sine, whose last bit differs between libraries.
            assert!(entity.body.velocity.distance(Vec2::new(vx, vy)) < 1e-14, "{}", trace.name);
        }
    }
}

#[test]
fn the_real_game_is_reproduced_to_its_two_decimals() {
    let Some(traces) = traces::read("chips") else { return };
    let trace = traces.iter().find(|trace| trace.header["origin"] == "real").unwrap();
    let mut round = start(trace);
    for (index, turn) in trace.turns.iter().enumerate() {
        (0..2).for_each(|seat| round.submit(seat, &turn.reply(seat).unwrap()));
        round.advance();
        let line = |entity: &Entity| {
            let Vec2 { x, y } = entity.body.position + CENTRE;
            format!("{} {} {:.2} {x:.2} {y:.2}", entity.id, owner(entity), entity.radius)
        };
        let frame: Vec<String> = round.world().entities.iter().map(line).collect();
        assert_eq!(json!(frame), turn.0["view_after"], "turn {}", index + 1);
    }
    assert_eq!(json!(round.outcome().unwrap().scores), trace.header["scores"]);
}
