//! Ctrl-C and its kin. In groups of their own, programs do not hear them, so we must act on them for all.

use super::process;
use crate::error::{Error, Result};
use std::sync::{LazyLock, OnceLock};

/// The status that shells report after Ctrl-C.
const INTERRUPTED: i32 = 130;

static LAST_WORDS: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

static HANDLER: LazyLock<Result<()>> = LazyLock::new(|| {
    let interrupt = || process::stop_all_then_exit(INTERRUPTED, || LAST_WORDS.get().into_iter().for_each(|say| say()));
    sparing_nohup(|| ctrlc::set_handler(interrupt).map_err(Error::new))
});

/// From now on an interrupt stops every program before it ends the command.
pub fn catch() -> Result<()> {
    HANDLER.clone()
}

/// Has an interrupt call this in between. It may write to standard error, but not to standard output.
pub fn on_interrupt(last_words: impl Fn() + Send + Sync + 'static) -> Result<()> {
    LAST_WORDS.get_or_init(|| Box::new(last_words));
    catch()
}

/// `ctrlc` takes over SIGHUP even if `nohup` has had it ignored.
#[cfg(unix)]
#[allow(unsafe_code)]
fn sparing_nohup(install: impl FnOnce() -> Result<()>) -> Result<()> {
    use nix::sys::signal::{SIGHUP, SigHandler, signal};
    // SAFETY: ignoring a signal installs no code, and the handler that it replaces is never called.
    let ignore = || unsafe { signal(SIGHUP, SigHandler::SigIgn) }.map_err(Error::new);
    let was_ignored = matches!(ignore()?, SigHandler::SigIgn);
    install()?;
    if was_ignored {
        ignore()?;
    }
    Ok(())
}

#[cfg(not(unix))]
fn sparing_nohup(install: impl FnOnce() -> Result<()>) -> Result<()> {
    install()
}
