//! The values at which a parameter's slider stops.

use crate::params::{Kind, Param, Range};

/// Ten nearly equal ratios to a decade, in hundredths.
const DECADE: [f64; 10] = [100.0, 125.0, 160.0, 200.0, 250.0, 320.0, 400.0, 500.0, 640.0, 800.0];
/// A linear slider has at most this many steps.
const MOST_STEPS: f64 = 100.0;

/// Round values across the slider's range, rising, with both ends and the default among them.
pub(super) fn stops(param: &Param) -> Vec<f64> {
    let Range { min, max } = param.slider;
    let mut stops = match param.kind {
        Kind::Switch => return vec![0.0, 1.0],
        Kind::Choice => return (0..param.choices.len()).map(|index| index as f64).collect(),
        _ if param.logarithmic => multiplying(if min > 0.0 { min } else { max / 1000.0 }, max),
        _ => adding(min, max),
    };
    stops.retain(|stop| (min..=max).contains(stop) && (param.kind == Kind::Real || stop.fract() == 0.0));
    stops.extend([min, max, param.default]);
    stops.sort_by(f64::total_cmp);
    stops.dedup();
    stops
}

fn multiplying(min: f64, max: f64) -> Vec<f64> {
    let decades = (exponent(min)..=exponent(max)).flat_map(|power| DECADE.map(|digits| decimal(digits, power - 2)));
    decades.filter(|stop| *stop >= min).collect()
}

fn adding(min: f64, max: f64) -> Vec<f64> {
    let finest = (max - min) / MOST_STEPS;
    let power = exponent(finest);
    let digit = [1.0, 2.0, 5.0].into_iter().find(|digit| decimal(*digit, power) >= finest).unwrap_or(10.0);
    let first = (min / decimal(digit, power)).floor();
    (0..=MOST_STEPS as u32).map(|step| decimal((first + f64::from(step)) * digit, power)).collect()
}

/// The power of ten of a number's first digit.
fn exponent(number: f64) -> i32 {
    libm::log10(number.max(f64::EPSILON)).floor() as i32
}

/// `digits` times ten to the `power`, as the number that prints that way: 0.3, never 0.30000000000000004.
fn decimal(digits: f64, power: i32) -> f64 {
    format!("{digits}e{power}").parse().expect("a number in exponent notation")
}
