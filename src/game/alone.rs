//! A bot as a program of its own.

use super::{Bot, BotInfo, BotSpec, Player, Protocol, serve};
use crate::error::Result;
use crate::math::lanes::Level;
use crate::params::{Params, Settings};
use std::process::ExitCode;

/// The `main` of an exported bot: plays on standard input and output. Options and parameters are keys and values.
pub fn play_alone<G: Protocol, B: Bot<G>>(
    options: &[(&str, &str)],
    parameters: &[(&str, &str)],
    seed: i64,
) -> ExitCode {
    let play = || {
        let (options, settings) = (checked::<G::Options>(options)?.read(), checked::<B::Params>(parameters)?);
        let player = Player { bot: 0, settings: settings.clone(), seed, level: Level::best() };
        let bot = BotSpec::new::<B>(BotInfo { name: "", title: "", method: "", summary: "", settings, presets: &[] });
        serve(&[bot], &player, &options, &mut std::io::stdin().lock(), &mut std::io::stdout())
    };
    play().inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn checked<P: Params>(pairs: &[(&str, &str)]) -> Result<Settings> {
    let mut settings = Settings::new(&P::default());
    pairs.iter().try_for_each(|(key, value)| settings.set(key, value))?;
    Ok(settings)
}
