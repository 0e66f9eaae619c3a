//! A ladder's results as text. Bots are numbered from 1, in the order given.

use super::console::{printable, table};
use crate::arena::stats::Estimate;
use crate::arena::study::{Entrant, LadderReport, Times};

/// The bots with their numbers, the strongest first.
fn ranking(report: &LadderReport) -> Vec<(usize, &Entrant)> {
    let mut bots: Vec<_> = (1..).zip(&report.seats).collect();
    bots.sort_by(|(_, first), (_, second)| second.elo.total_cmp(&first.elo));
    bots
}

fn rating(bot: &Entrant) -> String {
    format!("{:+} ± {:.0}", bot.elo.round() as i64, bot.elo_error)
}

/// The gist, in a few words.
pub fn glance(report: &LadderReport) -> String {
    match &report.comparison {
        Some(comparison) => format!("Bot 1 scores {}", comparison.estimate),
        None => ranking(report)
            .first()
            .map(|(number, bot)| format!("Bot {number} leads, at {} Elo", rating(bot)))
            .unwrap_or_default(),
    }
}

/// Every table, and for two bots the verdict.
pub fn describe(report: &LadderReport) -> String {
    let timed = (1..).zip(&report.seats).filter_map(|(number, bot)| Some((format!("bot {number}"), bot.times?)));
    let parts = [
        Some(ratings(report)),
        report.comparison.is_none().then(|| cross_table(report)),
        response_times(timed),
        report.seats.iter().any(|bot| bot.timeouts > 0).then(|| TIMEOUT_ADVICE.into()),
        report.comparison.as_ref().map(|comparison| printable(&comparison.summary)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

const TIMEOUT_ADVICE: &str = "\
A game in which a program was late counts as lost. If a busy machine may be the cause, lower --jobs or raise --turn-ms.";

fn ratings(report: &LadderReport) -> String {
    let head = ["bot", "", "Elo (95%)", "won", "drew", "lost", "late", "failed"].map(String::from).to_vec();
    let row = |(number, bot): (usize, &Entrant)| {
        let counts = [bot.wins, bot.draws, bot.losses, bot.timeouts, bot.errors].map(|count| count.to_string());
        [number.to_string(), printable(&bot.name), rating(bot)].into_iter().chain(counts).collect()
    };
    table([head].into_iter().chain(ranking(report).into_iter().map(row)))
}

fn cross_table(report: &LadderReport) -> String {
    let numbers: Vec<usize> = ranking(report).into_iter().map(|(number, _)| number).collect();
    let cell = |estimate: Option<Estimate>| match estimate {
        Some(Estimate { score, score_range: [low, high], .. }) => {
            format!("{:.0} ({:.0}-{:.0})", score * 100.0, low * 100.0, high * 100.0)
        }
        None => "-".into(),
    };
    let head: Vec<String> = ["bot".into()].into_iter().chain(numbers.iter().map(usize::to_string)).collect();
    let row = |number: &usize| {
        let cells = numbers.iter().map(|other| cell(report.cross_table[number - 1][other - 1]));
        [number.to_string()].into_iter().chain(cells).collect()
    };
    let cells = table([head].into_iter().chain(numbers.iter().map(row)));
    format!("Each row's score against each column, in percent, with its 95% interval:\n{cells}")
}

/// The table of some programs' times, if there are any.
pub fn response_times(programs: impl Iterator<Item = (String, Times)>) -> Option<String> {
    let row = |(name, times): (String, Times)| {
        let later = |ms: f64| if times.turns == 0 { "-".into() } else { format!("{ms:.2}") };
        [name, format!("{:.2}", times.first), later(times.total / times.turns as f64), later(times.slowest)]
    };
    let head = ["", "slowest first turn", "later turns: mean", "slowest"].map(String::from);
    let rows: Vec<[String; 4]> = [head].into_iter().chain(programs.map(row)).collect();
    (rows.len() > 1).then(|| format!("Response times, in milliseconds:\n{}", table(rows)))
}
