//! What holds for any track and any commands.

use super::{play, race, track};
use pitlane::game::{Input, Protocol, Referee};
use pitlane::games::racing::{Answer, Command, League, Options, Power, Race, Racing, Track};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Clone, Copy, Debug)]
enum Aim {
    Pod(usize),
    Checkpoint,
    Point([i32; 2]),
}

fn leagues() -> impl Strategy<Value = League> {
    prop::sample::select(vec![League::Wood, League::Bronze, League::Silver, League::Gold, League::Legend])
}

/// Often with checkpoints that coincide, overlap or lie on the edge.
fn tracks() -> impl Strategy<Value = Track> {
    let point = prop_oneof![Just([0, 0]), Just([16000, 9000]), [0..700, 0..700], [0..=16000, 0..=9000]];
    (1..=20_usize, prop::collection::vec(point, 2..=64)).prop_map(|(laps, points)| track(laps, &points))
}

/// Mostly ramming, which is where the hard cases are.
fn scripts() -> impl Strategy<Value = Vec<[(Aim, Power); 4]>> {
    let coordinate = || prop_oneof![Just(i32::MIN), Just(i32::MAX), any::<i32>()];
    let aim = prop_oneof![
        6 => (0..4_usize).prop_map(Aim::Pod),
        1 => Just(Aim::Checkpoint),
        1 => [coordinate(), coordinate()].prop_map(Aim::Point),
    ];
    let power =
        prop_oneof![8 => (0..=200_u8).prop_map(Power::Thrust), 1 => Just(Power::Boost), 1 => Just(Power::Shield)];
    prop::collection::vec(prop::array::uniform4((aim, power)), 1..100)
}

fn answer(race: &Race, seat: usize, orders: &[(Aim, Power); 4]) -> Answer {
    let world = race.world();
    let command = |pod: usize| Command {
        target: match orders[pod].0 {
            Aim::Pod(other) => world.pods()[other % world.pods().len()].body.position,
            Aim::Checkpoint => world.track.next(world.pods()[pod].passed),
            Aim::Point(point) => point.into(),
        },
        power: match orders[pod].1 {
            Power::Thrust(thrust) => Power::Thrust(thrust.min(world.league.max_thrust())),
            Power::Shield if !world.league.has_shields() => Power::Boost,
            power => power,
        },
    };
    Answer(world.team(seat).map(command).collect())
}

/// Calls `check` before each turn with that turn's answers, and returns the last state.
fn run(mut race: Race, script: &[[(Aim, Power); 4]], check: impl Fn(&Race, &[Answer; 2])) -> Race {
    for orders in script {
        if race.outcome().is_none() {
            let answers = [0, 1].map(|seat| answer(&race, seat, orders));
            check(&race, &answers);
            play(&mut race, [&answers[0].to_string(), &answers[1].to_string()]);
        }
    }
    race
}

fn assert_sound(race: &Race) {
    for pod in race.world().pods() {
        let (position, velocity) = (pod.body.position, pod.body.velocity);
        // NaN and infinity fail this too.
        assert!([position.x, position.y, velocity.x, velocity.y].iter().all(|value| value.fract() == 0.0), "{pod:?}");
        assert!(pod.heading.is_none_or(f64::is_finite) && pod.passed_at.is_finite(), "{pod:?}");
        assert!(velocity.length() < 10_000.0 && pod.passed <= race.world().track.finish(), "{pod:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn pods_stay_on_whole_finite_numbers(league in leagues(), track in tracks(), script in scripts()) {
        assert_sound(&run(race(league, &track), &script, |race, _| assert_sound(race)));
    }

    #[test]
    fn printing_then_parsing_changes_nothing(league in leagues(), track in tracks(), script in scripts()) {
        let options = Options { league, ..Options::default() };
        run(race(league, &track), &script, |race, answers| {
            for (seat, answer) in answers.iter().enumerate() {
                let (opening, observation) = (race.opening(seat), race.observe(seat).unwrap());
                let text = format!("{opening}{observation}");
                let mut bytes = text.as_bytes();
                let mut input = Input::new(&mut bytes);
                assert_eq!(Racing::read_opening(&options, &mut input).as_ref(), Ok(&opening));
                assert_eq!(Racing::read_observation(&options, &opening, &mut input), Ok(observation));
                assert_eq!(input.has_ended(), Ok(true));
                assert_eq!(Racing::read_answer(&options, &answer.to_string()).as_ref(), Ok(answer));
            }
        });
    }

    #[test]
    fn any_text_is_a_move_or_a_fault(
        league in leagues(),
        track in tracks(),
        text in r"((-?[0-9]{1,11}|[0-9]{1,2}|BOOST|SHIELD|NaN|\PC)[ \n]){0,8}",
    ) {
        let mut race = race(league, &track);
        play(&mut race, [&text, "0 0 0\n0 0 0"]);
        assert_sound(&race);
        let is_fault = Racing::read_answer(&Options { league, ..Options::default() }, &text).is_err();
        prop_assert_eq!(race.outcome().is_some_and(|outcome| outcome.errors == [1, 0]), is_fault);
    }
}
