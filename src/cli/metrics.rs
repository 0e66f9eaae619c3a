//! The figures that bots report to psyleague and cgarena on their error streams, as in `[PDATA] depth = 6`.

use crate::arena::Replay;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

/// Values by seat (none for the whole game), turn (none for all of them) and name.
#[derive(Default)]
pub struct Metrics(BTreeMap<(Option<usize>, Option<u16>, String), String>);

/// What a seat wrote on each turn on which it wrote anything.
pub fn logs(replay: &Replay, seat: usize) -> impl Iterator<Item = &str> {
    replay
        .turns
        .iter()
        .filter_map(move |turn| Some(turn.moves[seat].as_ref()?.log.as_str()))
        .filter(|log| !log.is_empty())
}

impl Metrics {
    pub fn of(replay: &Replay) -> Self {
        let mut metrics = Self::default();
        for seat in 0..replay.setup.seats.len() {
            for line in logs(replay, seat).flat_map(str::lines) {
                metrics.read(seat, line);
            }
        }
        metrics
    }

    /// Takes in `[TDATA] key = value`, `[PDATA] ...`, `[PDATA+] ...` or `[PDATA][turn] ...`, and passes over the rest.
    fn read(&mut self, seat: usize, line: &str) -> Option<()> {
        let (tag, rest) = line.trim().strip_prefix('[')?.split_once(']')?;
        let (turn, rest) = match rest.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            Some((turn, rest)) => (Some(turn.parse().ok()?), rest),
            None => (None, rest),
        };
        let (key, value) = rest.split_once('=').map(|(key, value)| (key.trim(), value.trim()))?;
        match tag.to_ascii_uppercase().as_str() {
            "TDATA" => self.set(None, turn, key, value),
            "PDATA" => self.set(Some(seat), turn, key, value),
            "PDATA+" => {
                let before = self.0.get(&(Some(seat), turn, key.into())).and_then(|sum| sum.parse::<f64>().ok());
                self.set(Some(seat), turn, key, &(before.unwrap_or(0.0) + value.parse::<f64>().ok()?).to_string());
            }
            _ => return None,
        }
        Some(())
    }

    pub fn set(&mut self, seat: Option<usize>, turn: Option<u16>, key: &str, value: &str) {
        self.0.insert((seat, turn, key.into()), value.into());
    }

    /// For psyleague, which has no figures by turn and takes numbers as numbers.
    pub fn data(&self, seat: Option<usize>) -> Map<String, Value> {
        let typed = |value: &String| value.parse().map_or_else(|_| value.as_str().into(), Value::Number);
        let own = self.0.iter().filter(|((owner, turn, _), _)| *owner == seat && turn.is_none());
        own.map(|((_, _, key), value)| (key.clone(), typed(value))).collect()
    }

    /// For cgarena, which takes every value as a string.
    pub fn attributes(&self) -> Vec<Value> {
        let attribute = |((seat, turn, key), value): (&(_, _, String), &String)| json!({ "name": key, "player": seat, "turn": turn, "value": value });
        self.0.iter().map(attribute).collect()
    }
}
