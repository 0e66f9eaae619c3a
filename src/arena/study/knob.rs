//! A number that the tuner may move.

use crate::arena::Seat;
use crate::error::{Error, Result, quote};
use crate::params::{Kind, Settings};

/// A parameter of a built-in bot, or a `{placeholder}` in a program's command. Its *position* runs from 0 to 1.
#[derive(Clone, Debug)]
pub(super) struct Knob {
    pub key: String,
    pub range: [f64; 2],
    pub start: f64,
    is_whole: bool,
    is_logarithmic: bool,
    is_placeholder: bool,
}

impl Knob {
    /// Reads `key` or `key=min:max` for a built-in bot, and `name=start:min:max` for a program.
    pub fn parse(text: &str, seat: &Seat) -> Result<Self> {
        let (key, bounds) =
            text.split_once('=').map_or((text.trim(), None), |(key, bounds)| (key.trim(), Some(bounds)));
        let knob = match seat {
            Seat::BuiltIn(player) => Self::of_bot(key, bounds, &player.settings)?,
            Seat::Program(command) => Self::of_program(key, bounds.unwrap_or_default(), command)?,
            Seat::Guest(_) => return Err(Error::new("a guest has nothing to tune")),
        };
        let [min, max] = knob.range;
        if !(min < max && (min..=max).contains(&knob.start) && (max - min).is_finite()) {
            return Err(Error::new(format!(
                "{key} starts at {}, so its bounds must rise and enclose that, unlike {min}:{max}",
                knob.start
            )));
        }
        Ok(knob)
    }

    fn of_bot(key: &str, bounds: Option<&str>, settings: &Settings) -> Result<Self> {
        let numbers = || settings.iter().filter(|(param, _)| matches!(param.kind, Kind::Integer | Kind::Real));
        let found = numbers().find(|(param, _)| param.key.eq_ignore_ascii_case(key));
        let (param, start) =
            found.ok_or_else(|| Error::unknown("number to tune", key, numbers().map(|(param, _)| param.key)))?;
        let range = match bounds.map(|bounds| (bounds, bounds.split_once(':'))) {
            None => [param.slider.min.min(start), param.slider.max.max(start)],
            Some((_, Some((min, max)))) => [param.parse(min)?, param.parse(max)?],
            Some((bounds, None)) => {
                return Err(Error::new(format!("the bounds of {key} must be MIN:MAX, not {}", quote(bounds))));
            }
        };
        let (is_whole, is_logarithmic) = (param.kind == Kind::Integer, param.logarithmic && range[0] > 0.0);
        Ok(Self { key: param.key.into(), range, start, is_whole, is_logarithmic, is_placeholder: false })
    }

    fn of_program(key: &str, bounds: &str, command: &str) -> Result<Self> {
        if !command.contains(&format!("{{{key}}}")) {
            return Err(Error::new(format!("the command has no {{{key}}} to put the value in")));
        }
        let numbers: Option<Vec<f64>> = bounds.split(':').map(|number| number.trim().parse().ok()).collect();
        let Some(&[start, min, max]) = numbers.as_deref() else {
            return Err(Error::new(format!("a program's parameter is {key}=START:MIN:MAX, not {key}={bounds}")));
        };
        // As in most languages, numbers written without a point are whole.
        let is_whole = bounds.split(':').all(|number| number.trim().parse::<i64>().is_ok());
        Ok(Self { key: key.into(), range: [min, max], start, is_whole, is_logarithmic: false, is_placeholder: true })
    }

    fn warp(&self, value: f64) -> f64 {
        if self.is_logarithmic { libm::log(value) } else { value }
    }

    pub fn position(&self, value: f64) -> f64 {
        let [min, max] = self.range.map(|bound| self.warp(bound));
        (self.warp(value) - min) / (max - min)
    }

    /// The value at a position, within the bounds and no longer than is useful.
    pub fn value(&self, position: f64) -> f64 {
        let [min, max] = self.range.map(|bound| self.warp(bound));
        let warped = min + (max - min) * position;
        let value = if self.is_logarithmic { libm::exp(warped) } else { warped };
        let decimals =
            if self.is_whole { 0.0 } else { (3.0 - libm::log10(self.range[1] - self.range[0])).ceil().max(0.0) };
        let scale = libm::pow(10.0, decimals);
        ((value * scale).round() / scale + 0.0).clamp(self.range[0], self.range[1])
    }

    /// The least change of position each way that gives two different values.
    pub fn grain(&self) -> f64 {
        f64::from(self.is_whole) * 0.51 / (self.range[1] - self.range[0])
    }

    /// A seat with this knob at a value.
    pub fn set(&self, seat: &str, value: f64) -> String {
        if self.is_placeholder {
            return seat.replace(&format!("{{{}}}", self.key), &value.to_string());
        }
        let (name, assignments) = seat.split_once(':').unwrap_or((seat, ""));
        let is_other =
            |text: &&str| Settings::split(text).is_ok_and(|(key, _)| !key.trim().eq_ignore_ascii_case(&self.key));
        let others: String = assignments.split(',').filter(is_other).map(|text| format!("{text},")).collect();
        format!("{name}:{others}{}={value}", self.key)
    }
}
