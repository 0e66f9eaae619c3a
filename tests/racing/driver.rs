//! A person's controls, against the referee.

use pitlane::game::{Referee, Reply};
use pitlane::games::racing::{Controls, Driver, League, Options, Race, TrackDraft};
use pitlane::math::Vec2;

/// Drives both teams with the same controls, with the first pod facing east.
fn drive(league: League, turns: &[Controls]) -> Race {
    let options = Options { league, ..Options::default() };
    let checkpoints = vec![Vec2::new(2000.0, 4500.0), Vec2::new(14000.0, 4000.0)];
    let mut race = Race::new(&options, &TrackDraft { laps: 3.0, checkpoints }.check().unwrap());
    let seen = |race: &Race, seat| race.observe(seat).unwrap().to_string();
    let mut drivers =
        [0, 1].map(|seat| Driver::new(options, &format!("{}{}", race.opening(seat), seen(&race, seat))).unwrap());
    for controls in turns {
        for (seat, driver) in drivers.iter_mut().enumerate() {
            race.submit(seat, &Reply::Answer(driver.answer(*controls).to_string()));
        }
        race.advance();
        drivers.iter_mut().enumerate().for_each(|(seat, driver)| driver.observe(&seen(&race, seat)).unwrap());
    }
    race
}

#[test]
fn steering_turns_at_the_full_rate_in_every_league_and_a_missing_shield_is_no_fault() {
    let right = Controls { steer: 1.0, shield: true, ..Controls::default() };
    for league in [League::Legend, League::Gold, League::Silver, League::Bronze, League::Wood] {
        let race = drive(league, &[Controls::default(), right, right]);
        let degrees = race.world().pods()[0].heading.unwrap().to_degrees();
        assert!((degrees - 36.0).abs() < 0.5, "{league:?} faces {degrees}");
        assert!(!race.is_out(0));
    }
}

#[test]
fn the_pod_thrusts_toward_the_aim_while_its_teammate_drives_itself() {
    let north = Controls { aim: Some(Vec2::new(1979.0, 0.0)), thrust: true, ..Controls::default() };
    let race = drive(League::Legend, &[north]);
    let pods = race.world().pods();
    assert_eq!(pods[0].body.velocity, Vec2::new(0.0, -170.0));
    assert!(pods[1].body.velocity.x > 100.0);
}
