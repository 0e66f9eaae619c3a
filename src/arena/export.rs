//! A built-in bot as one Rust file for CodinGame: a header with its settings, then the sources that the build bundled.

use super::{ENGINE_VERSION, Seat, Seed};
use crate::error::{Error, Result, list};
use crate::game::{GameInfo, Player};
use crate::params::Settings;

/// The share of the game's time limit that an exported bot thinks for. The rest is for CodinGame's hiccups.
const SAFE_SHARE: f64 = 0.75;

/// A bot that is about to leave home.
pub struct Export<'a> {
    game: &'a GameInfo,
    options: Settings,
    player: Player,
}

impl<'a> Export<'a> {
    /// Checks a seat, and leaves its budget alone.
    pub fn as_it_is(game: &'a GameInfo, seat: &str, options: Settings) -> Result<Self> {
        let Seat::BuiltIn(player) = Seat::parse(game, seat, Seed::default())? else {
            let names: Vec<&str> = game.bots.iter().map(|bot| bot.name).collect();
            return Err(Error::new(format!("only built-in bots can be exported; use {}", list(&names))));
        };
        Ok(Self { game, options, player })
    }

    /// Checks a seat. Unless it names `plans` or `ms`, a searching bot thinks for as long as is safe.
    pub fn new(game: &'a GameInfo, seat: &str, options: Settings) -> Result<Self> {
        let mut keys = seat.split([':', ',']).filter_map(|part| Some(Settings::split(part).ok()?.0.trim()));
        let has_budget = keys.any(|key| key.eq_ignore_ascii_case("plans") || key.eq_ignore_ascii_case("ms"));
        let export = Self::as_it_is(game, seat, options)?;
        Ok(if has_budget { export } else { export.on_the_clock() })
    }

    /// Has a searching bot think for as long as is safe, whatever its budget was.
    pub fn on_the_clock(mut self) -> Self {
        if self.ms().is_some() {
            self.player.settings.set("ms", &self.safe_ms().to_string()).expect("a turn is shorter than a minute");
        }
        self
    }

    /// Why the bot may run out of time on CodinGame, if it may.
    pub fn warning(&self) -> Option<String> {
        let (ms, safe, limit) = (self.ms()?, self.safe_ms(), self.game.turn_ms);
        let risk = if ms == 0.0 { "A budget in plans ignores the clock" } else { "So long a budget leaves no margin" };
        (ms == 0.0 || ms > safe).then(|| format!("{risk}, and CodinGame allows {limit} ms a turn. ms={safe} is safe."))
    }

    /// What the build calls the sources that follow the header.
    pub fn bundle_name(&self) -> String {
        self.game.bot_types[self.player.bot].split("::").skip(1).collect::<Vec<_>>().join("-")
    }

    /// The start of the file: what it is, its settings, and `main`.
    pub fn header(&self) -> String {
        let (game, bot) = (self.game, &self.game.bots[self.player.bot]);
        format!(
            "\
// {title} ({method}), a bot for {game}.
// Exported by Pitlane {ENGINE_VERSION}. Licence: {licence}.
//
// On CodinGame choose Rust, and paste this whole file. Elsewhere: rustc -O --edition 2021 FILE
// The values below can be edited. A wrong one stops the bot, with a message on standard error.
#![allow(unused)]

// The bot is not told the rules in force, so these must match them.
const RULES: &[(&str, &str)] = &[
{options}];

const PARAMETERS: &[(&str, &str)] = &[
{parameters}];

const SEED: i64 = {seed};

fn main() -> std::process::ExitCode {{
    play_alone::<ExportedGame, ExportedBot>(RULES, PARAMETERS, SEED)
}}

// The rest is what this bot needs of Pitlane's sources, with short names to fit CodinGame's limit.
",
            title = bot.title,
            method = bot.method,
            game = game.title,
            licence = env!("CARGO_PKG_LICENSE"),
            options = table(&self.options),
            parameters = table(&self.player.settings),
            seed = self.player.seed,
        )
    }

    /// The whole file. The page fetches the sources instead, so that they weigh on no other download.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn file(&self) -> Result<String> {
        const BUNDLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/bots.rs"));
        let wanted = self.bundle_name();
        let bundle = BUNDLES.iter().find(|(name, _)| *name == wanted);
        let (_, sources) = bundle.ok_or_else(|| Error::new(format!("this build did not bundle {wanted}")))?;
        Ok(self.header() + sources)
    }

    /// Nothing for a bot that does not search.
    fn ms(&self) -> Option<f64> {
        self.player.settings.iter().find(|(param, _)| param.key == "ms").map(|(_, ms)| ms)
    }

    fn safe_ms(&self) -> f64 {
        (self.game.turn_ms as f64 * SAFE_SHARE).floor()
    }
}

/// A line for each value, under the headings of their groups.
fn table(settings: &Settings) -> String {
    let (mut lines, mut group) = (String::new(), "");
    for (param, value) in settings.iter() {
        if std::mem::replace(&mut group, param.group) != group {
            lines += &format!("    // {group}\n");
        }
        lines += &format!("    (\"{}\", \"{}\"), // {}\n", param.key, param.format(value), param.label);
    }
    lines
}
