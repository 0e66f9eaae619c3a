//! The protocol, faults, endings and edits.

use crate::support::*;
use pitlane::game::{Edit, Failure, Input, Outcome, Protocol, Referee, Reply};
use pitlane::games::bits::{Answer, Bits, Bout, Command, Observation, Opening, Options, World};
use pitlane::math::Vec2;

const WAIT: &str = "MOVE 0 0 0\nMOVE 0 0 0\n";

fn play(bout: &mut Bout, answers: [&str; 2]) -> Option<Outcome> {
    (0..2).for_each(|seat| bout.submit(seat, &Reply::Answer(answers[seat].into())));
    bout.advance();
    bout.outcome()
}

#[test]
fn the_multiplayer_input_shows_what_the_contest_hides() {
    let input = |options: Options| {
        let mut world = field_with(options, "[[15000, 5250]]");
        idle(&mut world);
        (world.magic, world.victims[1]) = ([7, 9], Some(2));
        Observation::of(&world, 1).to_string()
    };
    let wizards = "7\n2 WIZARD 15000 2250 0 0 0\n3 WIZARD 15000 5250 0 0 1\n\
        0 OPPONENT_WIZARD 1000 5250 0 0 0\n1 OPPONENT_WIZARD 1000 2250 0 0 0\n";
    let rest = |[held, first, second]: [i32; 3]| {
        format!(
            "4 SNAFFLE 15000 5250 0 0 {held}\n5 BLUDGER 7328 3778 -110 25 {first}\n6 BLUDGER 8672 3722 110 -25 {second}\n"
        )
    };
    assert_eq!(input(Options::default()), format!("0 9\n0 7\n{wizards}{}", rest([1, -1, 2])));
    assert_eq!(input(CONTEST), format!("{wizards}{}", rest([0; 3])));
}

#[test]
fn inputs_and_answers_read_back_the_same() {
    for options in [Options::default(), CONTEST] {
        for (world, commands) in lively_game(options, 1) {
            let observation = Observation::of(&world, 1);
            let text = observation.to_string();
            assert_eq!(
                Bits::read_observation(&options, &Opening(1), &mut Input::new(&mut text.as_bytes())),
                Ok(observation)
            );
            let answer = Answer([0, 1].map(|wizard| commands[wizard].unwrap()));
            assert_eq!(Bits::read_answer(&options, &answer.to_string()), Ok(answer));
        }
    }
}

/// Why the first seat is eliminated for a first line, if it is.
fn fault(line: &str) -> Option<String> {
    let mut bout = Bout::new(field_with(Options::default(), "[[8000, 7000]]"));
    let outcome = play(&mut bout, [&format!("{line}\nMOVE 0 0 0\n"), WAIT])?;
    assert_eq!((outcome.ranks, outcome.scores, outcome.errors), (vec![1, 0], vec![-1, 0], vec![1, 0]));
    Some(outcome.reasons[0].clone())
}

#[test]
fn the_syntax_is_codingames() {
    for line in ["MOVE -99999999 5 150", "MOVE 1  2\t3", "MOVE 1 2 3  ", "MOVE 1 2 3 hello", "FLIPENDO 2", "ACCIO 004"]
    {
        assert_eq!(fault(line), None, "{line}");
    }
    for line in [
        "",
        "move 1 2 3",
        "MOVE  1 2 3",
        "MOVE 1 2",
        "MOVE 1 2 151",
        "MOVE 1.5 2 3",
        "MOVE 1 2 +3",
        "MOVE 123456789 2 3",
        "ACCIO 0004",
    ] {
        assert!(fault(line).is_some_and(|reason| reason.contains("instead of MOVE x y 0-150")), "{line}");
    }
}

