//! The referee: who is asked, what is a fault, and how a game ends.

use super::map::check_speed;
use super::protocol::Line;
use super::ranking::{self, Merit};
use super::rules::{CENTRE, MAX_SEATS, MAX_TURNS};
use super::{Answer, Chips, Entity, Incident, Map, Observation, Opening, Options, World};
use crate::error::{Error, Result};
use crate::game::{Edit, Outcome, Piece, Referee, Reply};
use crate::math::{Fingerprint, Vec2};
use crate::physics::Body;
use std::f64::consts::PI;

/// How many characters of a message CodinGame keeps.
const MESSAGE_LENGTH: usize = 20;
/// How many of a turn's incidents are kept for the picture. Equal chips put on top of each other have thousands.
const MAX_INCIDENTS: usize = 1200;

/// What a chip was told to do.
#[derive(Clone, Debug)]
pub(super) struct Order {
    pub chip: usize,
    /// In the protocol's coordinates.
    pub target: Option<Vec2>,
    pub message: String,
}

/// How a seat went out.
#[derive(Clone, Debug)]
struct Exit {
    /// CodinGame's measure of when, in which a fault comes a whole turn earlier than it did.
    time: f64,
    is_fault: bool,
    reason: String,
}

/// A game between two turns.
#[derive(Clone, Debug)]
pub struct Round {
    world: World,
    /// How many turns have been played.
    pub(super) turn: usize,
    /// For the turn being played.
    pending: Vec<Order>,
    /// Of the turn that led here.
    pub(super) played: Vec<Order>,
    /// Of the turn that led here, each with its share of the turn.
    pub(super) incidents: Vec<(f64, Incident)>,
    /// Each chip of the map: as it is, or else as it was last, with no size and no owner.
    pub(super) dealt: Vec<Entity>,
    /// By seat.
    exits: Vec<Option<Exit>>,
    /// By seat: how many chips it lost on the turn that led here.
    losses: [u8; MAX_SEATS],
    is_over: bool,
}

impl Round {
    /// The game before its first turn.
    pub fn new(options: &Options, map: &Map) -> Self {
        Self {
            world: World::new(options, map.entities().to_vec()),
            turn: 0,
            pending: Vec::new(),
            played: Vec::new(),
            incidents: Vec::new(),
            dealt: map.entities().iter().filter(|entity| entity.owner.is_some()).copied().collect(),
            exits: vec![None; map.seats()],
            losses: [0; MAX_SEATS],
            is_over: false,
        }
    }

    /// All that is on the table.
    pub fn world(&self) -> &World {
        &self.world
    }

    pub(super) fn seats(&self) -> std::ops::Range<usize> {
        0..self.exits.len()
    }

    fn is_contested(&self) -> bool {
        self.exits.iter().filter(|exit| exit.is_none()).count() > 1
    }

    /// Each seat's score if the game ended now.
    pub(super) fn scores(&self) -> Vec<i64> {
        let merit = |seat: usize| Merit {
            area: self.world.mass(seat) + PI * f64::from(self.losses[seat]),
            exit: self.exits[seat].as_ref().map(|exit| exit.time),
        };
        ranking::scores(&self.seats().map(merit).collect::<Vec<_>>())
    }

    /// The entities behind [`Referee::pieces`]: the map's chips, each in its place for good, and then the droplets.
    pub(super) fn lineup(&self) -> impl Iterator<Item = &Entity> {
        let last_chip = self.dealt[self.dealt.len() - 1].id;
        let chips = self.dealt.iter().map(|chip| self.world.entity(chip.id).unwrap_or(chip));
        chips.chain(self.world.entities.iter().filter(move |entity| entity.id > last_chip))
    }

    /// Takes a line for each chip. Those before a faulty one still count.
    fn take_orders(&mut self, seat: usize, text: &str) -> Result<()> {
        for (chip, line) in self.world.chips(seat).zip(text.lines().chain(std::iter::repeat(""))) {
            let line = Line::split(line)?;
            let target = if chip.can_push() { line.target()? } else { None };
            let message = line.message.trim().chars().take(MESSAGE_LENGTH).collect();
            self.pending.push(Order { chip: chip.id, target, message });
        }
        Ok(())
    }

    fn play_out(&mut self) {
        let Self { world, played, incidents, dealt, losses, turn, .. } = self;
        let pushes = played.iter().filter_map(|order| world.push(order.chip, order.target? - CENTRE));
        incidents.extend(pushes.map(|push| (0.0, push)));
        let mut last_losses = [(0.0, ""); MAX_SEATS];
        world.travel(&mut |time, incident| {
            if incidents.len() < MAX_INCIDENTS {
                incidents.push((time, incident));
            }
            let (lost, how) = match incident {
                Incident::Meal([_, prey, _]) if prey.radius > 0.0 => (prey, "had its last chip eaten"),
                Incident::Fall(lost) => (lost, "lost its last chip over the edge"),
                _ => return,
            };
            if let Some(chip) = dealt.iter_mut().find(|chip| chip.id == lost.id) {
                *chip = Entity::new(lost.id, None, 0.0, lost.body.position, Vec2::ZERO);
            }
            if let Some(seat) = lost.owner {
                losses[seat] += 1;
                last_losses[seat] = (time, how);
            }
        });
        for (seat, exit) in self.exits.iter_mut().enumerate() {
            if exit.is_none() && world.chips(seat).next().is_none() {
                let ((time, how), number) = (last_losses[seat], *turn + 1);
                *exit = Some(Exit {
                    time: number as f64 + time,
                    is_fault: false,
                    reason: format!("{how} on turn {number}"),
                });
            }
        }
    }

