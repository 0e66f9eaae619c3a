//! What a study has found.

use super::Times;
use crate::arena::stats::Estimate;
use serde::Serialize;

/// The answer to "is it better?".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Verdict {
    /// Games are still being played.
    Pending,
    /// It is.
    Better,
    /// It is weaker.
    Worse,
    /// The test found no gain as large as it looked for.
    NoGain,
    /// The games ran out with the interval still on both sides of even.
    Unclear,
}

/// One bot's row in a ladder.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Entrant {
    /// Its seat, as given.
    pub name: String,
    /// Games in which it alone came first.
    pub wins: usize,
    /// Games in which it shared first place.
    pub draws: usize,
    /// The others.
    pub losses: usize,
    /// Its strength by the Bradley-Terry fit. The ladder averages 0.
    pub elo: f64,
    /// How far the 95% interval of that reaches each way.
    pub elo_error: f64,
    /// Its running Elo, which depends on the order of the games and only decides the pairings.
    pub running_elo: f64,
    /// Games in which it was late. They are among the above.
    pub timeouts: usize,
    /// Games in which it crashed or answered wrongly. They are among the above.
    pub errors: usize,
    /// The first of those games or timeouts, by id, and what happened.
    pub first_error: Option<(usize, String)>,
    /// Only for a program.
    pub times: Option<Times>,
}

/// The order of a ladder at one moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Standings {
    /// How many games had been counted.
    pub games: usize,
    /// By running Elo, for each bot that had joined; 0 leads.
    pub ranks: Vec<usize>,
}

/// The first of two bots against the second.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Comparison {
    /// Its score.
    pub estimate: Estimate,
    /// Whether it is better.
    pub verdict: Verdict,
    /// With a test: how far that has come, from -1 for no gain to 1 for a gain.
    pub test_progress: Option<f64>,
    /// All that in a sentence.
    pub summary: String,
}

impl Comparison {
    /// `subject` and `other` name the two in the summary.
    pub(super) fn new(
        estimate: Estimate,
        test_progress: Option<f64>,
        is_finished: bool,
        [subject, other]: [&str; 2],
    ) -> Self {
        let verdict = match test_progress {
            _ if !is_finished => Verdict::Pending,
            Some(progress) if progress >= 1.0 => Verdict::Better,
            _ if estimate.is_weaker() => Verdict::Worse,
            Some(progress) if progress <= -1.0 => Verdict::NoGain,
            _ if estimate.is_stronger() => Verdict::Better,
            _ => Verdict::Unclear,
        };
        let finding = match verdict {
            Verdict::Pending => format!("So far {subject} against {other}"),
            Verdict::Better => format!("{subject} is better than {other}"),
            Verdict::Worse => format!("{subject} is worse than {other}"),
            Verdict::NoGain => format!("No gain: {subject} is not clearly better than {other}"),
            Verdict::Unclear => format!("No gain shown: these games cannot tell {subject} from {other}"),
        };
        Self { estimate, verdict, test_progress, summary: format!("{finding}: it scores {estimate}.") }
    }
}

/// A ladder's results.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LadderReport {
    /// How many games have been counted.
    pub games: usize,
    /// In the order given.
    pub seats: Vec<Entrant>,
    /// Each bot's score against each other, if they have met.
    pub cross_table: Vec<Vec<Option<Estimate>>>,
    /// At even steps, and now.
    pub history: Vec<Standings>,
    /// Only for two bots.
    pub comparison: Option<Comparison>,
}

impl LadderReport {
    /// The table, for a spreadsheet.
    pub fn to_csv(&self) -> String {
        let row = |Entrant { name, wins, draws, losses, elo, elo_error, timeouts, errors, .. }: &Entrant| {
            // A seat starts with a letter once it is trimmed, so no spreadsheet takes it for a formula.
            let name = name.trim().replace('"', "\"\"");
            format!("\"{name}\",{wins},{draws},{losses},{elo:.1},{elo_error:.1},{timeouts},{errors}\n")
        };
        self.seats
            .iter()
            .map(row)
            .fold("name,wins,draws,losses,elo,elo_error,timeouts,errors\n".into(), |csv, row| csv + &row)
    }
}

/// One parameter of a tuning run.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct KnobReport {
    /// Its name.
    pub key: String,
    /// Its bounds.
    pub range: [f64; 2],
    /// Its value at the start.
    pub start: f64,
    /// Its value now, or in the result.
    pub value: f64,
    /// Where it stood within its bounds, from 0 to 1, at the start and after each step.
    pub path: Vec<f64>,
    /// Its values at those places.
    pub values: Vec<f64>,
}

/// A tuning run's results.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TuneReport {
    /// How many games have been counted.
    pub games: usize,
    /// How many steps the optimiser takes in all.
    pub steps: usize,
    /// The seat with the values now, or with the result.
    pub seat: String,
    /// What moves.
    pub params: Vec<KnobReport>,
    /// Games in which a bot crashed, was late or answered wrongly.
    pub errors: usize,
    /// The first of those, by id, and who did what.
    pub first_error: Option<(usize, String)>,
    /// Of all the programs together, if there are any.
    pub times: Option<Times>,
    /// The result against the start on fresh maps, once those games have begun.
    pub confirmation: Option<Comparison>,
    /// With a pool: the result's score against it on fresh maps, and then the start's.
    pub against_pool: Option<[Estimate; 2]>,
}
