//! Who plays a seat.

use super::Seed;
use crate::error::{Error, Result};
use crate::game::{GameInfo, Player};
use crate::math::lanes::Level;
use crate::params::Settings;

/// Who answers for a seat.
#[derive(Clone, Debug)]
pub enum Seat {
    /// `NAME` or `NAME:key=value,key=value`.
    BuiltIn(Player),
    /// `cmd:COMMAND`. Only the command-line tool starts programs; opening a replay never does.
    Program(String),
    /// `guest:NAME`: someone whose moves the caller hands in, such as a person, a script in the page, or a player in
    /// an imported game.
    Guest(String),
}

impl Seat {
    /// Reads and checks a seat. A built-in bot gets `seed` unless it has a `seed=N` of its own.
    pub fn parse(game: &GameInfo, text: &str, seed: Seed) -> Result<Self> {
        let (name, rest) = text.split_once(':').unwrap_or((text, ""));
        let name = name.trim();
        if name.eq_ignore_ascii_case("cmd") {
            return match rest.trim() {
                "" => Err(Error::new("cmd: needs a command after it, as in \"cmd:python3 bot.py\"")),
                command => Ok(Self::Program(command.into())),
            };
        }
        if name.eq_ignore_ascii_case("guest") {
            return Ok(Self::Guest(rest.trim().into()));
        }
        let Some(bot) = game.bots.iter().position(|bot| bot.name.eq_ignore_ascii_case(name)) else {
            return Err(Error::unknown("bot", name, game.bots.iter().map(|bot| bot.name).chain(["cmd:COMMAND"])));
        };
        let mut player = Player { bot, settings: game.bots[bot].settings.clone(), seed: seed.0, level: Level::best() };
        for assignment in rest.split(',').filter(|assignment| !assignment.trim().is_empty()) {
            assign(&mut player, assignment).map_err(|error| error.within(game.bots[bot].name))?;
        }
        Ok(Self::BuiltIn(player))
    }

    /// What to call it. A guest's name may be empty.
    pub fn name(&self, game: &GameInfo) -> &str {
        match self {
            Self::BuiltIn(player) => game.bots[player.bot].title,
            Self::Program(command) => program_name(command),
            Self::Guest(name) => name,
        }
    }
}

/// The file that a command runs, without its folder: `bot.py` for `python3 -u bots/bot.py`.
fn program_name(command: &str) -> &str {
    fn file_name(word: &str) -> &str {
        word.trim_matches(['"', '\'']).rsplit(['/', '\\']).next().unwrap_or_default()
    }
    let has_extension = |name: &&str| {
        name.rsplit_once('.')
            .is_some_and(|(_, end)| !end.is_empty() && end.chars().all(|letter| letter.is_ascii_alphabetic()))
    };
    let mut names = command.split_whitespace().filter(|word| !word.contains('=')).map(file_name);
    names.clone().find(has_extension).or_else(|| names.next()).unwrap_or_default()
}

fn assign(player: &mut Player, assignment: &str) -> Result<()> {
    let (key, value) = Settings::split(assignment)?;
    if key.trim().eq_ignore_ascii_case("seed") {
        player.seed = value.parse::<Seed>()?.0;
        return Ok(());
    }
    player.settings.set(key, value)
}
