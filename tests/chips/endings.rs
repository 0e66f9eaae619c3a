//! The protocol, faults, and how a game is scored.

use super::*;
use pitlane::game::{Edit, Failure, Input, Protocol};
use pitlane::games::chips::{Answer, Chips, Opening};

const THREE: &[Spot] = &[
    (0, 20.0, [-300.0, 0.0, 0.0, 0.0]),
    (1, 10.0, [0.0, 0.0, 0.0, -0.0000001]),
    (1, 10.0, [0.0, 100.0, 0.0, 0.0]),
    (2, 30.0, [300.0, 0.0, 0.0, 0.0]),
];

fn three() -> Round {
    round(Options::default(), THREE)
}

#[test]
fn a_seat_reads_its_own_chips_first_and_the_text_reads_back() {
    let (round, options) = (three(), Options::default());
    let text = "2\n4\n1 1 10.000000 400.000000 257.500000 0.000000 -0.000000\n\
        2 1 10.000000 400.000000 357.500000 0.000000 0.000000\n\
        0 0 20.000000 100.000000 257.500000 0.000000 0.000000\n\
        3 2 30.000000 700.000000 257.500000 0.000000 0.000000\n";
    assert_eq!((round.opening(1).to_string(), round.observe(1).unwrap().to_string()), ("1\n".into(), text.into()));
    let read = |text: &str| Chips::read_observation(&options, &Opening(1), &mut Input::new(&mut text.as_bytes()));
    assert_eq!(read(text).ok(), round.observe(1));
    for wrong in [text.replacen('2', "3", 1), text.replace("30.000000", "NaN"), text.replace("3 2 30", "3 4 30")] {
        assert!(read(&wrong).is_err(), "{wrong}");
    }
}

#[test]
fn answers_are_held_to_codingames_shape() {
    let right = ["WAIT", "wait", "Wait hello there", "1 2", "-1e9 .5d", "1 2   hello", "1e308 -1e308"];
    let wrong = ["", "WAIT ", " WAIT", "WAITING", "1", "1  2", "1 2 ", "1,2", "NaN 2", "1 Infinity", "1e999 0", "a b"];
    for (line, is_fault) in right.map(|line| (line, false)).into_iter().chain(wrong.map(|line| (line, true))) {
        let mut round = round(Options::default(), &[THREE[0], BYSTANDER]);
        play(&mut round, &[line]);
        assert_eq!(round.outcome().map(|outcome| outcome.errors), is_fault.then(|| vec![1, 0]), "{line:?}");
    }
}

#[test]
fn a_fault_turns_chips_neutral_at_once_and_earlier_lines_still_push() {
    let mut round = three();
    round.submit(0, &Reply::Answer("WAIT\n".into()));
    round.submit(1, &Reply::Answer("400 0\nnonsense\n".into()));
    assert_eq!(round.observe(2).unwrap().entities.iter().filter(|entity| entity.owner.is_none()).count(), 2);
    round.submit(2, &Reply::Answer("WAIT\n".into()));
    round.advance();
    assert_near(entity(&round, 1).body.velocity, [0.0, -200.0 / 14.0]);
    assert_eq!((round.observe(1), round.outcome()), (None, None));
}

#[test]
fn a_fault_that_leaves_one_seat_ends_the_game_with_no_motion() {
    let mut round = round(Options::default(), &[THREE[0], (1, 10.0, [0.0, 0.0, 50.0, 0.0])]);
    round.submit(0, &Reply::Failure(Failure::Timeout));
    assert_eq!(round.observe(1), None);
    round.advance();
    assert_near(entity(&round, 1).body.position, [0.0, 0.0]);
    assert_eq!(round.outcome().unwrap().scores, [0, 315]);
}

#[test]
fn survivors_rank_by_total_area_after_300_turns() {
    let mut round = round(Options::default(), &[THREE, &[(3, 20.0, [0.0, -200.0, 0.0, 0.0])]].concat());
    (0..299).for_each(|_| play(&mut round, &[]));
    assert_eq!(round.outcome(), None);
    play(&mut round, &[]);
    let outcome = round.outcome().unwrap();
    assert_eq!((outcome.scores, outcome.ranks), (vec![1257 + 1, 628, 2827 + 2, 1257 + 1], vec![1, 3, 0, 1]));
}

#[test]
fn the_eaten_rank_by_when_but_for_codingames_quirk_on_the_last_turn() {
    let scores = |distances: [f64; 2], last: f64| {
        let victim = |seat: i32, x: f64| (seat, 10.0, [x, 0.0, -100.0 * x.signum(), 0.0]);
        let spots = [
            victim(0, distances[0]),
            victim(1, -distances[1]),
            (2, 10.0, [0.0, last, 0.0, -60.0]),
            (3, 100.0, [0.0; 4]),
        ];
        let mut round = round(Options::default(), &spots);
        while round.outcome().is_none() {
            play(&mut round, &[]);
        }
        round.outcome().unwrap().scores[..3].to_vec()
    };
    assert_eq!(scores([150.0, 130.0], 240.0), [1, 0, 2]);
    assert_eq!(scores([150.0, 130.0], 120.0), [0, 0, 0]);
}

#[test]
fn an_accepted_answer_plays_as_its_text() {
    let (mut by_text, mut accepted) = (three(), three());
    let answer = Answer(vec![Some(Vec2::new(0.1 + 0.2, -1e-7)), None]);
    by_text.submit(1, &Reply::Answer(answer.to_string()));
    assert!(!accepted.accept(0, &answer) && !accepted.accept(0, &Answer(vec![Some(Vec2::new(f64::NAN, 0.0))])));
    assert!(accepted.accept(1, &answer));
    by_text.advance();
    accepted.advance();
    assert_eq!((accepted.world(), accepted.world().entities.len()), (by_text.world(), 5));
}

#[test]
fn an_edit_keeps_a_piece_on_the_table_or_is_refused() {
    let mut round = three();
    let edit = Edit { piece: 0, position: Vec2::new(-50.0, 100.0), velocity: Vec2::new(3.0, 4.0) };
    round.edit(&edit).unwrap();
    assert_near(round.pieces()[0].position, [20.0, 100.0]);
    let (pieces, nowhere) = (round.pieces(), Vec2::new(f64::NAN, 0.0));
    for wrong in [
        Edit { piece: 4, ..edit },
        Edit { position: nowhere, ..edit },
        Edit { velocity: nowhere, ..edit },
        Edit { velocity: Vec2::new(501.0, 0.0), ..edit },
    ] {
        assert!(round.edit(&wrong).is_err() && round.pieces() == pieces, "{wrong:?}");
    }
}