    fn reason(&self, seat: usize) -> String {
        match &self.exits[seat] {
            Some(exit) => exit.reason.clone(),
            None if self.is_contested() => format!("had an area of {:.0} at the turn limit", self.world.mass(seat)),
            None => "was the last on the table".into(),
        }
    }
}

impl Referee<Chips> for Round {
    fn opening(&self, seat: usize) -> Opening {
        Opening(seat)
    }

    fn observe(&self, seat: usize) -> Option<Observation> {
        let is_asked = !self.is_over && self.is_contested() && self.exits.get(seat)?.is_none();
        is_asked.then(|| Observation::of(&self.world, seat))
    }

    fn answer_lines(&self, seat: usize) -> usize {
        self.world.chips(seat).count()
    }

    fn submit(&mut self, seat: usize, reply: &Reply) {
        let taken = match reply {
            Reply::Answer(text) => self.take_orders(seat, text),
            Reply::Failure(failure) => Err(Error::new(failure)),
        };
        if let Err(fault) = taken {
            self.exits[seat] = Some(Exit { time: self.turn as f64, is_fault: true, reason: fault.to_string() });
            self.world
                .entities
                .iter_mut()
                .for_each(|entity| entity.owner = entity.owner.filter(|owner| *owner != seat));
        }
    }

    fn accept(&mut self, seat: usize, Answer(targets): &Answer) -> bool {
        let is_faultless = targets.len() == self.answer_lines(seat)
            && targets.iter().flatten().all(|target| target.x.is_finite() && target.y.is_finite());
        if is_faultless {
            self.pending.extend(self.world.chips(seat).zip(targets).map(|(chip, target)| Order {
                chip: chip.id,
                target: target.filter(|_| chip.can_push()),
                message: String::new(),
            }));
        }
        is_faultless
    }

    fn advance(&mut self) {
        (self.played, self.losses) = (std::mem::take(&mut self.pending), [0; MAX_SEATS]);
        self.incidents.clear();
        // A fault that leaves one seat ends the game on the spot.
        if self.is_contested() {
            self.play_out();
        }
        self.turn += 1;
        self.is_over = self.turn >= MAX_TURNS || !self.is_contested();
    }

    fn outcome(&self) -> Option<Outcome> {
        let scores = self.is_over.then(|| self.scores())?;
        Some(Outcome {
            ranks: ranking::ranks(&scores),
            scores,
            errors: self.exits.iter().map(|exit| exit.as_ref().is_some_and(|exit| exit.is_fault).into()).collect(),
            turns: self.turn,
            reasons: self.seats().map(|seat| self.reason(seat)).collect(),
        })
    }

    fn pieces(&self) -> Vec<Piece> {
        let piece = |&Entity { owner: seat, radius, body, .. }: &Entity| {
            let noun = if seat.is_some() || radius == 0.0 { "chip" } else { "droplet" };
            Piece { noun, seat, position: body.position + CENTRE, velocity: body.velocity, radius }
        };
        self.lineup().map(piece).collect()
    }

    fn edit(&mut self, &Edit { piece, position, velocity }: &Edit) -> Result<()> {
        let (number, id) = (piece.saturating_add(1), self.lineup().nth(piece).map(|entity| entity.id));
        let entity = self.world.entities.iter_mut().find(|entity| Some(entity.id) == id);
        let entity = entity.ok_or_else(|| Error::new(format!("piece {number} is not on the table")))?;
        check_speed(velocity).map_err(|error| error.within(format_args!("piece {number}")))?;
        if !position.length().is_finite() {
            return Err(Error::new("a piece can only be placed on the table"));
        }
        entity.body = Body { position: position - CENTRE, velocity };
        entity.keep_on_table();
        Ok(())
    }

    fn fingerprint(&self, fingerprint: &mut Fingerprint) {
        fingerprint.add([self.turn as f64, self.world.next_id as f64]);
        fingerprint.add(self.exits.iter().map(|exit| exit.as_ref().map_or(-1.0, |exit| exit.time)));
        for &Entity { id, owner, radius, body: Body { position, velocity }, .. } in &self.world.entities {
            let owner = owner.map_or(-1.0, |seat| seat as f64);
            fingerprint.add([id as f64, owner, radius, position.x, position.y, velocity.x, velocity.y]);
        }
    }
}
