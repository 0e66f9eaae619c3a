//! Studies in the page. One worker keeps the study and others play its games, with lines of JSON between them.

use super::JsResult;
use super::forms::read_player;
use crate::arena::study::{Brief, Entry, Fixture, LadderReport, Played, Record, Study, TuneReport};
use crate::arena::{ENGINE_VERSION, Match, Seat, Seed};
use crate::error::Error;
use crate::game::GameSpec;
use crate::games;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// All that the page shows of a study.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(hashmap_as_object)]
pub struct Findings {
    /// What it was asked.
    pub brief: Brief,
    /// How many games have been counted.
    pub counted: usize,
    /// How many there will be, unless a test stops it sooner.
    pub games: usize,
    /// A short name for each bot.
    pub labels: Vec<String>,
    /// Whether the page can play its games, which it cannot if a program takes part.
    pub is_playable: bool,
    /// The version of Pitlane that began it, if not this one. Its bots may have played differently.
    pub other_engine: Option<String>,
    /// If it rates bots.
    pub ladder: Option<LadderReport>,
    /// If it tunes one.
    pub tuning: Option<TuneReport>,
}

/// Some of the games in which two bots met.
#[derive(Serialize, Tsify)]
pub struct Meetings {
    /// How many there are in all.
    pub total: usize,
    /// Those asked for.
    pub games: Vec<Played>,
}

/// A study under way.
#[wasm_bindgen]
pub struct OpenStudy {
    study: Study,
    other_engine: Option<String>,
}

#[wasm_bindgen]
impl OpenStudy {
    /// Reads a journal.
    #[wasm_bindgen(constructor)]
    pub fn new(journal: &str) -> JsResult<Self> {
        let (opening, lines) = journal.split_once('\n').unwrap_or((journal, ""));
        let mut study = Study::open(opening)?;
        for (index, line) in lines.lines().enumerate().filter(|(_, line)| !line.trim().is_empty()) {
            let applied = Entry::from_json(line).and_then(|entry| study.apply(entry));
            applied.map_err(|error| error.within(format_args!("line {}", index + 2)))?;
        }
        let other_engine = match Entry::from_json(opening)? {
            Entry::PitlaneStudy { engine, .. } if engine != ENGINE_VERSION => Some(engine),
            _ => None,
        };
        Ok(Self { study, other_engine })
    }

    /// Takes more lines of its journal.
    pub fn apply(&mut self, lines: &str) -> JsResult<()> {
        lines.lines().try_for_each(|line| Ok(self.study.apply(Entry::from_json(line)?)?))
    }

    /// The line that has a bot join.
    pub fn invite(&mut self, seat: &str) -> JsResult<String> {
        Ok(line(&self.study.invite(seat)?))
    }

    /// The line that adds so many games.
    pub fn extend(&self, games: usize) -> String {
        line(&Entry::Games(self.study.games().saturating_add(games)))
    }

    /// At most so many games for `playFixture`.
    pub fn deal(&mut self, most: usize) -> JsResult<Vec<String>> {
        let fixtures = std::iter::from_fn(|| self.study.next_fixture()).take(most);
        fixtures.map(|fixture| Ok(serde_json::to_string(&fixture)?)).collect()
    }

    /// Takes back every game that is out.
    pub fn recall(&mut self) {
        self.study.recall_fixtures();
    }

    /// How many games have been counted.
    #[wasm_bindgen(getter)]
    pub fn counted(&self) -> usize {
        self.study.counted()
    }

    /// Whether it has its answer.
    #[wasm_bindgen(getter, js_name = isFinished)]
    pub fn is_finished(&self) -> bool {
        self.study.is_finished()
    }

    /// The results so far.
    pub fn findings(&self) -> JsResult<Ts<Findings>> {
        let (brief, ladder) = (self.study.brief().clone(), self.study.ladder().map(|ladder| ladder.report()));
        let game = games::find(&brief.setup.game)?;
        let seats = self.study.seats();
        let findings = Findings {
            brief,
            counted: self.study.counted(),
            games: self.study.games(),
            labels: labels(game, &seats),
            is_playable: seats.iter().all(|seat| read_player(game, seat).is_ok()),
            other_engine: self.other_engine.clone(),
            ladder,
            tuning: self.study.tuner().map(|tuner| tuner.report()),
        };
        Ok(findings.into_ts()?)
    }

    /// The whole report.
    #[wasm_bindgen(js_name = toJson)]
    pub fn to_json(&self) -> JsResult<String> {
        Ok(match self.study.ladder() {
            Some(ladder) => serde_json::to_string_pretty(&ladder.report()),
            None => serde_json::to_string_pretty(&self.study.tuner().map(|tuner| tuner.report())),
        }?)
    }

