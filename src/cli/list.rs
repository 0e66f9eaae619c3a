//! `pitlane list`.

use super::console::{print, table};
use crate::error::{Error, Result};
use crate::game::{BotInfo, GameInfo};
use crate::games;
use crate::params::{Param, Settings};
use clap::Args;
use serde_json::{Value, json};

const EXAMPLES: &str = "\
Examples:
  pitlane list                 Every game
  pitlane list racing          Its options, maps and bots
  pitlane list racing rookie   A bot's parameters";

/// Show the games, their options and maps, and each bot's parameters
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct List {
    /// Show this game's options, maps and bots
    game: Option<String>,
    /// Show this bot's parameters
    bot: Option<String>,
    /// Print JSON, with every detail below the level asked for
    #[arg(long)]
    json: bool,
}

impl List {
    pub fn run(self) -> Result<()> {
        let game = self.game.as_deref().map(games::find).transpose()?;
        let (text, json) = match (game, &self.bot) {
            (None, _) => (overview(), games::all().iter().map(|game| game_json(game)).collect()),
            (Some(game), None) => (describe_game(game), game_json(game)),
            (Some(game), Some(name)) => {
                let bot = game.bots.iter().find(|bot| bot.name.eq_ignore_ascii_case(name));
                let bot = bot.ok_or_else(|| Error::unknown("bot", name, game.bots.iter().map(|bot| bot.name)))?;
                (describe_bot(bot), bot_json(bot))
            }
        };
        print(if self.json { json.to_string() } else { text })
    }
}

fn overview() -> String {
    let rows = games::all().iter().map(|game| {
        let bots: Vec<&str> = game.bots.iter().map(|bot| bot.name).collect();
        [game.id.into(), game.title.into(), format!("bots: {}", bots.join(", "))]
    });
    format!("Games:\n{}\n\nRun 'pitlane list GAME' for a game's options, maps and bots.", table(rows))
}

fn describe_game(game: &GameInfo) -> String {
    let GameInfo { id, title, turn_ms, .. } = game;
    [
        format!("{id}: {title}, for {} seats, with {turn_ms} ms a turn", game.seat_counts()),
        format!("Options (--set KEY=VALUE):\n{}", describe_params(params(&game.options))),
        format!("Maps (--map KIND; the first is the default):\n  {}", game.map_kinds.join(", ")),
        format!("Bots:\n{}", table(game.bots.iter().map(|bot| [bot.name.into(), bot.method.into()]))),
        format!("Run 'pitlane list {id} BOT' for a bot's parameters."),
    ]
    .join("\n\n")
}

fn describe_bot(bot: &BotInfo) -> String {
    let BotInfo { name, method, summary, .. } = bot;
    let mut sections = vec![format!("{name}: {method}\n{summary}")];
    let params: Vec<&Param> = params(&bot.settings).collect();
    for group in params.chunk_by(|a, b| a.group == b.group) {
        sections.push(format!("{}:\n{}", group[0].group, describe_params(group.iter().copied())));
    }
    sections.push(format!("Defaults are shown. Change them with {name}:key=value,key=value; seed=N is a key too."));
    sections.join("\n\n")
}

fn describe_params<'a>(params: impl Iterator<Item = &'a Param>) -> String {
    let describe = |param: &Param| {
        let unit = if param.unit.is_empty() { String::new() } else { format!("; {}", param.unit) };
        format!("  {}={}  ({}{unit})\n      {}", param.key, param.format(param.default), param.allowed(), param.help)
    };
    params.map(describe).collect::<Vec<_>>().join("\n")
}

fn params(settings: &Settings) -> impl Iterator<Item = &Param> {
    settings.iter().map(|(param, _)| param)
}

fn game_json(game: &GameInfo) -> Value {
    json!({
        "id": game.id,
        "title": game.title,
        "seats": { "min": game.seats.start(), "max": game.seats.end() },
        "turn_ms": game.turn_ms,
        "maps": game.map_kinds,
        "options": params(&game.options).collect::<Vec<_>>(),
        "bots": game.bots.iter().map(bot_json).collect::<Value>(),
    })
}

fn bot_json(bot: &BotInfo) -> Value {
    json!({
        "name": bot.name,
        "title": bot.title,
        "method": bot.method,
        "summary": bot.summary,
        "params": params(&bot.settings).collect::<Vec<_>>(),
    })
}
