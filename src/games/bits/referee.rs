//! The referee: what is a fault, and how a game ends.

use super::lineup::place;
use super::protocol::{read_lines, reads_back};
use super::rules::{MAX_TURNS, WIZARDS, team};
use super::view::Film;
use super::{Answer, Bits, Command, Lineup, Observation, Opening, Options, World, bots};
use crate::error::{Error, Result};
use crate::game::{BotSpec, Edit, Game, Outcome, Piece, Referee, Reply, Showcase};
use crate::math::Fingerprint;
use crate::physics::Body;
use std::ops::RangeInclusive;
use std::sync::Arc;

impl Game for Bits {
    const ID: &'static str = "bits";
    const TITLE: &'static str = "Fantastic Bits";
    const SEATS: RangeInclusive<usize> = 2..=2;
    const TURN_MS: u64 = 100;
    const MAP_KINDS: &'static [&'static str] = &["random"];
    const SHOWCASE: Showcase = Showcase {
        sentence: "Wizards throw the golden snaffles into the far goal, dodge two bludgers and cast spells: each thin \
            line is a move or a throw that a bot tried.",
        bots: ["champion", "kitteh"],
        // Enough for the whole of Kitteh's tree.
        plans: 1500,
        ..Showcase::PLAIN
    };

    type Map = Lineup;
    type State = Bout;

    fn bots() -> Vec<BotSpec<Self>> {
        bots::all()
    }

    fn starter(_: &Options) -> &'static str {
        include_str!("starter.js")
    }

    fn generate_map(_: usize, _: &Options, _: usize, seed: i64) -> Lineup {
        Lineup::generate(seed)
    }

    fn read_map(text: &str) -> Result<Lineup> {
        Lineup::read(text)
    }

    fn arrange(lineup: &Lineup, pieces: &[Piece]) -> Result<Lineup> {
        lineup.arrange(pieces)
    }

    fn start(options: &Options, lineup: &Lineup, _: usize) -> Result<Bout> {
        Ok(Bout::new(lineup.world(*options)))
    }
}

/// A game between two turns.
#[derive(Clone, Debug)]
pub struct Bout {
    pub(super) world: World,
    /// For the turn being played.
    pending: [Option<Command>; WIZARDS],
    /// The turn that led here.
    pub(super) film: Arc<Film>,
    /// By wizard: the text after its latest command.
    pub(super) messages: [Option<Arc<str>>; WIZARDS],
    /// By seat: what it did wrong.
    faults: [Option<String>; 2],
    /// A fault makes its turn the last.
    last_turn: usize,
}

impl Bout {
    /// A game that goes on from a position.
    pub fn new(world: World) -> Self {
        let (film, messages, faults) = (Arc::new(Film::still(&world)), Default::default(), [None, None]);
        Self { world, pending: [None; WIZARDS], film, messages, faults, last_turn: MAX_TURNS }
    }

    /// All that is on the field.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// A seat's goals, or -1 after a fault.
    pub fn score(&self, seat: usize) -> i64 {
        self.faults[seat].as_ref().map_or(self.world.scores[seat].into(), |_| -1)
    }

    /// 0 for the seat that would win if the game ended now, and for both on a tie.
    pub fn rank(&self, seat: usize) -> usize {
        usize::from(self.score(1 - seat) > self.score(seat))
    }

    pub(super) fn is_over(&self) -> bool {
        self.world.turn >= self.last_turn || self.world.is_decided()
    }

    /// Refuses a well-formed command that the position does not allow.
    fn check(&self, wizard: usize, command: Command) -> Result<()> {
        match command {
            Command::Throw(..) if self.world.held[wizard].is_none() => {
                Err(Error::new(format!("had wizard {wizard} throw with empty hands")))
            }
            Command::Cast(spell, id) if self.world.options.spells && !self.world.can_target(wizard / 2, spell, id) => {
                let target = match id {
                    _ if !self.world.ids().contains(&id) => "an id that nothing has".into(),
                    _ if self.world.scored[id] => format!("snaffle {id}, which has left play"),
                    _ => format!("{} {id}, which it cannot target", self.world.kind(id).noun()),
                };
                Err(Error::new(format!("cast {} on {target}", spell.name())))
            }
            _ => Ok(()),
        }
    }

