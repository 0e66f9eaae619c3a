//! Nothing that a program starts outlives its game.

use crate::{Folder, PATIENCE};
use nix::sys::signal::{kill, Signal};
use nix::unistd::Pid;
use std::process::Stdio;
use std::time::{Duration, Instant};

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
        let started = Instant::now();
        while !folder.path("ready").exists() && started.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(10));
        }
        kill(Pid::from_raw(pitlane.id() as i32), signal).unwrap();
        let output = pitlane.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(130), 0));
        assert!(!folder.path("replay.json").exists());
        assert_all_gone(&folder);
    }
}
