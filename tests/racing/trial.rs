//! The time trial.

use pitlane::game::Game;
use pitlane::games::racing::trial::{Breeding, Heat, Trial};
use pitlane::games::racing::{League, Options, Racing, Track, World};

fn classic(index: usize) -> Track {
    Racing::generate_map(0, &Options::default(), 2, index as i64)
}

fn evolve(trial: &Trial, breeding: Breeding) -> Vec<Heat> {
    let mut heats = Vec::new();
    trial.evolve(&Breeding { generations: 120, ..breeding }, 1, |heat| heats.push(heat));
    heats
}

#[test]
fn a_random_start_is_bad_and_soon_good() {
    for index in 0..4 {
        let heats = evolve(&Trial::new(&Options::default(), &classic(index)).unwrap(), Breeding::recommended());
        assert!(heats.windows(2).all(|pair| pair[1].best <= pair[0].best));
        assert!(heats[119].best < 0.85 * heats[0].best, "{} to {}", heats[0].best, heats[119].best);
    }
}

#[test]
fn without_mutation_or_crossover_nothing_improves() {
    let mut breeding = Breeding::recommended();
    (breeding.genetics.mutation_rate, breeding.genetics.crossover) = (0.0, 0.0);
    let heats = evolve(&Trial::new(&Options::default(), &classic(0)).unwrap(), breeding);
    assert_eq!(heats[119].best, heats[0].best);
}

#[test]
fn the_best_commands_finish_in_the_time_reported() {
    let options = Options { league: League::Wood, ..Options::default() };
    let trial = Trial::new(&options, &classic(0)).unwrap();
    let heat = evolve(&trial, Breeding::recommended()).pop().unwrap();
    let mut world = World::new(classic(0), League::Wood);
    for command in trial.commands(&heat) {
        world.steer(&[Some(command), None, None, None]);
        world.travel(|_, _| {});
    }
    assert_eq!(world.pods()[0].passed, world.track.finish());
    assert!((world.pods()[0].passed_at / 3.0 - heat.best).abs() < 0.001);
}

#[test]
fn too_long_a_race_is_refused() {
    let checkpoints: Vec<_> = (0..11).map(|index| [index * 1400, index % 2 * 5000]).collect();
    let track = Racing::read_map(&format!(r#"{{"laps": 20, "checkpoints": {checkpoints:?}}}"#)).unwrap();
    let refusal = Trial::new(&Options::default(), &track).err().unwrap().to_string();
    assert!(refusal.contains("at most 200 checkpoints, not 220"), "{refusal}");
}
