//! The `pitlane` command, run as people run it.
#![cfg(not(target_arch = "wasm32"))]

mod arena;
mod bot;
#[cfg(target_os = "linux")]
mod descendants;
mod export;
#[cfg(unix)]
mod fair_play;
#[cfg(unix)]
mod journals;
mod list;
mod play;
#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod referee;
#[cfg(unix)]
mod runners;
mod svg;
#[cfg(unix)]
mod takeover;
#[cfg(unix)]
mod tune;

use pitlane::arena::Replay;
use serde_json::Value;
use std::path::Path;
use std::process::Output;
use std::time::{Duration, Instant};

const PITLANE: &str = env!("CARGO_BIN_EXE_pitlane");
/// Turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);

/// An empty folder to run the command in.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `pitlane` with these arguments, split as a shell would. It is on its own PATH, and keeps its data here.
    fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(PITLANE);
        command.args(shlex::split(arguments).unwrap()).current_dir(&self.0).env_remove("PITLANE_BOT_SEED");
        let others = std::env::var_os("PATH").unwrap();
        let folders = Path::new(PITLANE).parent().map(Path::to_owned).into_iter().chain(std::env::split_paths(&others));
        command.env("PATH", std::env::join_paths(folders).unwrap()).env("XDG_DATA_HOME", self.path("data"));
        command
    }

    fn run(&self, arguments: &str, input: &str) -> Output {
        assert_cmd::Command::from_std(self.command(arguments)).write_stdin(input).timeout(PATIENCE).output().unwrap()
    }

    /// What a call that must succeed prints.
    #[track_caller]
    fn text(&self, arguments: &str) -> String {
        let output = self.run(arguments, "");
        assert!(output.status.success(), "{arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{arguments} --json"))).unwrap()
    }

    #[track_caller]
    fn replay(&self, arguments: &str) -> Replay {
        self.text(&format!("{arguments} --replay replay.json"));
        Replay::from_json(&self.read("replay.json")).unwrap()
    }

    #[track_caller]
    fn assert_refused(&self, arguments: &str, parts: &[&str]) {
        let output = self.run(arguments, "");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}: {output:?}");
        assert_contains(&String::from_utf8_lossy(&output.stderr), parts);
    }
}

#[track_caller]
fn wait_until(mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE);
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// One figure of each bot in `arena`'s JSON.
fn column(report: &Value, key: &str) -> Value {
    report["seats"].as_array().unwrap().iter().map(|seat| seat[key].clone()).collect()
}

#[track_caller]
fn assert_contains(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
