//! Declaring typed parameters.

use super::{Choice, Kind, Param, Range};

/// A type that one parameter can have.
pub trait Value: Copy {
    /// How it is typed and shown.
    const KIND: Kind;
    /// The names of its values, if it is an enumeration.
    const CHOICES: &'static [Choice] = &[];
    /// From its stored form.
    fn from_number(number: f64) -> Self;
    /// To its stored form.
    fn to_number(self) -> f64;

    /// A parameter with this value as its default, and no range yet.
    fn param(self, key: &'static str, label: &'static str, group: &'static str, help: &'static str) -> Param {
        Param {
            key,
            label,
            group,
            help: help.trim(),
            unit: "",
            kind: Self::KIND,
            choices: Self::CHOICES,
            default: self.to_number(),
            slider: Range::default(),
            limits: Range::default(),
            logarithmic: false,
            featured: false,
        }
    }
}

macro_rules! value {
    ($type:ty, $kind:ident, $from_number:expr, $to_number:expr) => {
        impl Value for $type {
            const KIND: Kind = Kind::$kind;
            fn from_number(number: f64) -> Self {
                $from_number(number)
            }
            fn to_number(self) -> f64 {
                $to_number(self)
            }
        }
    };
}

value!(f64, Real, f64::from, f64::from);
value!(bool, Switch, |number| number != 0.0, f64::from);
value!(usize, Integer, |number| number as usize, |value| value as f64);
value!(Option<usize>, IntegerOrAuto, |number| (number > 0.0).then_some(number as usize), |value: Self| value
    .map_or(0.0, |count| count as f64));
// For a count whose lower limit is 0, where the one above is for a lower limit of 1.
value!(Option<u8>, IntegerOrAuto, |number| (number >= 0.0).then_some(number as u8), |value: Self| value
    .map_or(-1.0, f64::from));

/// A typed set of parameters: a struct from the `params!` macro.
pub trait Params: Default {
    /// Appends each parameter, with its present value as the default.
    fn declare(&self, params: &mut Vec<Param>);
    /// Takes one value for each parameter, in the order declared.
    fn read(values: &mut impl Iterator<Item = f64>) -> Self;
}

/// For a bot with nothing to tune.
impl Params for () {
    fn declare(&self, _: &mut Vec<Param>) {}
    fn read(_: &mut impl Iterator<Item = f64>) -> Self {}
}

/// Declares a struct of parameters. Each field has one line of help, a type, a default, a label and then any of
/// [`Param`]'s builder methods. Fields after `with` are whole groups, declared elsewhere, and are listed first.
macro_rules! params {
    (
        $(#[$attribute:meta])*
        pub struct $name:ident in $group:literal $(with $($part:ident: $part_type:ty),+)? {
            $(#[doc = $help:literal] $field:ident: $type:ty = $default:expr, $label:literal $(.$method:ident $arguments:tt)*;)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name {
            $($(#[doc = concat!("See [`", stringify!($part_type), "`].")] pub $part: $part_type,)+)?
            $(#[doc = $help] pub $field: $type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($($part: Default::default(),)+)? $($field: $default,)* }
            }
        }

        impl $crate::params::Params for $name {
            fn declare(&self, params: &mut Vec<$crate::params::Param>) {
                $($(self.$part.declare(params);)+)?
                $(params.push(
                    $crate::params::Value::param(self.$field, stringify!($field), $label, $group, $help)$(.$method $arguments)*
                );)*
            }

            fn read(values: &mut impl Iterator<Item = f64>) -> Self {
                Self {
                    $($($part: $crate::params::Params::read(values),)+)?
                    $($field: $crate::params::Value::from_number(values.next().expect("one value for each parameter")),)*
                }
            }
        }
    };
}

/// Declares an enumeration that a parameter can hold. Each variant has a key and a label.
macro_rules! choices {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident {
            $($(#[$variant_attribute:meta])* $variant:ident = $key:literal $label:literal,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name {
            $($(#[$variant_attribute])* $variant,)+
        }

        impl $crate::params::Value for $name {
            const KIND: $crate::params::Kind = $crate::params::Kind::Choice;
            const CHOICES: &'static [$crate::params::Choice] = &[$($crate::params::Choice { key: $key, label: $label },)+];
            fn from_number(number: f64) -> Self {
                [$(Self::$variant,)+][number as usize]
            }
            fn to_number(self) -> f64 {
                f64::from(self as u8)
            }
        }
    };
}

pub(crate) use {choices, params};
