//! Ladders, comparisons and tuning runs, on real races.

use pitlane::arena::Setup;
use pitlane::arena::stats::Sprt;
use pitlane::arena::study::{Aim, Brief, Entry, Fixture, Pairing, Study, Verdict};
use pitlane::math::Random;

const ROOKIES: [&str; 4] = ["rookie", "rookie:drift=0", "rookie:drift=1.5", "rookie:block=false"];

fn brief(seats: &[&str], games: usize, aim: Aim) -> Brief {
    let setup = Setup::new("racing", seats.iter().copied(), 1);
    Brief { setup, map_kind: None, players: None, turn_ms: None, games, aim }
}

fn tune(params: &[&str], confirm: usize) -> Aim {
    Aim::Tune { params: params.iter().map(|param| param.to_string()).collect(), confirm }
}

/// Plays with so many games out at once, finishing them in a random order, until `stop` lines are in the journal.
fn run(study: &mut Study, workers: usize, journal: &mut Vec<String>, stop: usize) {
    let (mut out, mut random) = (Vec::<Fixture>::new(), Random::new(workers as i64));
    while !study.is_finished() && journal.len() < stop {
        out.extend(std::iter::from_fn(|| study.next_fixture()).take(workers - out.len()));
        let entry = Entry::Game(out.swap_remove(random.below(out.len())).play().unwrap());
        journal.push(entry.to_json());
        study.apply(entry).unwrap();
    }
}

fn finished(brief: Brief, workers: usize) -> Study {
    let mut study = Study::new(brief).unwrap();
    run(&mut study, workers, &mut Vec::new(), usize::MAX);
    study
}

fn reopen(journal: &[String]) -> Study {
    let mut study = Study::open(&journal[0]).unwrap();
    journal[1..].iter().for_each(|line| study.apply(Entry::from_json(line).unwrap()).unwrap());
    study
}

fn report(study: &Study) -> String {
    serde_json::to_string(&(study.ladder().map(|ladder| ladder.report()), study.tuner().map(|tuner| tuner.report())))
        .unwrap()
}

#[test]
fn every_kind_of_study_ends_alike_with_any_workers_and_after_any_interruption() {
    let briefs = [
        brief(&ROOKIES, 101, Aim::Rate { pairing: Pairing::All, sprt: None }),
        brief(&ROOKIES, 250, Aim::Rate { pairing: Pairing::Neighbours, sprt: None }),
        brief(&ROOKIES[..2], 500, Aim::Rate { pairing: Pairing::All, sprt: Some(Sprt::default()) }),
        brief(&["rookie:drift=1", "rookie"], 190, tune(&["drift", "rescue=10:60"], 20)),
    ];
    for brief in briefs {
        let alone = finished(brief.clone(), 1);
        assert_eq!(report(&finished(brief.clone(), 7)), report(&alone));

        let mut journal = vec![alone.opening().to_json()];
        for stop in [9, 20, 45, usize::MAX] {
            let mut study = reopen(&journal);
            run(&mut study, 5, &mut journal, stop);
        }
        journal.extend_from_within(1..);
        assert_eq!(report(&reopen(&journal)), report(&alone), "{:?}", brief.aim);
    }
}

#[test]
fn each_map_is_played_from_both_seats_and_results_go_to_the_right_bot() {
    let study =
        finished(brief(&["rookie:drift=0", "magus:plans=500"], 7, Aim::Rate { pairing: Pairing::All, sprt: None }), 3);
    let [first, second, third] = [0, 1, 2].map(|id| study.past_fixture(id).unwrap().setup);
    assert_eq!((second.seed, &second.seats[0]), (first.seed, &first.seats[1]));
    assert_ne!(third.seed, first.seed);
    let report = study.ladder().unwrap().report();
    assert_eq!(
        report.seats.iter().map(|seat| [seat.wins, seat.draws, seat.losses]).collect::<Vec<_>>(),
        [[0, 0, 7], [7, 0, 0]]
    );
    assert!(report.seats[1].elo > 100.0 && (report.seats[0].elo + report.seats[1].elo).abs() < 1e-9);
    assert!(report.to_csv().contains("\n\"magus:plans=500\",7,0,0,"));
}

#[test]
fn a_comparison_stops_early_and_says_which_way_it_went() {
    let compare = |seats: [&str; 2]| {
        let study = finished(brief(&seats, 2000, Aim::Rate { pairing: Pairing::All, sprt: Some(Sprt::default()) }), 2);
        assert!(study.counted() < 200 && study.counted().is_multiple_of(2), "{seats:?} took {}", study.counted());
        study.ladder().unwrap().report().comparison.unwrap().verdict
    };
    assert_eq!(compare(["magus:plans=300", "rookie"]), Verdict::Better);
    assert_eq!(compare(["rookie", "magus:plans=300"]), Verdict::Worse);
    assert_eq!(compare(["rookie", "rookie"]), Verdict::NoGain);
}

