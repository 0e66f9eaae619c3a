//! The referee against recorded games.

use crate::recorded;
use pitlane::game::Protocol;
use pitlane::game::{Game, Referee};
use pitlane::games::racing::{League, Options, Pod, Racing, TrackDraft, World};
use pitlane::math::Vec2;
use pitlane::physics::Body;
use serde::Deserialize;

fn motion_and_next(pod: &Pod, world: &World) -> [f64; 5] {
    let Body { position, velocity } = pod.body;
    [position.x, position.y, velocity.x, velocity.y, world.track.next_index(pod.passed) as f64]
}

#[test]
fn every_turn_of_every_trace_is_reproduced() {
    for trace in recorded::traces().unwrap_or_default() {
        let mut race = trace.start;
        for (index, turn) in trace.turns.iter().enumerate() {
            let place = format!("{}, turn {}", trace.name, index + 1);
            for (seat, recorded) in turn.inputs.iter().enumerate() {
                let opening = if index == 0 { race.opening(seat).to_string() } else { String::new() };
                let input = opening + &race.observe(seat).expect(&place).to_string();
                assert_eq!(input, recorded.join("\n") + "\n", "{place}");
            }
            turn.play(&mut race);
            for (pod, [x, y, vx, vy, degrees, next]) in race.world().pods().iter().zip(turn.after) {
                assert_eq!(motion_and_next(pod, race.world()), [x, y, vx, vy, next], "{place}");
                let off = (pod.heading.map_or(-1.0, f64::to_degrees) - degrees + 180.0).rem_euclid(360.0) - 180.0;
                assert!(off.abs() < 1e-6, "{place}: the heading is {off} degrees off");
            }
        }
    }
}

#[derive(Deserialize)]
struct SingleTurn {
    title: String,
    checkpoints: Vec<[i32; 2]>,
    before: [[f64; 6]; 4],
    engine_off: Vec<usize>,
    commands: [String; 4],
    after: [[f64; 6]; 4],
}

#[test]
fn single_real_turns_are_reproduced_to_the_last_bit() {
    let Some(folder) = recorded::folder() else { return };
    let cases: Vec<SingleTurn> =
        serde_json::from_slice(&std::fs::read(folder.join("real/single-turns.json")).unwrap()).unwrap();
    assert_eq!(cases.len(), 2);
    for case in cases {
        let track = TrackDraft { laps: 3.0, checkpoints: case.checkpoints.into_iter().map(Vec2::from).collect() };
        let mut world = World::new(track.check().unwrap(), League::Legend);
        for (index, (pod, [x, y, vx, vy, heading, next])) in world.pods_mut().iter_mut().zip(case.before).enumerate() {
            pod.body = Body { position: Vec2::new(x, y), velocity: Vec2::new(vx, vy) };
            pod.heading = Some(heading);
            pod.passed = next as usize + 3;
            pod.engine_off = case.engine_off.contains(&index).into();
        }
        world.steer(
            &case
                .commands
                .map(|line| Some(Racing::read_answer(&Options::default(), &format!("{line}\n{line}")).unwrap().0[0])),
        );
        world.travel(|_, _| {});
        for (pod, [x, y, vx, vy, heading, next]) in world.pods().iter().zip(case.after) {
            assert_eq!(motion_and_next(pod, &world), [x, y, vx, vy, next], "{}", case.title);
            assert_eq!(pod.heading, Some(heading), "{}", case.title);
        }
    }
}

#[test]
fn every_real_map_is_one_that_we_could_draw() {
    let Some(folder) = recorded::folder() else { return };
    let drawn: Vec<_> = (0..2000).map(|seed| Racing::generate_map(0, &Options::default(), 2, seed)).collect();
    let maps = std::fs::read_to_string(folder.join("real/maps.txt")).unwrap();
    assert_eq!(maps.lines().count(), 58);
    for line in maps.lines() {
        let real: Vec<f64> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        let is_alike = |checkpoints: &[Vec2]| {
            let ours: Vec<f64> = checkpoints.iter().flat_map(|point| [point.x, point.y]).collect();
            ours.len() == real.len() && ours.iter().zip(&real).all(|(ours, real)| (ours - real).abs() <= 60.0)
        };
        assert!(drawn.iter().any(|track| is_alike(track.checkpoints())), "{line}");
    }
}
