//! Presets, and the lap time of a bot alone.

use pitlane::arena::{Setup, solo_pace};
use pitlane::games;

fn mean_lap(seat: &str, opponent: &str) -> f64 {
    let game = games::find("racing").unwrap();
    let map = game.generate_map("classic-6", &game.options, 2, 0).unwrap();
    let setup = |seed| Setup { map: Some(map.clone()), ..Setup::new("racing", [seat, opponent], seed) };
    (0..32).map(|seed| solo_pace(setup(seed)).unwrap().unwrap().value).sum::<f64>() / 32.0
}

#[test]
fn a_lap_alone_depends_on_each_featured_parameter_and_not_on_the_opponent() {
    let usual = mean_lap("magus:plans=100", "jeff06");
    assert_eq!(usual, mean_lap("magus:plans=100", "rookie"));
    for s in [
        "plans=16",
        "plans=320",
        "plans=1000",
        "plans=5000",
        "plans=100,depth=1",
        "plans=100,depth=3",
        "plans=100,depth=12",
        "plans=100,mutation_rate=0",
        "plans=100,mutation_rate=0.5",
        "plans=100,mutation_rate=1",
    ] {
        println!("{s} {} vs {usual}", mean_lap(&format!("magus:{s}"), "rookie"));
    }
    for worse in ["magus:plans=16", "magus:plans=100,depth=1", "magus:plans=100,mutation_rate=0"] {
        assert!(mean_lap(worse, "jeff06") > usual + 1.0, "{worse}");
    }
}

#[test]
fn every_preset_changes_its_bot() {
    let bots = &games::find("racing").unwrap().bots;
    assert_eq!(bots[0].presets.len(), 3);
    for bot in bots {
        for preset in bot.presets {
            let mut settings = bot.settings.clone();
            settings.set(preset.key, preset.value).unwrap();
            assert_ne!(settings, bot.settings, "{}", preset.title);
        }
    }
}
