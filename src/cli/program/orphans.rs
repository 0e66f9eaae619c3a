//! Descendants that left their program's process group, as `timeout` and `setsid` do. Linux can hand them to us.

use nix::sys::{prctl, signal, wait};
use nix::unistd::Pid;
use std::fs::read_to_string;
use std::sync::OnceLock;

/// Children that came with the process and are not ours to kill, such as a shell's `>(tee log)`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

/// From now on, a descendant whose parent dies becomes our child.
pub fn adopt() {
    INHERITED.get_or_init(|| {
        let _ = prctl::set_child_subreaper(true);
        children()
    });
}

/// Kills the adopted, and then the children that they leave us in turn. One that is no older than the oldest program
/// still playing may be its helper, and is left for a later call.
pub fn kill(oldest_playing: Option<u32>) {
    let Some(inherited) = INHERITED.get() else { return };
    let is_stray = |pid: &Pid| {
        let is_older = |playing| birth(*pid).zip(birth(Pid::from_raw(playing as i32))).is_some_and(|(a, b)| a < b);
        !inherited.contains(pid) && oldest_playing.is_none_or(is_older)
    };
    let end = |pid: &Pid| signal::kill(*pid, signal::SIGKILL).and_then(|()| wait::waitpid(*pid, None)).is_ok();
    while children().into_iter().filter(|pid| is_stray(pid) && end(pid)).count() > 0 {}
}

/// Those of the main thread, which is the one that adopts.
fn children() -> Vec<Pid> {
    let list = read_to_string(format!("/proc/self/task/{}/children", std::process::id())).unwrap_or_default();
    list.split_whitespace().flat_map(str::parse).map(Pid::from_raw).collect()
}

/// When a process started, in clock ticks. It is the 20th field after the name, which may hold anything.
fn birth(pid: Pid) -> Option<u64> {
    read_to_string(format!("/proc/{pid}/stat")).ok()?.rsplit_once(')')?.1.split_whitespace().nth(19)?.parse().ok()
}
