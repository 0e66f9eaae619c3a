//! Each referee against its recorded games: every line that a seat read, and the scores.

use crate::traces::{self, Trace};
use pitlane::arena::Match;

/// Trigonometry differs in the last bit between libraries, and bounces magnify that.
const TOLERANCE: f64 = 1e-3;

/// Real numbers may differ by the tolerance, and nothing else may.
fn is_same(recorded: &str, ours: &str) -> bool {
    let is_close = |(recorded, ours): (&str, &str)| match (recorded.parse::<f64>(), ours.parse::<f64>()) {
        (Ok(a), Ok(b)) if recorded.contains('.') => (a - b).abs() <= TOLERANCE && ours.contains('.'),
        _ => recorded == ours,
    };
    let [recorded, ours] = [recorded, ours].map(|line| line.split(' ').collect::<Vec<_>>());
    recorded.len() == ours.len() && recorded.into_iter().zip(ours).all(is_close)
}

fn reproduce(trace: &Trace) {
    let mut game = Match::new(trace.setup()).unwrap();
    for (index, turn) in trace.turns.iter().enumerate() {
        let (place, mut asked) = (format!("{}, turn {}", trace.name, index + 1), 0);
        let ask = |game: &mut Match, seat| {
            if let Some(recorded) = turn.input(seat) {
                let ours = game.table().input(index, seat).unwrap();
                assert_eq!(recorded.lines().count(), ours.lines().count(), "{place}");
                for (recorded, ours) in recorded.lines().zip(ours.lines()) {
                    assert!(is_same(recorded, ours), "{place}: expected {recorded:?}, got {ours:?}");
                }
            }
            asked += 1;
            Ok(turn.reply(seat).expect(&place).into())
        };
        game.play_turn(ask).expect(&place);
        assert_eq!(asked, (0..game.seats()).filter_map(|seat| turn.reply(seat)).count(), "{place}");
    }
    let scores = game.outcome().map(|outcome| &outcome.scores);
    assert_eq!(serde_json::json!(scores), trace.header["scores"], "{}", trace.name);
}

#[test]
fn every_trace_of_bits_is_reproduced() {
    traces::read("bits").iter().flatten().for_each(reproduce);
}

#[test]
fn every_trace_of_chips_is_reproduced() {
    traces::read("chips").iter().flatten().for_each(reproduce);
}