    /// A ladder's table, for a spreadsheet.
    #[wasm_bindgen(js_name = toCsv)]
    pub fn to_csv(&self) -> String {
        self.study.ladder().map(|ladder| ladder.report().to_csv()).unwrap_or_default()
    }

    /// At most `most` of the games in which two bots met, after the first `skipped`.
    pub fn meetings(&self, bot: usize, other: usize, skipped: usize, most: usize) -> JsResult<Ts<Meetings>> {
        let played = self.study.ladder().map_or(&[][..], |ladder| ladder.played());
        let met = played.iter().filter(|game| game.bots.contains(&bot) && game.bots.contains(&other));
        Ok(Meetings { total: met.clone().count(), games: met.skip(skipped).take(most).cloned().collect() }.into_ts()?)
    }

    /// A game that has been counted, for `replayFixture`.
    #[wasm_bindgen(js_name = pastFixture)]
    pub fn past_fixture(&self, id: usize) -> JsResult<String> {
        let fixture = self.study.past_fixture(id).ok_or_else(|| Error::new("that game has not been played"))?;
        Ok(serde_json::to_string(&fixture)?)
    }
}

fn line(entry: &Entry) -> String {
    entry.to_json() + "\n"
}

/// Each bot's title, with the settings that tell it from others of its kind.
fn labels(game: &GameSpec, seats: &[String]) -> Vec<String> {
    let players: Vec<_> = seats.iter().filter_map(|seat| read_player(game, seat).ok()).collect();
    let label = |text: &String| match Seat::parse(game, text, Seed::default()) {
        Ok(Seat::BuiltIn(player)) => {
            let kin = || players.iter().filter(|other| other.bot == player.bot);
            let mut words = vec![game.bots[player.bot].title.to_string()];
            for (index, (param, value)) in player.settings.iter().enumerate() {
                let is_same = |other: Option<(_, f64)>| other.is_some_and(|(_, other)| other == value);
                let sharing = kin().filter(|other| is_same(other.settings.iter().nth(index))).count();
                // What most of its kind share goes without saying, and so does a default.
                if value != param.default && 2 * sharing <= kin().count() {
                    words.push(format!("{}={}", param.key, param.format(value)));
                }
            }
            words.join(" ")
        }
        Ok(seat) => seat.name(game).into(),
        Err(_) => text.clone(),
    };
    let plain: Vec<String> = seats.iter().map(label).collect();
    let numbered =
        |(index, label): (usize, &String)| match plain[..index].iter().filter(|other| *other == label).count() {
            0 => label.clone(),
            earlier => format!("{label} ({})", earlier + 1),
        };
    plain.iter().enumerate().map(numbered).collect()
}

/// Checks a brief, given as JSON, and gives the first line of its journal.
#[wasm_bindgen(js_name = beginJournal)]
pub fn begin_journal(brief: &str) -> JsResult<String> {
    Ok(line(&Study::new(serde_json::from_str(brief)?)?.opening()))
}

/// A journal from a file, ready for more lines: without a last one that a kill cut short.
#[wasm_bindgen(js_name = tidyJournal)]
pub fn tidy_journal(text: &str) -> String {
    // A last line that has its newline was written whole, so if it is damaged it is refused like any other.
    let whole = text.rsplit_once('\n').filter(|(_, unended)| Entry::from_json(unended).is_err());
    format!("{}\n", whole.map_or(text, |(earlier, _)| earlier).trim())
}

/// Plays a game, and gives its line for the journal.
#[wasm_bindgen(js_name = playFixture)]
pub fn play_fixture(fixture: &str) -> JsResult<String> {
    Ok(line(&Entry::Game(serde_json::from_str::<Fixture>(fixture)?.play()?)))
}

/// A game that was played again.
#[derive(Serialize, Tsify)]
pub struct Rematch {
    /// Its replay file.
    pub replay: String,
    /// Whether it ended as it did when it was counted.
    pub repeats: bool,
}

/// Plays a counted game again.
#[wasm_bindgen(js_name = replayFixture)]
pub fn replay_fixture(fixture: &str, ranks: Vec<usize>, turns: usize) -> JsResult<Ts<Rematch>> {
    let Fixture { id, setup, .. } = serde_json::from_str(fixture)?;
    let mut game = Match::new(setup)?;
    game.play_out()?;
    let mut record = Record::of(id, &game)?;
    // Counted ranks are in the order of the heat's bots.
    let seats = record.seats.len();
    record.seats.rotate_left(id % seats);
    let repeats = record.turns == turns && record.seats.iter().map(|seat| seat.rank).eq(ranks);
    Ok(Rematch { replay: game.replay().to_json(), repeats }.into_ts()?)
}
