//! Descendants that left their program's process group, as `timeout` and `setsid` do. Linux can hand them to us.

use nix::sys::{prctl, signal, wait};
use nix::unistd::Pid;
use std::sync::OnceLock;

/// Children that came with the process and are not ours to kill, such as a shell's `>(tee log)`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

/// From now on, a descendant whose parent dies becomes our child.
pub fn adopt() {
    INHERITED.get_or_init(children);
    let _ = prctl::set_child_subreaper(true);
}

/// Kills the adopted, and then the children that they leave us in turn.
pub fn kill() {
    let Some(inherited) = INHERITED.get() else { return };
    let end = |pid: &Pid| signal::kill(*pid, signal::SIGKILL).and_then(|()| wait::waitpid(*pid, None)).is_ok();
    while children().into_iter().filter(|pid| !inherited.contains(pid) && end(pid)).count() > 0 {}
}

fn children() -> Vec<Pid> {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists: Vec<String> =
        threads.flat_map(|thread| std::fs::read_to_string(thread.path().join("children"))).collect();
    lists.iter().flat_map(|list| list.split_whitespace()).flat_map(str::parse).map(Pid::from_raw).collect()
}