#[test]
fn a_fault_names_its_cause_even_without_the_magic() {
    for (line, cause) in [
        ("MOVE 1 2 3 ", "with no space after it"),
        ("THROW 1 2 500", "throw with empty hands"),
        ("FLIPENDO 1", "wizard 1, which it cannot target"),
        ("ACCIO 2", "wizard 2, which it cannot target"),
        ("OBLIVIATE 4", "snaffle 4, which it cannot target"),
        ("PETRIFICUS 7", "an id that nothing has"),
        ("PETRIFICUS -1", "an id that nothing has"),
    ] {
        assert!(fault(line).is_some_and(|reason| reason.contains(cause)), "{line}: {:?}", fault(line));
    }
}

#[test]
fn a_line_before_a_fault_counts_and_two_faults_draw() {
    let mut bout = Bout::new(field("[[8000, 7000]]"));
    bout.submit(0, &Reply::Answer("MOVE 9000 5250 100\noops\n".into()));
    bout.submit(1, &Reply::Failure(Failure::Timeout));
    bout.advance();
    assert_eq!(bout.world().bodies[0], body([1100, 5250, 75, 0]));
    assert_eq!(bout.outcome().map(|outcome| (outcome.ranks, outcome.scores)), Some((vec![0, 0], vec![-1, -1])));
}

#[test]
fn a_majority_of_the_snaffles_wins_at_once_and_a_lead_after_200_turns() {
    let end = |snaffles: &str| {
        let mut bout = Bout::new(field(snaffles));
        let outcome = std::iter::repeat_with(|| play(&mut bout, [WAIT; 2])).flatten().next().unwrap();
        (outcome.ranks, outcome.scores, outcome.turns)
    };
    assert_eq!(end("[[200, 3000, -500, 0], [800, 4000, -500, 0], [8000, 500]]"), (vec![1, 0], vec![0, 2], 2));
    assert_eq!(end("[[15800, 3000, 500, 0], [8000, 4000], [8000, 500]]"), (vec![0, 1], vec![1, 0], 200));
    assert_eq!(end("[[15800, 3000, 500, 0], [200, 3000, -500, 0]]"), (vec![0, 0], vec![1, 1], 1));
}

#[test]
fn an_answer_is_only_accepted_if_its_text_would_do_the_same() {
    let mut bout = Bout::new(field("[[8000, 7000]]"));
    let fine = Command::Move(Vec2::new(9000.0, 5250.0), 100);
    let far = Vec2::new(1e8, 0.0);
    for odd in [
        Command::Move(far, 1),
        Command::Move(Vec2::new(0.5, 0.0), 1),
        Command::Move(Vec2::ZERO, 151),
        Command::Throw(Vec2::ZERO, 1),
    ] {
        assert!(!bout.accept(0, &Answer([fine, odd])), "{odd:?}");
    }
    assert!(bout.accept(0, &Answer([fine; 2])));
    bout.advance();
    assert_eq!(bout.world().bodies[0], body([1100, 5250, 75, 0]));
}

#[test]
fn an_edit_keeps_to_the_field_and_to_who_holds_what() {
    let mut world = field("[[1000, 5250], [15800, 3750, 500, 0], [8000, 500]]");
    idle(&mut world);
    let edited = |piece: usize, position: Vec2, speed: f64| -> Result<World, String> {
        let mut bout = Bout::new(world);
        bout.edit(&Edit { piece, position, velocity: Vec2::new(speed, 0.0) }).map_err(|error| error.to_string())?;
        Ok(*bout.world())
    };
    let carried = edited(0, Vec2::new(-50.0, 3000.4), 9.6).unwrap();
    assert_eq!((carried.bodies[0], carried.bodies[4]), (body([400, 3000, 10, 0]), body([400, 3000, 10, 0])));
    assert_eq!(edited(4, Vec2::new(5000.0, 3000.0), 0.0).unwrap().held[0], None);
    for (piece, x, speed, cause) in [
        (5, 1.0, 0.0, "has scored"),
        (7, 1.0, 0.0, "no piece 8"),
        (0, f64::NAN, 0.0, "needs a place"),
        (0, 1.0, f64::NAN, "speed"),
    ] {
        assert!(edited(piece, Vec2::new(x, 0.0), speed).unwrap_err().contains(cause), "{cause}");
    }
}
