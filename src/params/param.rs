//! The description of one parameter, and its values as text.

use crate::error::{Error, Result, list, quote};

/// One named value of a parameter that offers a few.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize))]
#[cfg_attr(all(feature = "full", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Choice {
    /// As typed.
    pub key: &'static str,
    /// As shown.
    pub label: &'static str,
}

/// What a parameter holds. Every kind is stored as one number.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(all(feature = "full", target_arch = "wasm32"), derive(tsify::Tsify))]
pub enum Kind {
    /// A whole number.
    Integer,
    /// A whole number, or `auto`, which is stored as one below the lower limit.
    IntegerOrAuto,
    /// Any number.
    Real,
    /// `false` or `true`, stored as 0 or 1.
    Switch,
    /// One of the parameter's choices, stored as its index.
    Choice,
}

/// Two bounds, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize))]
#[cfg_attr(all(feature = "full", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Range {
    /// The lower bound.
    pub min: f64,
    /// The upper bound.
    pub max: f64,
}

/// All that an interface needs to know about a parameter.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize))]
#[cfg_attr(all(feature = "full", target_arch = "wasm32"), derive(tsify::Tsify))]
pub struct Param {
    /// The name in seats, links and flags.
    pub key: &'static str,
    /// The name in the page.
    pub label: &'static str,
    /// The heading that it stands under.
    pub group: &'static str,
    /// One line of meaning.
    pub help: &'static str,
    /// What the number counts; may be empty.
    pub unit: &'static str,
    /// What it holds.
    pub kind: Kind,
    /// The values of a [`Kind::Choice`].
    pub choices: &'static [Choice],
    /// The value when none is given.
    pub default: f64,
    /// The range worth exploring.
    pub slider: Range,
    /// The range that a typed value may take.
    pub limits: Range,
    /// Whether equal steps of the slider multiply the value instead of adding to it.
    pub logarithmic: bool,
    /// Whether a newcomer should meet it first.
    pub featured: bool,
}

impl Param {
    /// Sets the range worth exploring, which is also the limit unless [`Param::limits`] follows.
    pub fn slider(self, min: impl Into<f64>, max: impl Into<f64>) -> Self {
        let range = Range { min: min.into(), max: max.into() };
        Self { slider: range, limits: range, ..self }
    }

    /// Lets typed values go beyond the slider.
    pub fn limits(self, min: impl Into<f64>, max: impl Into<f64>) -> Self {
        Self { limits: Range { min: min.into(), max: max.into() }, ..self }
    }

    /// Names what the number counts.
    pub fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    /// Makes the slider multiply.
    pub fn logarithmic(self) -> Self {
        Self { logarithmic: true, ..self }
    }

    /// Puts it on the first screen.
    pub fn featured(self) -> Self {
        Self { featured: true, ..self }
    }

    /// The values that it takes, in words.
    pub fn allowed(&self) -> String {
        let Range { min, max } = self.limits;
        match self.kind {
            Kind::Integer => format!("a whole number from {min} to {max}"),
            Kind::IntegerOrAuto => format!("auto or a whole number from {min} to {max}"),
            Kind::Real => format!("a number from {min} to {max}"),
            Kind::Switch => "true or false".into(),
            Kind::Choice => list(&self.choices.iter().map(|choice| choice.key).collect::<Vec<_>>()),
        }
    }

    /// Reads and checks a typed value, in any letter case.
    pub fn parse(&self, text: &str) -> Result<f64> {
        let word = text.trim().to_ascii_lowercase();
        let number = word.parse::<f64>().ok().filter(|number| (self.limits.min..=self.limits.max).contains(number));
        let value = match self.kind {
            Kind::IntegerOrAuto if word == "auto" => Some(self.limits.min - 1.0),
            Kind::Integer | Kind::IntegerOrAuto => number.filter(|number| number.fract() == 0.0),
            Kind::Real => number,
            Kind::Switch => word.parse::<bool>().ok().map(f64::from),
            Kind::Choice => self.choices.iter().position(|choice| choice.key == word).map(|index| index as f64),
        };
        value.ok_or_else(|| Error::new(format!("{} must be {}, not {}", self.key, self.allowed(), quote(text))))
    }

    /// A value as [`Param::parse`] reads it.
    pub fn format(&self, value: f64) -> String {
        match self.kind {
            Kind::IntegerOrAuto if value < self.limits.min => "auto".into(),
            Kind::Integer | Kind::IntegerOrAuto | Kind::Real => value.to_string(),
            Kind::Switch => (value != 0.0).to_string(),
            Kind::Choice => self.choices[value as usize].key.into(),
        }
    }
}
