//! `cmd:` seats, well and badly behaved.

use crate::{Folder, assert_contains};
use pitlane::arena::{Move, Seed};
use pitlane::game::{Failure, Reply};
use serde_json::json;

/// Shell functions for a bot in a two-pod league on a track with three checkpoints.
const PRELUDE: &str = r#"
skip() { for line in "$@"; do read -r line || exit; done; }
listen() { skip a b c d; }
answer() { printf '0 0 0\n0 0 0\n'; }
skip laps count a b c
"#;
const PLAY: &str = "play racing rookie 'cmd:sh bot.sh' --map classic-4 --seed 7";

fn with_bot(script: &str) -> Folder {
    let folder = Folder::new();
    folder.write("bot.sh", &format!("{PRELUDE}{script}\n"));
    folder
}

/// The moves of a script in seat 2 of a three-turn race.
fn moves(script: &str, turn_ms: u32) -> Vec<Move> {
    let replay = with_bot(script).replay(&format!("{PLAY} --set max_turns=3 --turn-ms {turn_ms}"));
    replay.turns.into_iter().map(|turn| turn.moves[1].clone().unwrap()).collect()
}

fn replies(script: &str, turn_ms: u32) -> Vec<Reply> {
    moves(script, turn_ms).into_iter().map(|played| played.reply).collect()
}

fn idle() -> Reply {
    Reply::Answer("0 0 0\n0 0 0\n".into())
}

