//! A setup as the attributes of `<pitlane-player>`.

use super::JsResult;
use crate::arena::{Seed, Setup};
use crate::error::Result;
use crate::game::GameSpec;
use crate::games;
use crate::params::Settings;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Reads the attributes that choose a game. Without `seed` it draws one, and `track` is a kind of map or a map file.
#[wasm_bindgen(js_name = readAttributes)]
pub fn read_attributes(
    game: &str,
    seats: Option<String>,
    seed: Option<String>,
    options: Option<String>,
    track: Option<String>,
) -> JsResult<Ts<Setup>> {
    let game = games::find(game)?;
    let seats = seats.map_or_else(|| default_seats(game), |seats| words(&seats));
    let mut setup = Setup::new(game.id, seats, seed.map_or_else(Seed::fresh, |seed| seed.parse())?.0);
    for assignment in assignments(&options.unwrap_or_default()) {
        let (key, value) = Settings::split(&assignment)?;
        setup = setup.with_option(key, value);
    }
    if let Some(track) = track {
        setup.map = Some(read_track(game, &setup, track.trim()).map_err(|error| error.within("track"))?);
    }
    Ok(setup.into_ts()?)
}

/// The game's first bot, against rookies.
fn default_seats(game: &GameSpec) -> Vec<String> {
    (0..(*game.seats.start()).max(2)).map(|seat| if seat == 0 { game.bots[0].name } else { "rookie" }.into()).collect()
}

/// Each `key=value` of an `options` attribute.
pub(super) fn assignments(options: &str) -> Vec<String> {
    words(options).iter().flat_map(|word| word.split_terminator(',')).map(String::from).collect()
}

/// Splits at white space, but for that around the punctuation of `magus: depth = 6, plans = 100`.
fn words(text: &str) -> Vec<String> {
    const JOINERS: [char; 3] = [':', '=', ','];
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match words.last_mut() {
            Some(last) if last.ends_with(JOINERS) || word.starts_with(JOINERS) => last.push_str(word),
            _ => words.push(word.into()),
        }
    }
    words
}

fn read_track(game: &GameSpec, setup: &Setup, track: &str) -> Result<serde_json::Value> {
    if track.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-') {
        game.generate_map(track, &setup.read_options(game)?, setup.seats.len(), setup.seed.0)
    } else {
        game.read_map(track)
    }
}
