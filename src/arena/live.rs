//! A game being played and recorded.

use super::{Move, Replay, Seat, SeatChange, Seed, Setup, Turn};
use crate::error::{Error, Result};
use crate::game::{Edit, GameSpec, Outcome, Player, Reply, Table, Thinking};
use crate::games;

/// The most log text that a replay keeps, so that a chatty bot's replay stays well within the limit on files.
const MAX_LOG_BYTES: usize = 4_000_000;

/// A game, who plays it, and its replay so far.
pub struct Match {
    game: &'static GameSpec,
    table: Box<dyn Table>,
    replay: Replay,
    /// By seat: who has played it, in order.
    players: Vec<Vec<Stint>>,
    /// For the turn being played.
    changes: Vec<SeatChange>,
    /// For the turn being played.
    edits: Vec<Edit>,
    /// Changes to come, the latest first, each with the number of turns played before it.
    scheduled: Vec<(usize, SeatChange)>,
    log_bytes: usize,
}

/// Someone's time in a seat.
struct Stint {
    /// Its first turn.
    from: usize,
    /// As written in the setup.
    text: String,
    /// A replay may name bots that no longer exist.
    player: Result<Seat>,
}

impl Stint {
    fn new(game: &GameSpec, from: usize, text: &str, seed: Seed) -> Self {
        Self { from, text: text.into(), player: Seat::parse(game, text, seed) }
    }
}

impl Match {
    /// Checks a setup and starts its game.
    pub fn new(setup: Setup) -> Result<Self> {
        let started = Self::resume(setup)?;
        for seat in 0..started.seats() {
            started.seat(0, seat)?;
        }
        Ok(started)
    }

    /// Plays a replay back, and names the first turn on which the referee disagrees with it.
    pub fn from_replay(replay: &Replay) -> Result<Self> {
        let mut played = Self::resume(replay.setup.clone())?;
        replay.turns.iter().try_for_each(|turn| played.replay_turn(turn))?;
        // The reasons are left out, as their wording may change.
        let facts = |result: &Outcome| Outcome { reasons: Vec::new(), ..result.clone() };
        if replay.result.is_some() && replay.result.as_ref().map(facts) != played.outcome().map(facts) {
            return Err(Error::new(format!(
                "the replay is damaged: its {} turns do not lead to its result",
                played.turns()
            )));
        }
        Ok(played)
    }

    /// Starts a game whose turns are on record, so its seats may name bots or parameters that no longer exist.
    pub fn resume(mut setup: Setup) -> Result<Self> {
        let game = games::find(&setup.game)?;
        let options = setup.read_options(game)?;
        let seats = setup.seats.len();
        let map = match setup.map.take() {
            Some(map) => map,
            None => game.generate_map(game.map_kinds[0], &options, seats, setup.seed.0)?,
        };
        let table = game.start(&options, &map, seats)?;
        let player = |(seat, text): (usize, &String)| vec![Stint::new(game, 0, text, setup.seed.for_seat(seat))];
        let players = setup.seats.iter().enumerate().map(player).collect();
        let replay = Replay::new(Setup { game: game.id.into(), map: Some(map), ..setup });
        let (changes, edits, scheduled) = Default::default();
        Ok(Self { game, table, replay, players, changes, edits, scheduled, log_bytes: 0 })
    }