#[test]
fn a_command_is_split_as_a_shell_would_and_gets_its_seats_seed() {
    let folder = with_bot(r#"printf '%s|' "$PITLANE_BOT_SEED" "$@" > seen"#);
    folder.text(r#"play racing rookie "cmd:sh bot.sh 'a b' c\\ d \$HOME" --seed 7 --turn-ms 0"#);
    assert_eq!(folder.read("seen"), format!("{}|a b|c d|$HOME|", Seed(7).for_seat(1)));
}

#[test]
fn a_program_that_cannot_start_is_a_mistake_and_not_a_result() {
    let folder = with_bot("");
    folder.assert_refused("play racing cmd:cat cmd:./missing", &["seat 2", "cannot start \"./missing\""]);
    folder.assert_refused("play racing cmd:bot.sh rookie", &["seat 1", "write ./bot.sh"]);
    folder.assert_refused("play racing cmd:./bot.sh rookie", &["seat 1", "executable"]);
    folder.assert_refused("play racing \"cmd:sh 'bot.sh\" rookie", &["seat 1", "quotes"]);
    folder.assert_refused("play racing cmd: rookie", &["seat 1", "needs a command"]);
}

#[test]
fn a_fault_is_blamed_on_the_right_seat() {
    let folder = Folder::new();
    for (seats, errors, scores) in [("cmd:false rookie", [1, 0], [-1, 1]), ("rookie cmd:false", [0, 1], [1, -1])] {
        let result = folder.json(&format!("play racing {seats}"));
        assert_eq!(json!([result["errors"], result["scores"], result["turns"]]), json!([errors, scores, 1]));
    }
}

#[test]
fn a_failed_programs_last_words_are_shown_as_plain_text() {
    let folder = with_bot(r"listen; answer; listen; seq 5000 >&2; printf 'no \033[31mluck' >&2; exit 3");
    let text = folder.text(&format!("{PLAY} --turn-ms 0"));
    assert_contains(
        &text,
        &["stopped before answering", "seat 2's log, from turn 2", "5000", r"no \u{1b}[31mluck", "status: 3"],
    );
    assert!(text.lines().count() < 20, "{text}");
}

#[test]
fn line_endings_and_odd_bytes_are_no_fault() {
    let script =
        r"listen; printf '0 0 0\r\n0 0 0\r\n'; listen; printf '0 0 0 \377\n0 0 0\n'; listen; printf '0 0 0\n0 0 0'";
    assert_eq!(replies(script, 0), [idle(), Reply::Answer("0 0 0 \u{fffd}\n0 0 0\n".into()), idle()]);
}

#[test]
fn the_first_turn_gets_a_second_and_later_ones_the_limit() {
    let played = moves("listen; sleep 0.1; answer; listen; sleep 600", 20);
    assert_eq!([&played[0].reply, &played[1].reply], [&idle(), &Reply::Failure(Failure::Timeout)]);
    assert!(played[0].ms >= Some(100.0) && played[1].ms >= Some(20.0), "{played:?}");
}

#[test]
fn a_limit_of_0_waits_as_long_as_it_takes_and_says_for_whom() {
    let output = with_bot("listen; echo 0 0 0; sleep 7; echo 0 0 0")
        .run(&format!("{PLAY} --set max_turns=1 --turn-ms 0 --json"), "");
    assert_contains(&String::from_utf8_lossy(&output.stdout), &[r#""errors":[0,0]"#]);
    assert_contains(&String::from_utf8_lossy(&output.stderr), &["waiting for seat 2", "1 of 2 lines"]);
}

#[test]
fn with_no_limit_a_program_that_has_left_is_still_noticed() {
    let endings = [
        "exit",
        "echo 0 0 0",
        "kill -9 $$",
        "exec >&-; sleep 600",
        "exec <&-; sleep 600",
        "exec 3<&0; sleep 600 & exit",
    ];
    for ending in endings {
        assert_eq!(
            replies(&format!("listen; answer; listen; {ending}"), 0),
            [idle(), Reply::Failure(Failure::Crash)],
            "{ending}"
        );
    }
}

#[test]
fn each_turn_keeps_its_own_log() {
    let folder = with_bot(r#"turn=0; while listen; do echo "$((turn += 1))" >&2; answer; done"#);
    let replay = folder.replay(&format!("{PLAY} --turn-ms 0"));
    assert!(replay.turns.len() > 50);
    for (number, turn) in (1..).zip(replay.turns) {
        assert_eq!(turn.moves[1].as_ref().unwrap().log, format!("{number}\n"));
    }
}

#[test]
fn a_flood_of_log_is_drained_and_its_two_ends_are_kept() {
    let played = moves("while listen; do { echo first; yes é | head -n 400000; echo last; } >&2; answer; done", 0);
    assert_eq!(played.len(), 3);
    for Move { reply, log, .. } in played {
        assert_eq!(reply, idle());
        assert!(log.starts_with("first\né") && log.ends_with("é\nlast\n") && !log.contains('\u{fffd}'), "{log}");
        assert!((4000..=4096).contains(&log.len()));
    }
}

#[test]
fn an_endless_log_does_not_stop_the_clock() {
    assert_eq!(replies("yes >&2", 10), [Reply::Failure(Failure::Timeout)]);
}

#[test]
fn an_answer_line_may_have_64_kb_and_no_more() {
    let line_of = |bytes: usize| replies(&format!(r"listen; printf '%-{bytes}s\n0 0 0\n' '0 0 0'"), 0).remove(0);
    assert!(matches!(line_of(65_536), Reply::Answer(_)));
    assert_eq!(line_of(65_537), Reply::Failure(Failure::Overflow));
    assert_eq!(replies(r"yes | tr -d '\n'", 0), [Reply::Failure(Failure::Overflow)]);
}

/// Circling in and out of 64 checkpoints on one spot makes a long race, with more input than a pipe holds.
#[test]
fn a_program_that_never_reads_and_never_stops_writing_plays_on() {
    let folder = Folder::new();
    folder.write("track.txt", &"12000 8000\n".repeat(64));
    let seat = "\"cmd:yes '12000 8000 80'\"";
    let result =
        folder.json(&format!("play racing {seat} {seat} --map track.txt --set laps=20 --set league=wood --turn-ms 0"));
    assert_eq!(result["errors"], json!([0, 0]));
    assert!(result["turns"].as_u64() > Some(3000), "{result}");
}
