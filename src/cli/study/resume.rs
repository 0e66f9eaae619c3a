//! Going on from a journal. A file never starts a program, so the command says what to play and the journal must agree.

use super::StudyArgs;
use super::desk::Desk;
use super::journal::Journal;
use crate::arena::study::{Aim, Brief, Entry, Pairing, Study};
use crate::cli::console::{printable, remark};
use crate::cli::worker::Workshop;
use crate::error::{Error, Result, quote};
use std::collections::BTreeSet;
use std::path::Path;

/// The study in a journal, with the bots and games that `asked` adds to it; or `asked` itself, if there is none yet.
pub fn open(args: &StudyArgs, path: &Path, asked: Study, games: Option<usize>) -> Result<(Study, Journal)> {
    let mut journal = Journal::named(path)?;
    let Some(mut study) = journal.read()? else {
        journal.begin(&asked)?;
        return Ok((asked, journal));
    };
    let (asked, seats) = (asked.brief(), study.seats());
    if let Some(difference) = difference(asked, study.brief(), &seats, args.game.has_seed()) {
        return Err(Error::new(format!(
            "{} holds a study with {difference}; repeat its command, or name another journal",
            path.display()
        )));
    }
    let newcomers = &asked.setup.seats[seats.len()..];
    let planned = if study.ladder().is_some() { study.games() } else { study.brief().games };
    let mut entries = Vec::from_iter(games.filter(|games| *games != planned).map(Entry::Games));
    entries.iter().try_for_each(|entry| study.apply(entry.clone()))?;
    for seat in newcomers {
        let entry = study.invite(seat)?;
        study.apply(entry.clone())?;
        if study.is_finished() {
            let played = study.counted();
            return Err(Error::new(format!("no games are left for {}; raise --games above {played}", quote(seat))));
        }
        try_out(args, asked, seat)?;
        entries.push(entry);
    }
    remark(format_args!("{} holds {} of {} games.", path.display(), study.counted(), study.games()));
    warn_of_changes(&journal, &seats);
    entries.iter().try_for_each(|entry| journal.append(&entry.to_json()))?;
    Ok((study, journal))
}

/// The first thing that the journal's study has otherwise than was asked.
fn difference(asked: &Brief, kept: &Brief, seats: &[String], has_seed: bool) -> Option<String> {
    let (ours, theirs) = (&asked.setup, &kept.setup);
    let differences = [
        (ours.game != theirs.game, format!("the game {}", quote(&theirs.game))),
        (asked.aim != kept.aim, format!("another aim, {}", serde_json::json!(kept.aim))),
        (!ours.seats.starts_with(seats), format!("the bots {seats:?}, which must come first")),
        (has_seed && ours.seed != theirs.seed, format!("the seed {}", theirs.seed)),
        (ours.options != theirs.options, format!("the options {:?}", theirs.options)),
        ((&ours.map, &asked.map_kind) != (&theirs.map, &kept.map_kind), "another --map".into()),
        (asked.players != kept.players, "another --players".into()),
        (asked.turn_ms != kept.turn_ms, "another --turn-ms".into()),
    ];
    differences.into_iter().find(|(differs, _)| *differs).map(|(_, what)| what)
}

/// Has a newcomer play itself once, off the record. A bot cannot leave a ladder, so a mistyped one must not join.
fn try_out(args: &StudyArgs, brief: &Brief, seat: &str) -> Result<()> {
    let mut brief = Brief { games: 1, aim: Aim::Rate { pairing: Pairing::All, sprt: None }, ..brief.clone() };
    brief.setup.seats.fill(seat.into());
    args.play(&Desk::new(Study::new(brief)?, None), &Workshop::default(), || {})
}

/// A program that was rebuilt meanwhile would have the games of two versions counted as one's.
fn warn_of_changes(journal: &Journal, seats: &[String]) {
    let commands = seats.iter().filter_map(|seat| seat.split_once(':')).map(|(_, command)| command);
    let is_newer = |word: &String| {
        std::fs::metadata(word).is_ok_and(|found| found.is_file() && found.modified().ok() > journal.modified())
    };
    let changed: BTreeSet<String> = commands.flat_map(shlex::split).flatten().filter(is_newer).collect();
    for file in changed {
        remark(format_args!("warning: {} has changed since those were played, and they still count", printable(&file)));
    }
}