    /// Which game it is.
    pub fn game(&self) -> &'static GameSpec {
        self.game
    }

    /// The game's present and past.
    pub fn table(&self) -> &dyn Table {
        self.table.as_ref()
    }

    /// The record so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// How many turns have been played, which is also the index of the one being played.
    pub fn turns(&self) -> usize {
        self.replay.turns.len()
    }

    /// How many play.
    pub fn seats(&self) -> usize {
        self.players.len()
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.replay.result.as_ref()
    }

    /// Who plays a seat on a turn.
    pub fn seat(&self, turn: usize, seat: usize) -> Result<&Seat> {
        self.check_seat(seat)?;
        self.stint(turn, seat).player.as_ref().map_err(|error| error.clone().within(format_args!("seat {}", seat + 1)))
    }

    /// Who plays a seat on a turn, as written in a setup. The seat must exist.
    pub fn seat_text(&self, turn: usize, seat: usize) -> &str {
        &self.stint(turn, seat).text
    }

    /// A short name for whoever plays a seat on a turn, if they have one. The seat must exist.
    pub fn seat_name(&self, turn: usize, seat: usize) -> Option<&str> {
        let Stint { text, player, .. } = self.stint(turn, seat);
        let name = match player {
            Ok(player) => player.name(self.game),
            Err(_) => text.split(':').next().unwrap_or_default().trim(),
        };
        Some(name).filter(|name| !name.is_empty())
    }

    fn stint(&self, turn: usize, seat: usize) -> &Stint {
        let stints = &self.players[seat];
        &stints[stints.partition_point(|stint| stint.from <= turn) - 1]
    }

    /// Reads and checks someone who might play a seat, with that seat's seed.
    pub fn read_seat(&self, seat: usize, text: &str) -> Result<Seat> {
        self.check_seat(seat)?;
        Seat::parse(self.game, text, self.replay.setup.seed.for_seat(seat))
            .map_err(|error| error.within(format_args!("seat {}", seat + 1)))
    }

    /// Gives a seat another bot, or other parameters, from the turn being played.
    pub fn change_seat(&mut self, change: SeatChange) -> Result<()> {
        self.read_seat(change.seat, &change.to)?;
        self.record_change(change)
    }

    /// Has seats change once so many turns have been played. Going back, even to the present, calls that off.
    pub fn schedule(&mut self, mut changes: Vec<(usize, SeatChange)>) -> Result<()> {
        changes.iter().try_for_each(|(_, change)| self.check_seat(change.seat))?;
        changes.reverse();
        self.scheduled = changes;
        self.make_scheduled_changes()
    }

    fn make_scheduled_changes(&mut self) -> Result<()> {
        let turns = self.turns();
        while let Some((_, change)) = self.scheduled.pop_if(|(turn, _)| *turn <= turns) {
            self.change_seat(change)?;
        }
        Ok(())
    }

    /// Every change of seat, made or scheduled, with the number of turns played before it.
    pub fn seat_changes(&self) -> impl Iterator<Item = (usize, &SeatChange)> {
        let made = self.replay.turns.iter().map(|turn| &turn.changes).chain([&self.changes]).enumerate();
        let made = made.flat_map(|(turn, changes)| changes.iter().map(move |change| (turn, change)));
        made.chain(self.scheduled.iter().rev().map(|(turn, change)| (*turn, change)))
    }

    /// Who plays the turn being played, written as in the setup.
    pub fn lineup(&self) -> Vec<String> {
        (0..self.seats()).map(|seat| self.seat_text(self.turns(), seat).into()).collect()
    }

    /// Moves a piece before the turn being played.
    pub fn edit(&mut self, edit: Edit) -> Result<()> {
        self.check_not_over()?;
        self.table.edit(&edit)?;
        self.edits.retain(|earlier| earlier.piece != edit.piece);
        self.edits.push(edit);
        Ok(())
    }

    /// The edits made so far for the turn being played.
    pub fn pending_edits(&self) -> &[Edit] {
        &self.edits
    }

    fn check_not_over(&self) -> Result<()> {
        self.outcome().map_or(Ok(()), |outcome| Err(Error::new(format!("the game ended after turn {}", outcome.turns))))
    }

    fn record_change(&mut self, change: SeatChange) -> Result<()> {
        self.check_seat(change.seat)?;
        let stint = Stint::new(self.game, self.turns(), &change.to, self.replay.setup.seed.for_seat(change.seat));
        self.players[change.seat].push(stint);
        self.changes.retain(|earlier| earlier.seat != change.seat);
        self.changes.push(change);
        Ok(())
    }

    fn check_seat(&self, seat: usize) -> Result<()> {
        if seat >= self.seats() {
            return Err(Error::new(format!(
                "there is no seat {}; this game has {}",
                seat.saturating_add(1),
                self.seats()
            )));
        }
        Ok(())
    }

    /// The move of the built-in bot that plays a seat, on the turn being played or an earlier one.
    pub fn decide(&mut self, turn: usize, seat: usize, thinking: Option<&mut Thinking>) -> Result<Move> {
        let player = self.built_in(turn, seat)?.clone();
        self.consult(turn, seat, &player, thinking)
    }

    /// The built-in bot that plays a seat on a turn.
    pub(super) fn built_in(&self, turn: usize, seat: usize) -> Result<&Player> {
        match self.seat(turn, seat)? {
            Seat::BuiltIn(player) => Ok(player),
            _ => {
                Err(Error::new(format!("seat {} is not a built-in bot, so its moves must come from outside", seat + 1)))
            }
        }
    }

    /// The move that any built-in bot would make in a seat's place, on the turn being played or an earlier one.
    pub fn consult(
        &mut self,
        turn: usize,
        seat: usize,
        player: &Player,
        thinking: Option<&mut Thinking>,
    ) -> Result<Move> {
        let answer = self.table.decide(turn, seat, player, thinking);
        let answer =
            answer.ok_or_else(|| Error::new(format!("seat {} is not asked on turn {}", seat + 1, turn + 1)))?;
        Ok(Reply::Answer(answer).into())
    }

    /// Takes a bot through a seat's first `turns` for as long as it answers as recorded. One that played them
    /// regains the memory that it had, and so goes on as it did.
    pub fn catch_up(&mut self, turns: usize, seat: usize, player: &Player) {
        for (turn, recorded) in self.replay.turns.iter().enumerate().take(turns) {
            let Some(Some(played)) = recorded.moves.get(seat) else { continue };
            if self.table.decide(turn, seat, player, None).map(Reply::Answer).as_ref() != Some(&played.reply) {
                return;
            }
        }
    }

    /// Plays a turn, calling `ask` in order for each seat that must answer. If it fails, the turn is not played.
    pub fn play_turn(&mut self, mut ask: impl FnMut(&mut Self, usize) -> Result<Move>) -> Result<()> {
        let turn = self.turns();
        self.check_not_over()?;
        let mut moves = vec![None; self.seats()];
        for (seat, slot) in moves.iter_mut().enumerate() {
            if self.table.answer_lines(seat).is_some() {
                let played = ask(self, seat).inspect_err(|_| self.table.rewind(turn))?;
                self.table.submit(seat, &played.reply);
                *slot = Some(played);
            }
        }
        moves.iter_mut().flatten().for_each(|played| self.count_log(played));
        self.table.advance();
        let (changes, edits) = (std::mem::take(&mut self.changes), std::mem::take(&mut self.edits));
        self.replay.turns.push(Turn { changes, edits, moves, checksum: self.table.checksum() });
        self.replay.result = self.table.outcome();
        self.make_scheduled_changes()
    }

    /// Past the cap only the log of a failure is kept, since that is the one that explains the result.
    fn count_log(&mut self, played: &mut Move) {
        if self.log_bytes + played.log.len() > MAX_LOG_BYTES && matches!(played.reply, Reply::Answer(_)) {
            played.log = String::new();
        }
        self.log_bytes += played.log.len();
    }

    /// Plays a recorded turn, and checks that it leads to the recorded state.
    pub fn replay_turn(&mut self, recorded: &Turn) -> Result<()> {
        let turn = self.turns();
        let damaged = |cause: &str| Error::new(format!("the replay is damaged at turn {}: {cause}", turn + 1));
        recorded.changes.iter().try_for_each(|change| self.record_change(change.clone()))?;
        recorded.edits.iter().try_for_each(|edit| self.edit(*edit))?;
        self.play_turn(|_, seat| {
            recorded.moves.get(seat).cloned().flatten().ok_or_else(|| damaged("a move is missing"))
        })?;
        if self.table.checksum() != recorded.checksum {
            self.rewind(turn);
            return Err(damaged("the referee reaches another state than the one recorded"));
        }
        Ok(())
    }

    /// Plays to the end, with built-in bots in every seat.
    pub fn play_out(&mut self) -> Result<&Outcome> {
        self.play_out_with(|seat, _| {
            Err(Error::new(format!("seat {} is a guest, whose moves must come from outside", seat + 1)))
        })
    }

    /// Plays to the end. For each `guest:` seat, `guest` is given its index and its input, and returns its answer.
    pub fn play_out_with(&mut self, mut guest: impl FnMut(usize, &str) -> Result<String>) -> Result<&Outcome> {
        while self.outcome().is_none() {
            self.play_turn(|game, seat| match game.seat(game.turns(), seat)? {
                Seat::Guest(_) => {
                    let input = game.table.input(game.turns(), seat).unwrap_or_default();
                    Ok(Reply::Answer(guest(seat, &input)?).into())
                }
                _ => game.decide(game.turns(), seat, None),
            })?;
        }
        Ok(self.outcome().expect("the loop ends on a result"))
    }

    /// Goes back to when `turns` had been played. Seat changes and edits made for the next turn stay in force.
    pub fn rewind(&mut self, turns: usize) {
        self.scheduled.clear();
        if turns >= self.turns() {
            return;
        }
        let undone = self.replay.turns.split_off(turns);
        let moves = undone.iter().flat_map(|turn| turn.moves.iter().flatten());
        self.log_bytes -= moves.map(|played| played.log.len()).sum::<usize>();
        self.changes.clone_from(&undone[0].changes);
        self.edits.clone_from(&undone[0].edits);
        self.players.iter_mut().for_each(|players| players.retain(|stint| stint.from <= turns));
        self.replay.result = None;
        self.table.rewind(turns);
    }
}