    fn reason(&self, seat: usize) -> String {
        let [own, other] = [seat, 1 - seat].map(|seat| self.score(seat));
        let when = if self.world.is_decided() { "" } else { " at the turn limit" };
        match &self.faults[seat] {
            Some(fault) => fault.clone(),
            None if other < 0 => "was the last team on the field".into(),
            None if own == other => format!("was level at {own} all{when}"),
            None => format!("scored {own} goal{} to {other}{when}", if own == 1 { "" } else { "s" }),
        }
    }
}

/// As CodinGame shows it.
fn shorten(message: &str) -> Arc<str> {
    match message.chars().nth(28) {
        Some(_) => message.chars().take(26).chain("...".chars()).collect::<String>().into(),
        None => message.into(),
    }
}

impl Referee<Bits> for Bout {
    fn opening(&self, seat: usize) -> Opening {
        Opening(seat)
    }

    fn observe(&self, seat: usize) -> Option<Observation> {
        (!self.is_over()).then(|| Observation::of(&self.world, seat))
    }

    fn answer_lines(&self, _: usize) -> usize {
        2
    }

    fn submit(&mut self, seat: usize, reply: &Reply) {
        team(seat).into_iter().for_each(|wizard| self.messages[wizard] = None);
        let taken = match reply {
            Reply::Failure(failure) => Err(Error::new(failure)),
            // A line before a faulty one still counts.
            Reply::Answer(text) => team(seat).into_iter().zip(read_lines(text)).try_for_each(|(wizard, line)| {
                let (command, message) = line?;
                self.check(wizard, command)?;
                self.pending[wizard] = Some(command);
                self.messages[wizard] = (!message.is_empty()).then(|| shorten(message));
                Ok(())
            }),
        };
        self.faults[seat] = taken.err().map(|fault| fault.to_string());
    }

    fn accept(&mut self, seat: usize, &Answer(commands): &Answer) -> bool {
        let lines = || team(seat).into_iter().zip(commands);
        if !lines().all(|(wizard, command)| reads_back(command) && self.check(wizard, command).is_ok()) {
            return false;
        }
        for (wizard, command) in lines() {
            (self.pending[wizard], self.messages[wizard]) = (Some(command), None);
        }
        self.faults[seat] = None;
        true
    }

    fn advance(&mut self) {
        self.film = Arc::new(Film::shoot(&mut self.world, std::mem::take(&mut self.pending)));
        if self.faults.iter().any(Option::is_some) {
            self.last_turn = self.world.turn;
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome {
            ranks: (0..2).map(|seat| self.rank(seat)).collect(),
            scores: (0..2).map(|seat| self.score(seat)).collect(),
            errors: self.faults.iter().map(|fault| fault.is_some().into()).collect(),
            turns: self.world.turn,
            reasons: (0..2).map(|seat| self.reason(seat)).collect(),
        })
    }

    fn pieces(&self) -> Vec<Piece> {
        let piece = |id: usize| {
            let (kind, Body { position, velocity }) = (self.world.kind(id), self.world.bodies[id]);
            Piece {
                noun: kind.noun(),
                seat: (id < WIZARDS).then_some(id / 2),
                position,
                velocity,
                radius: kind.radius(),
            }
        };
        self.world.ids().map(piece).collect()
    }

    fn edit(&mut self, &Edit { piece, position, velocity }: &Edit) -> Result<()> {
        let world = &mut self.world;
        if !world.ids().contains(&piece) {
            let (number, count) = (piece.saturating_add(1), world.ids().len());
            return Err(Error::new(format!("there is no piece {number}; this game has {count}")));
        }
        if world.scored[piece] {
            return Err(Error::new("a snaffle that has scored cannot be moved"));
        }
        world.bodies[piece] = place(world.kind(piece), position, velocity)?;
        world.held = world.held.map(|held| held.filter(|snaffle| *snaffle != piece));
        world.carry(piece);
        Ok(())
    }

    fn fingerprint(&self, fingerprint: &mut Fingerprint) {
        let world = &self.world;
        let id = |id: &Option<usize>| id.map_or(-1.0, |id| id as f64);
        fingerprint.add(world.scores.into_iter().chain(world.magic).map(f64::from));
        fingerprint.add(world.held.iter().chain(&world.victims).map(id).chain(world.cooldowns.map(f64::from)));
        for id in world.ids() {
            let Body { position, velocity } = world.bodies[id];
            fingerprint.add([position.x, position.y, velocity.x, velocity.y, world.tangled[id].into()]);
        }
        for (wizard, spell, charm) in world.spells() {
            fingerprint.add([wizard, spell as usize, charm.target, charm.turns.into()].map(|number| number as f64));
        }
    }
}
