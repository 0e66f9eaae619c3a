//! The referee: who is asked, what is a fault, and how a race ends.

use super::protocol::{read_commands, read_message, reads_back};
use super::rules::{CLOCK, MAX_EDITED_DISTANCE, MAX_EDITED_SPEED, POD_RADIUS};
use super::{
    Answer, Command, Observation, Opening, Options, Pod, Racing, Track, World, bots, codingame, layouts, track_file,
};
use crate::error::{Error, Result};
use crate::game::{BotSpec, Edit, Footage, Game, Outcome, Piece, Referee, Reply, Showcase, Variant};
use crate::math::Fingerprint;
use crate::physics::Body;
use std::ops::RangeInclusive;
use std::sync::Arc;

impl Game for Racing {
    const ID: &'static str = "racing";
    const TITLE: &'static str = "Pod racing";
    const SEATS: RangeInclusive<usize> = 2..=2;
    const TURN_MS: u64 = 75;
    const MAP_KINDS: &'static [&'static str] = layouts::KINDS;
    const SHOWCASE: Showcase = Showcase {
        sentence: "Two bots evolve their driving as they race: each thin line is a plan to rush a runner through the \
            checkpoints, or to ram with a blocker.",
        bots: ["magus", "jeff06"],
        // From about 300, more plans no longer shorten the lap, and only win more races.
        plans: 100,
        // Wide and short, so that the pods spread out and lap times come soon.
        map: "classic-6",
        ..Showcase::PLAIN
    };

    type Map = Track;
    type State = Race;

    fn bots() -> Vec<BotSpec<Self>> {
        bots::all()
    }

    fn starter(options: &Options) -> &'static str {
        match options.league.team_size() {
            1 => include_str!("starters/one-pod.js"),
            _ => include_str!("starters/two-pods.js"),
        }
    }

    fn generate_map(kind: usize, _: &Options, _: usize, seed: i64) -> Track {
        layouts::generate(kind, seed)
    }

    fn read_map(text: &str) -> Result<Track> {
        track_file::read(text)
    }

    fn recognise(footage: &Footage) -> Option<Result<(Track, Vec<Variant>)>> {
        codingame::recognise(footage)
    }

    fn start(options: &Options, track: &Track, _: usize) -> Result<Race> {
        Ok(Race::new(options, track))
    }
}

/// A race between two turns.
#[derive(Clone, Debug)]
pub struct Race {
    world: World,
    max_turns: usize,
    /// For the turn being played.
    pending: [Option<Command>; 4],
    /// Of the turn that led here.
    played: [Option<Command>; 4],
    /// By pod: the text after its latest command.
    messages: [Option<Arc<str>>; 4],
    /// By seat: what it did wrong.
    faults: [Option<String>; 2],
}

impl Race {
    /// The race before its first turn.
    pub fn new(options: &Options, track: &Track) -> Self {
        let track = Track::unchecked(options.laps.unwrap_or(track.laps()), track.checkpoints());
        let max_turns = options.max_turns.unwrap_or(track.turn_limit());
        let world = World::new(track, options.league);
        Self {
            world,
            max_turns,
            pending: [None; 4],
            played: [None; 4],
            messages: Default::default(),
            faults: [None, None],
        }
    }

    /// The pods and the track.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Each pod's command on the turn that led here.
    pub fn played(&self) -> &[Option<Command>; 4] {
        &self.played
    }

    /// The text after a pod's latest command, cut short if it is long.
    pub fn message(&self, pod: usize) -> Option<&str> {
        self.messages.get(pod)?.as_deref()
    }

    fn has_finished(&self, seat: usize) -> bool {
        let world = &self.world;
        world.team(seat).any(|pod| world.pods()[pod].passed == world.track.finish())
    }

    fn is_out_of_time(&self, seat: usize) -> bool {
        self.world.clocks[seat] < 0
    }

    /// Whether a seat has been eliminated, by a fault or by its clock.
    pub fn is_out(&self, seat: usize) -> bool {
        self.faults[seat].is_some() || self.is_out_of_time(seat)
    }

    fn is_over(&self) -> bool {
        let ends_it = |seat: usize| self.has_finished(seat) || self.is_out_of_time(seat);
        self.world.turn >= self.max_turns || (0..2).any(ends_it)
    }

    /// 0 for the seat that would win if the race ended now, and for both on an exact tie.
    pub fn rank(&self, seat: usize) -> usize {
        let merit = |seat: usize| {
            let leader = &self.world.pods()[self.world.leader(seat)];
            (self.faults[seat].is_none(), !self.is_out_of_time(seat), leader.standing(&self.world.track))
        };
        usize::from(merit(1 - seat) > merit(seat))
    }

