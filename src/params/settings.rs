//! Checked values for a list of parameters.

use super::{Param, Params};
use crate::error::{Error, Result, quote};
use std::sync::Arc;

/// A value for each of some parameters. Every value is within its parameter's limits.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    params: Arc<[Param]>,
    values: Vec<f64>,
}

impl Settings {
    /// Starts from typed values, which become the defaults.
    pub fn new(defaults: &impl Params) -> Self {
        let mut params = Vec::new();
        defaults.declare(&mut params);
        Self { values: params.iter().map(|param| param.default).collect(), params: params.into() }
    }

    /// The typed values. `P` is the type that these settings started from.
    pub fn read<P: Params>(&self) -> P {
        P::read(&mut self.values.iter().copied())
    }

    /// Each parameter with its value, in the order declared.
    pub fn iter(&self) -> impl Iterator<Item = (&Param, f64)> {
        self.params.iter().zip(self.values.iter().copied())
    }

    /// Changes one value, or leaves everything as it was.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let key = key.trim();
        let Some(index) = self.params.iter().position(|param| param.key.eq_ignore_ascii_case(key)) else {
            return Err(Error::unknown("parameter", key, self.params.iter().map(|param| param.key)));
        };
        self.values[index] = self.params[index].parse(value)?;
        Ok(())
    }

    /// Splits `key=value`.
    pub fn split(assignment: &str) -> Result<(&str, &str)> {
        assignment.split_once('=').ok_or_else(|| Error::new(format!("expected key=value, not {}", quote(assignment))))
    }
}
