//! `pitlane svg`: one moment of a game as a picture.

use super::console::{print, printable, remark};
use super::files::{self, Destination};
use crate::arena::{Match, Seat};
use crate::error::{Error, Result};
use crate::game::scene::{Layer, Scene};
use crate::game::{Reply, Thinking};
use crate::render::{self, Camera, Look, Theme};
use clap::{Args, value_parser};
use serde_json::json;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  pitlane svg race.json --turn 40 --output turn-40.svg
  pitlane svg race.json --turn 40.5 --theme light --show velocities,hit-circles --hide trails
  pitlane svg codingame.json --turn 12 --seat 2 --bot magus:plans=5000";

/// Draw any moment of a replay, ours or CodinGame's, as SVG
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Svg {
    /// The replay
    file: PathBuf,
    /// How many turns have been played, as the page counts them: 0 is the start, and 7.5 is within turn 8 [default: all]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    turn: Option<f64>,
    /// Also draw what this seat's bot considers for its next move; seats count from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    seat: Option<u8>,
    /// The built-in bot that thinks in that seat: BOT or BOT:key=value [default: the one that played]
    #[arg(long, requires = "seat")]
    bot: Option<String>,
    #[command(flatten)]
    look: LookArgs,
    /// Where to save the picture [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// How to paint a scene, wherever it comes from.
#[derive(Args)]
struct LookArgs {
    /// The colours
    #[arg(long, default_value = "dark", value_parser = ["dark", "light"])]
    theme: String,
    /// In pixels
    #[arg(long, value_name = "N", default_value_t = 1280, value_parser = value_parser!(u16).range(16..))]
    width: u16,
    /// In pixels [default: in proportion to the field]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(16..))]
    height: Option<u16>,
    /// Layers to add, separated by commas
    #[arg(long, value_name = "LAYERS", value_delimiter = ',', value_parser = find_layer)]
    show: Vec<Layer>,
    #[arg(long, value_name = "LAYERS", value_delimiter = ',', value_parser = find_layer)]
    #[arg(help = format!("Layers to leave out. There are: {}", Layer::ALL.map(layer_name).join(", ")))]
    hide: Vec<Layer>,
}

impl Svg {
    pub fn run(self) -> Result<()> {
        let destination = self.output.as_deref().map(Destination::check).transpose()?;
        let picture = self.look.paint(&self.draw_replay(&mut files::read_replay(&self.file)?)?);
        match destination {
            Some(destination) => destination.write(&picture),
            None => print(picture.trim_end()),
        }
    }

    fn draw_replay(&self, game: &mut Match) -> Result<Scene> {
        let turns = game.turns() as f64;
        let time = self.turn.unwrap_or(turns);
        if !(0.0..=turns).contains(&time) {
            return Err(Error::new(format!("--turn must be from 0 to {turns} for this replay, not {time}")));
        }
        let mut scene = game.table().draw(time);
        if let Some(seat) = self.seat.map(|number| usize::from(number) - 1) {
            let thinking = self.think(game, time as usize, seat)?;
            scene.add_thinking(seat, game.seats(), &thinking, 1.0);
        }
        Ok(scene)
    }

    fn think(&self, game: &mut Match, turn: usize, seat: usize) -> Result<Thinking> {
        if game.outcome().is_some() && turn == game.turns() {
            return Err(Error::new(format!("nobody thinks once the game is over; give a --turn below {turn}")));
        }
        let player = match &self.bot {
            Some(bot) => game.read_seat(seat, bot)?,
            None => game.seat(turn, seat)?.clone(),
        };
        let Seat::BuiltIn(player) = player else {
            return Err(Error::new(format!("seat {} has no built-in bot; name one with --bot", seat + 1)));
        };
        let mut thinking = Thinking::default();
        game.catch_up(turn, seat, &player);
        if let Reply::Answer(answer) = game.consult(turn, seat, &player, Some(&mut thinking))?.reply {
            let (bot, answer) = (game.game().bots[player.bot].name, answer.trim_end().replace('\n', " | "));
            remark(format_args!("On turn {}, {bot} answers: {}", turn + 1, printable(&answer)));
        }
        Ok(thinking)
    }
}

impl LookArgs {
    fn paint(&self, scene: &Scene) -> String {
        let width = f64::from(self.width);
        let height = self.height.map_or((width * scene.size.y / scene.size.x).round(), f64::from);
        let theme = if self.theme == "light" { Theme::Light } else { Theme::Dark };
        let mut look = Look::new(Camera::fit(scene.size, width, height), theme);
        look.hidden.retain(|layer| !self.show.contains(layer));
        look.hidden.extend(&self.hide);
        render::svg(scene, &look)
    }
}

fn layer_name(layer: Layer) -> String {
    json!(layer).as_str().expect("a layer serialises as its name").into()
}

fn find_layer(name: &str) -> Result<Layer> {
    let names = Layer::ALL.map(layer_name);
    let index = names.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
    index.map(|index| Layer::ALL[index]).ok_or_else(|| Error::unknown("layer", name, names.iter().map(String::as_str)))
}
