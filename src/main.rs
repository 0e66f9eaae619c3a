//! The `pitlane` command.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    pitlane::cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {}