    fn reason(&self, seat: usize) -> String {
        let (is_behind, is_ahead) = (self.rank(seat) > 0, self.rank(1 - seat) > 0);
        match &self.faults[seat] {
            Some(fault) => fault.clone(),
            None if self.is_out_of_time(seat) => format!("passed no checkpoint for {CLOCK} turns"),
            None if self.has_finished(seat) && is_ahead => "crossed the finish line first".into(),
            None if self.has_finished(seat) && is_behind => "crossed the finish line a moment later".into(),
            None if self.has_finished(seat) => "crossed the finish line in a dead heat".into(),
            None if self.is_out(1 - seat) => "was the last team in the race".into(),
            None if self.has_finished(1 - seat) => {
                let left = self.world.track.finish() - self.world.pods()[self.world.leader(seat)].passed;
                format!("had {left} checkpoint{} to go", if left == 1 { "" } else { "s" })
            }
            None if is_ahead => "was ahead at the turn limit".into(),
            None if is_behind => "was behind at the turn limit".into(),
            None => "was level at the turn limit".into(),
        }
    }
}

impl Referee<Racing> for Race {
    fn opening(&self, _: usize) -> Opening {
        Opening((self.world.league.team_size() == 2).then(|| self.world.track.clone()))
    }

    fn observe(&self, seat: usize) -> Option<Observation> {
        (!self.is_over()).then(|| Observation::of(&self.world, seat))
    }

    fn answer_lines(&self, _: usize) -> usize {
        self.world.league.team_size()
    }

    fn submit(&mut self, seat: usize, reply: &Reply) {
        let mut lines = if let Reply::Answer(text) = reply { text.as_str() } else { "" }.lines();
        for pod in self.world.team(seat) {
            self.messages[pod] = lines.next().and_then(read_message).map(Arc::from);
        }
        self.faults[seat] = match reply {
            Reply::Failure(failure) => Some(failure.to_string()),
            Reply::Answer(text) => {
                // Lines before a faulty one still count.
                let mut lines = self.world.team(seat).zip(read_commands(text, self.world.league));
                let taken =
                    lines.try_for_each(|(pod, command)| command.map(|command| self.pending[pod] = Some(command)));
                taken.err().map(|fault| fault.to_string())
            }
        };
    }

    fn accept(&mut self, seat: usize, Answer(commands): &Answer) -> bool {
        let pods = self.world.team(seat);
        if commands.len() != pods.len() || !commands.iter().all(|command| reads_back(command, self.world.league)) {
            return false;
        }
        for (pod, command) in pods.zip(commands) {
            (self.pending[pod], self.messages[pod]) = (Some(*command), None);
        }
        self.faults[seat] = None;
        true
    }

    fn advance(&mut self) {
        self.played = std::mem::take(&mut self.pending);
        self.world.steer(&self.played);
        self.world.travel(|_, _| {});
        // A fault makes its turn the last, but that turn is played out.
        if self.faults.iter().any(Option::is_some) {
            self.max_turns = self.world.turn;
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if !self.is_over() {
            return None;
        }
        let score = |seat: usize| if self.faults[seat].is_some() { -1 } else { self.rank(1 - seat) as i64 };
        Some(Outcome {
            ranks: (0..2).map(|seat| self.rank(seat)).collect(),
            scores: (0..2).map(score).collect(),
            errors: self.faults.iter().map(|fault| fault.is_some().into()).collect(),
            turns: self.world.turn,
            reasons: (0..2).map(|seat| self.reason(seat)).collect(),
        })
    }

    fn pieces(&self) -> Vec<Piece> {
        let piece = |(index, pod): (usize, &Pod)| {
            let (seat, Body { position, velocity }) = (Some(index / self.world.league.team_size()), pod.body);
            Piece { noun: "pod", seat, position, velocity, radius: POD_RADIUS }
        };
        self.world.pods().iter().enumerate().map(piece).collect()
    }

    fn edit(&mut self, &Edit { piece, position, velocity }: &Edit) -> Result<()> {
        let count = self.world.pods().len();
        let absent = || Error::new(format!("there is no pod {}; this race has {count}", piece.saturating_add(1)));
        let pod = self.world.pods_mut().get_mut(piece).ok_or_else(absent)?;
        if !(position.length() <= MAX_EDITED_DISTANCE && velocity.length() <= MAX_EDITED_SPEED) {
            let limits =
                format!("within {MAX_EDITED_DISTANCE} units of the origin, at a speed of up to {MAX_EDITED_SPEED}");
            return Err(Error::new(format!("a pod can only be placed {limits}")));
        }
        pod.body = Body { position: position.round(), velocity: velocity.round() };
        Ok(())
    }

    fn difference(&self, view: &str) -> Option<String> {
        codingame::difference(&self.world, view)
    }

    fn fingerprint(&self, fingerprint: &mut Fingerprint) {
        fingerprint.add(self.world.clocks.map(f64::from));
        for pod in self.world.pods() {
            let (position, velocity) = (pod.body.position, pod.body.velocity);
            fingerprint.add([position.x, position.y, velocity.x, velocity.y, pod.passed as f64]);
            fingerprint.add([pod.boost_spent.into(), pod.engine_off.into()].into_iter().chain(pod.heading));
        }
    }
}
