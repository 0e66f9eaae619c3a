//! Nothing that a program starts outlives its game.

use crate::{Folder, wait_until};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use std::process::Stdio;

/// A launcher that ignores polite signals. It starts a plain child, an orphan and a child in a session of its own.
const LAUNCHER: &str = r#"
trap '' INT TERM HUP
sleep 600 & echo $$ $! > pids
(sleep 600 & echo $! >> pids)
setsid sh -c 'echo $$ >> pids; touch ready; exec sleep 600' &
until [ -e ready ]; do sleep 0.01; done
"#;
const PLAY: &str = "play racing rookie 'cmd:sh start.sh' --turn-ms 0 --replay replay.json";

fn with_launcher(ending: &str) -> Folder {
    let folder = Folder::new();
    folder.write("start.sh", &format!("{LAUNCHER}{ending}\n"));
    folder
}

#[track_caller]
fn assert_all_gone(folder: &Folder) {
    let pids = folder.read("pids");
    let exists = |pid: &str| std::path::Path::new("/proc").join(pid).exists();
    assert_eq!(pids.split_whitespace().map(exists).collect::<Vec<_>>(), [false; 4], "{pids}");
}

#[test]
fn they_end_with_the_game() {
    for ending in ["yes 0 0 0", "echo wrong; echo wrong; wait", "exit"] {
        let folder = with_launcher(ending);
        folder.text(PLAY);
        assert_all_gone(&folder);
    }
}

#[test]
fn they_end_on_a_signal_and_the_game_has_no_result() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let folder = with_launcher("wait");
        let pitlane = folder.command(PLAY).stdout(Stdio::piped()).spawn().unwrap();
        wait_until(|| folder.path("ready").exists());
        kill(Pid::from_raw(pitlane.id() as i32), signal).unwrap();
        let output = pitlane.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(130), 0));
        assert!(!folder.path("replay.json").exists());
        assert_all_gone(&folder);
    }
}

#[test]
fn they_end_when_a_batch_is_interrupted() {
    let folder = with_launcher("wait");
    let mut pitlane = folder.command("arena racing rookie 'cmd:sh start.sh' --turn-ms 0 --jobs 1").spawn().unwrap();
    wait_until(|| folder.path("ready").exists());
    kill(Pid::from_raw(pitlane.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(pitlane.wait().unwrap().code(), Some(130));
    assert_all_gone(&folder);
}

/// Two jobs take turns to wait for each other, so that some program is playing at every moment.
#[test]
fn they_do_not_pile_up_while_other_games_go_on() {
    let folder = Folder::new();
    let script = r#"
        n=1; until mkdir $n 2>/dev/null; do n=$((n + 1)); done
        [ $n = 1 ] && setsid sh -c 'echo $$ > pid; exec sleep 600' &
        until [ -s pid ]; do sleep 0.01; done
        [ $n = 6 ] && { [ -e /proc/$(cat pid) ] && echo alive || echo gone; } > seen
        until [ -d $((n + 1)) -o $n = 6 ]; do sleep 0.01; done; sleep 0.05"#;
    folder.write("bot.sh", script);
    folder.text("arena racing rookie 'cmd:sh bot.sh' --turn-ms 0 --jobs 2 --games 6");
    assert_eq!(folder.read("seen"), "gone\n");
}