#[test]
fn a_bot_that_joins_midway_meets_everyone_and_is_there_on_reopening() {
    let mut study =
        Study::new(brief(&ROOKIES[..3], 60, Aim::Rate { pairing: Pairing::Neighbours, sprt: None })).unwrap();
    let mut journal = vec![study.opening().to_json()];
    run(&mut study, 3, &mut journal, 30);
    for entry in [study.invite("magus:plans=300").unwrap(), Entry::Games(140)] {
        journal.push(entry.to_json());
        study.apply(entry).unwrap();
    }
    study.recall_fixtures();
    run(&mut study, 3, &mut journal, usize::MAX);
    let ladder = study.ladder().unwrap().report();
    assert_eq!((ladder.games, ladder.history.last().unwrap().ranks[3]), (140, 0));
    assert!(ladder.cross_table[3][..3].iter().all(|cell| cell.is_some_and(|estimate| estimate.score > 0.5)));
    assert_eq!(report(&reopen(&journal)), report(&study));
}

#[test]
fn the_tuner_mends_a_poor_magus() {
    let poor = "magus:plans=200,depth=2,mutation_rate=0.9,momentum=0,blocker_post=0,shield_chance=0.5";
    let study = finished(
        brief(&[poor], 640, tune(&["depth", "mutation_rate", "momentum", "blocker_post", "shield_chance"], 200)),
        4,
    );
    let report = study.tuner().unwrap().report();
    let confirmation = report.confirmation.unwrap();
    println!("{}: {}", report.seat, confirmation.summary);
    assert!(confirmation.verdict == Verdict::Better && confirmation.estimate.score >= 0.8, "{}", confirmation.summary);
}

#[test]
fn the_tuner_says_so_when_there_is_no_gain() {
    // Without a second pod there is no blocker, so this parameter does nothing.
    let mut idle = brief(&["rookie"], 64, tune(&["shield_speed"], 100));
    idle.setup = idle.setup.with_option("league", "silver");
    let confirmation = finished(idle, 2).tuner().unwrap().report().confirmation.unwrap();
    assert!(
        confirmation.verdict == Verdict::Unclear && confirmation.summary.starts_with("No gain"),
        "{}",
        confirmation.summary
    );
}

#[test]
fn a_programs_placeholders_get_whole_or_decimal_values_as_they_were_written() {
    let mut study =
        Study::new(brief(&["cmd:bot {depth} --rate={rate}"], 32, tune(&["depth=5:0:10", "rate=0.5:0:1"], 2))).unwrap();
    let words = |seat: &String| seat.split(' ').skip(1).map(String::from).collect::<Vec<_>>();
    let mut values: Vec<String> = study.next_fixture().unwrap().setup.seats.iter().flat_map(words).collect();
    values.sort();
    assert_eq!(values, ["--rate=0.3", "--rate=0.7", "3", "7"]);
}

#[test]
fn a_wrong_brief_is_refused_with_its_cause() {
    let rate = Aim::Rate { pairing: Pairing::All, sprt: None };
    let cases = [
        (brief(&["rookie"], 10, rate.clone()), "need at least 2 bots, not 1"),
        (brief(&["rookie", "rooky"], 10, rate.clone()), "bot 2: unknown bot \"rooky\""),
        (brief(&["rookie"; 33], 10, rate.clone()), "at most 32 bots"),
        (brief(&ROOKIES, 0, rate.clone()), "games must be from 1 to 10000000, not 0"),
        (Brief { players: Some(3), ..brief(&ROOKIES, 10, rate.clone()) }, "racing takes 2 seats, not 3"),
        (Brief { map_kind: Some("oval".into()), ..brief(&ROOKIES, 10, rate) }, "unknown map \"oval\""),
        (brief(&ROOKIES, 10, Aim::Rate { pairing: Pairing::All, sprt: Some(Sprt::default()) }), "compares two bots"),
        (brief(&["rookie"], 10, tune(&["block"], 2)), "unknown number to tune \"block\"; use drift,"),
        (brief(&["rookie"], 10, tune(&["drift=4:5"], 2)), "drift starts at 3"),
        (brief(&["rookie"], 10, tune(&["drift", "DRIFT"], 2)), "drift is named twice"),
        (brief(&["cmd:bot"], 10, tune(&["x=1:0:2"], 2)), "the command has no {x}"),
        (brief(&["cmd:bot {x}"], 10, tune(&["x"], 2)), "x=START:MIN:MAX"),
    ];
    for (brief, cause) in cases {
        let message = Study::new(brief).err().expect(cause).to_string();
        assert!(message.contains(cause), "{message}");
    }
}
