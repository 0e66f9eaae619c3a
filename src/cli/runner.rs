//! Playing a game in which any seat may be a program.

use super::console::{printable, remark};
use super::program::Program;
use crate::arena::{Match, Move, Seat, SeatChange, Turn};
use crate::error::{Error, Result, quote};
use crate::game::{Edit, Failure, Outcome, Reply};
use std::path::Path;
use std::time::Duration;

/// The least time for a program's first turn, in which it also starts up.
const FIRST_TURN: Duration = Duration::from_millis(1000);

/// Plays a new game to its end. `turn_ms` replaces the game's time limit, and 0 lifts it.
///
/// Every program has been stopped by the time this returns. After Ctrl-C it never returns, so a game cut short is
/// never taken for one that a program lost.
pub fn play_out(game: &mut Match, turn_ms: Option<u32>) -> Result<Outcome> {
    let seats = game.lineup();
    play_on(game, &[], &[], &seats, turn_ms)
}

/// Plays a game that is to count toward a rating. An interpreter that cannot find its script starts and then fails like
/// any bot, but that game never took place, so it is an error as well.
pub fn play_rated(game: &mut Match, turn_ms: Option<u32>) -> Result<Outcome> {
    let outcome = play_out(game, turn_ms)?;
    let first_moves = game.replay().turns.iter().take(1).flat_map(|turn| turn.moves.iter().enumerate());
    for (seat, played) in first_moves {
        let (Seat::Program(command), Some(Move { reply: Reply::Failure(Failure::Crash), log, .. })) =
            (game.seat(0, seat)?, played)
        else {
            continue;
        };
        if let Some(line) = missing_file(command, log) {
            return Err(Error::new(format!("cannot start {}: {}", quote(command), printable(line))));
        }
    }
    Ok(outcome)
}

/// The line of a log which says that a word of the command names no file.
fn missing_file<'a>(command: &str, log: &'a str) -> Option<&'a str> {
    /// As Python, Ruby, shells, Node and Java put it.
    const PHRASES: [&str; 6] =
        ["no such file", "not found", "cannot open", "cannot find", "not find", "unable to access"];
    let is_missing = |word: &&str| !word.starts_with('-') && word.len() > 2 && !Path::new(word).exists();
    let arguments = shlex::split(command)?.split_off(1);
    let missing: Vec<&str> = arguments.iter().map(String::as_str).filter(is_missing).collect();
    log.lines().find(|line| {
        PHRASES.iter().any(|phrase| line.to_lowercase().contains(phrase))
            && missing.iter().any(|word| line.contains(word.trim_start_matches("./")))
    })
}

/// Takes a new game through the `past`, which `seats` follow without a say, and then has them play it to its end.
/// The `edits` are made in between.
pub fn play_on(
    game: &mut Match,
    past: &[Turn],
    edits: &[Edit],
    seats: &[String],
    turn_ms: Option<u32>,
) -> Result<Outcome> {
    let limit = Duration::from_millis(turn_ms.map_or(game.game().turn_ms, u64::from));
    let limit = Some(limit).filter(|limit| !limit.is_zero());
    let players =
        seats.iter().enumerate().map(|(seat, text)| game.read_seat(seat, text)).collect::<Result<Vec<_>>>()?;
    let start = |(seat, player)| Contestant::start(game, seat, player, limit);
    let mut programs = players.iter().enumerate().map(start).collect::<Result<Vec<_>>>()?;
    for recorded in past {
        let lines: Vec<Option<usize>> = (0..game.seats()).map(|seat| game.table().answer_lines(seat)).collect();
        game.replay_turn(recorded)?;
        for program in programs.iter_mut().flatten() {
            program.follow(game, lines[program.seat]);
        }
    }
    for (seat, (player, text)) in players.iter().zip(seats).enumerate() {
        if let Seat::BuiltIn(player) = player {
            game.catch_up(past.len(), seat, player);
        }
        if game.seat_text(past.len(), seat) != text {
            game.change_seat(SeatChange { seat, to: text.clone() })?;
        }
    }
    edits.iter().try_for_each(|edit| game.edit(*edit))?;
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome.clone());
        }
        game.play_turn(|game, seat| match &mut programs[seat] {
            Some(program) => Ok(program.play(game)),
            None => game.decide(game.turns(), seat, None),
        })?;
    }
}

/// A program in its seat.
struct Contestant {
    seat: usize,
    program: Program,
    limit: Option<Duration>,
    has_differed: bool,
    /// How it failed while following the past, which then counts as its first move.
    failure: Option<Move>,
}

impl Contestant {
    /// Starts a seat's program, if it has one.
    fn start(game: &Match, seat: usize, player: &Seat, limit: Option<Duration>) -> Result<Option<Self>> {
        let Seat::Program(command) = player else { return Ok(None) };
        let program = Program::start(format!("seat {}", seat + 1), command, game.replay().setup.seed.for_seat(seat))?;
        Ok(Some(Self { seat, program, limit, has_differed: false, failure: None }))
    }

    fn ask(&mut self, game: &Match, turn: usize, lines: usize) -> Move {
        let input = game.table().input(turn, self.seat).expect("the seat is asked on that turn");
        let limit = self.limit.map(|limit| if turn == 0 { limit.max(FIRST_TURN) } else { limit });
        self.program.ask(&input, lines, limit)
    }

    fn play(&mut self, game: &Match) -> Move {
        let lines = game.table().answer_lines(self.seat).expect("the seat is being asked");
        self.failure.take().unwrap_or_else(|| self.ask(game, game.turns(), lines))
    }

    /// Sends the input of the turn that was just played back, and drops the answer of so many lines.
    fn follow(&mut self, game: &Match, lines: Option<usize>) {
        let (turn, seat) = (game.turns(), self.seat + 1);
        let recorded = game.replay().turns[turn - 1].moves[self.seat].as_ref();
        let Some((lines, recorded)) = lines.zip(recorded).filter(|_| self.failure.is_none()) else { return };
        let played = self.ask(game, turn - 1, lines);
        match (&played.reply, &recorded.reply) {
            (Reply::Failure(failure), _) => {
                remark(format_args!("note: seat {seat} {failure} on turn {turn}, before its turn to take over"));
                self.failure = Some(played);
            }
            (Reply::Answer(new), Reply::Answer(old)) if !self.has_differed => {
                self.has_differed = !new.split_whitespace().eq(old.split_whitespace());
                if self.has_differed {
                    let [new, old] = [new, old].map(|answer| quote(answer.trim_end()));
                    remark(format_args!(
                        "note: seat {seat} first departs from the record on turn {turn}, answering {new} instead of \
                         {old}; the record stands"
                    ));
                }
            }
            _ => {}
        }
    }
}
