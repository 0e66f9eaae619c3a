//! Seeded games of random play under random rules. Each must end, with every number finite all the way.

use pitlane::game::{Failure, Reply, Table};
use pitlane::games;
use pitlane::math::Random;

const GAMES: i64 = 2000;
/// One reply in so many is a fault.
const FAULT_ODDS: usize = 3000;
/// One turn in so many is also drawn.
const DRAWN_ODDS: usize = 200;

type Choices = &'static [(&'static str, &'static [&'static str])];

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

fn soak(id: &str, choices: Choices, most_turns: usize, answer: fn(&dyn Table, usize, &mut Random) -> String) {
    let game = games::find(id).unwrap();
    let mut faultless = 0;
    for seed in 0..GAMES {
        let random = &mut Random::new(seed);
        let options = game.read_options(choices.iter().map(|(key, values)| (*key, pick(random, values)))).unwrap();
        let seats = game.seats.start() + random.below(game.seats.clone().count());
        let map = game.generate_map(pick(random, game.map_kinds), &options, seats, seed).unwrap();
        let mut table = game.start(&options, &map, seats).unwrap();
        while table.outcome().is_none() {
            for seat in 0..seats {
                if table.answer_lines(seat).is_some() {
                    let faults = [Reply::Failure(Failure::Timeout), Reply::Answer("NaN NaN\n".into())];
                    let fault = faults.get(random.below(2 * FAULT_ODDS)).cloned();
                    table.submit(seat, &fault.unwrap_or_else(|| Reply::Answer(answer(&*table, seat, random))));
                }
            }
            table.advance();
            let turns = table.turns();
            assert!(turns <= most_turns, "seed {seed} does not end");
            for piece in table.pieces(turns) {
                let sum = piece.position.length_squared() + piece.velocity.length_squared() + piece.radius;
                assert!(sum.is_finite() && piece.radius >= 0.0, "seed {seed}, turn {turns}: {piece:?}");
            }
            if random.below(DRAWN_ODDS) == 0 {
                let scene = format!("{:?}", table.draw(turns as f64 - 0.4));
                assert!(!scene.contains("NaN") && !scene.contains("inf"), "seed {seed}, turn {turns}");
            }
        }
        faultless += i64::from(!table.outcome().unwrap().errors.contains(&1));
    }
    assert!(faultless > GAMES * 3 / 4, "only {faultless} games were played out");
}

/// Wizards mostly chase something, so that there are crowds, grabs and goals.
fn bits_answer(table: &dyn Table, seat: usize, random: &mut Random) -> String {
    let input = table.input(table.turns(), seat).unwrap();
    let bodies: Vec<Vec<&str>> = input.lines().map(|line| line.split(' ').collect()).collect();
    let bodies: Vec<&Vec<&str>> = bodies.iter().filter(|words| words.len() == 7).collect();
    let mut command = |wizard: &Vec<&str>| {
        let other = pick(random, &bodies[2..]);
        let spells: &[&str] = match other[1] {
            "BLUDGER" => &["OBLIVIATE", "PETRIFICUS", "ACCIO", "FLIPENDO"],
            "SNAFFLE" => &["PETRIFICUS", "ACCIO", "FLIPENDO"],
            _ => &["PETRIFICUS", "FLIPENDO"],
        };
        let (x, y) = (random.between(-4000, 20_000), random.between(-2000, 9500));
        match random.below(8) {
            0 => format!("{} {}\n", pick(random, spells), other[0]),
            1 => format!("MOVE {x} {y} {}\n", random.between(0, 150)),
            _ if wizard[6] == "1" => format!("THROW {x} {y} {}\n", pick(random, &[0, 250, 500, 500])),
            _ => format!("MOVE {} {} 150\n", other[2], other[3]),
        }
    };
    command(bodies[0]) + &command(bodies[1])
}

fn chips_answer(table: &dyn Table, seat: usize, random: &mut Random) -> String {
    let command = |_| match random.below(6) {
        0 => format!("{} {}\n", random.between(-100, 900), random.between(-100, 600)),
        _ => "WAIT\n".into(),
    };
    (0..table.answer_lines(seat).unwrap()).map(command).collect()
}

#[test]
fn random_games_of_bits_end_soundly() {
    const MOSTLY: &[&str] = &["true", "true", "true", "false"];
    let choices: Choices = &[("version", &["multiplayer", "contest"]), ("bludgers", MOSTLY), ("spells", MOSTLY)];
    soak("bits", choices, 200, bits_answer);
}

#[test]
fn random_games_of_chips_end_soundly() {
    let choices: Choices = &[("engine", &["exact", "substeps"]), ("edges", &["bounce", "bounce", "deadly"])];
    soak("chips", choices, 300, chips_answer);
}
