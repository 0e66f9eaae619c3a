//! The arguments that commands share.

use super::console::shell_word;
use super::files;
use crate::arena::{Seed, Setup};
use crate::error::{Error, Result, list};
use crate::game::GameSpec;
use crate::games;
use crate::params::Settings;
use clap::Args;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// A game and the variant of its rules.
#[derive(Args)]
pub struct GameArgs {
    /// The game, as 'pitlane list' names it
    game: String,
    /// Set one of the game's options; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl GameArgs {
    /// The game and its checked options.
    pub fn read(&self) -> Result<(&'static GameSpec, Settings)> {
        let game = games::find(&self.game)?;
        let assignments = self.assignments()?;
        Ok((game, game.read_options(assignments.iter().map(|(key, value)| (key.as_str(), value.as_str())))?))
    }

    /// Of two for one key, the later counts.
    pub fn assignments(&self) -> Result<BTreeMap<String, String>> {
        let pairs = self.set.iter().map(|text| Settings::split(text).map_err(|error| error.within("--set")));
        pairs.map(|pair| pair.map(|(key, value)| (key.trim().to_ascii_lowercase(), value.into()))).collect()
    }
}

/// A game, who plays it and where.
#[derive(Args)]
pub struct MatchArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Who plays, in seat order: BOT, BOT:key=value,key=value or 'cmd:COMMAND'
    #[arg(value_name = "SEAT", required = true)]
    pub seats: Vec<String>,
    /// The source of the map and of the bots' choices [default: a fresh one, which is printed]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// A map file, a replay to take the map from, or a kind of map from 'pitlane list GAME'
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// A program's time for a turn in milliseconds, at least 1000 on its first; 0 is no limit [default: the game's]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub turn_ms: Option<u32>,
}

impl MatchArgs {
    /// The game and the seats as they were typed, unchecked.
    pub fn words(&self) -> Vec<String> {
        std::iter::once(&self.game.game).filter(|game| !game.is_empty()).chain(&self.seats).cloned().collect()
    }

    /// Whether a seed was typed.
    pub fn has_seed(&self) -> bool {
        self.seed.is_some()
    }

    /// The game that was asked for, with the map read or drawn.
    pub fn setup(&self) -> Result<Setup> {
        let (game, options) = self.game.read()?;
        let (setup, kind) = self.series()?;
        let drawn = kind.map(|kind| game.generate_map(&kind, &options, setup.seats.len(), setup.seed.0));
        Ok(Setup { map: drawn.transpose()?.or(setup.map), ..setup })
    }

    /// What many games share: a setup with the map if that is a file, and otherwise the kind of map to draw for each.
    pub fn series(&self) -> Result<(Setup, Option<String>)> {
        let (game, _) = self.game.read()?;
        let seed = self.seed.map_or_else(Seed::fresh, Ok)?;
        let kind = self.map.as_deref().map(|path| map_kind(game, path)).transpose()?.flatten();
        let map = self.map.as_deref().filter(|_| kind.is_none()).map(|path| read_map(game, path)).transpose()?;
        let (seats, options) = (self.seats.clone(), self.game.assignments()?);
        Ok((Setup { game: game.id.into(), seats, seed, options, map }, kind.map(Into::into)))
    }

    /// The command that plays one game of such a series.
    pub fn play_command(&self, setup: &Setup) -> String {
        let options = setup.options.iter().map(|(key, value)| ("--set", format!("{key}={value}")));
        let flags = [("--seed", setup.seed.to_string())]
            .into_iter()
            .chain(options)
            .chain(self.map.iter().map(|map| ("--map", map.to_string_lossy().into())))
            .chain(self.turn_ms.map(|ms| ("--turn-ms", ms.to_string())));
        let seats: String = setup.seats.iter().map(|seat| format!(" {}", shell_word(seat))).collect();
        let flags: String = flags.map(|(flag, value)| format!(" {flag} {}", shell_word(&value))).collect();
        format!("pitlane play {}{seats}{flags}", setup.game)
    }
}

/// The kind of map that an argument names, or nothing if it names a file.
fn map_kind(game: &GameSpec, path: &Path) -> Result<Option<&'static str>> {
    let kind = game.map_kinds.iter().find(|kind| path.as_os_str().eq_ignore_ascii_case(kind));
    if kind.is_none() && matches!(path.try_exists(), Ok(false)) {
        let kinds = list(game.map_kinds);
        return Err(Error::new(format!("there is no file {}; --map takes a file, or {kinds}", path.display())));
    }
    Ok(kind.copied().filter(|_| !path.is_file()))
}

fn read_map(game: &GameSpec, path: &Path) -> Result<Value> {
    game.read_map(&files::read_text(path)?).map_err(|error| error.within(path.display()))
}
