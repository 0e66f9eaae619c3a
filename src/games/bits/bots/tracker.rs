//! Rebuilding the whole state from what the protocol shows.

use super::deduction::Inquiry;
use crate::games::bits::rules::{MAX_BODIES, MAX_SNAFFLES, WIZARDS, scorer, team};
use crate::games::bits::{Answer, Command, Kind, Observation, Opening, Options, Version, World};

/// A bot's belief about the world. What is hidden comes from playing the last turn again: cooldowns, spells, and in
/// the contest also scores, magic and the bludgers' victims.
#[derive(Clone, Debug)]
pub struct Tracker {
    seat: usize,
    world: World,
    /// The world as the last turn began, with the spells that explain that turn.
    explained: Option<World>,
    /// Its own, for the turn under way.
    commands: [Option<Command>; WIZARDS],
}

impl Tracker {
    /// Before the first observation.
    pub fn new(options: &Options, &Opening(seat): &Opening) -> Self {
        Self { seat, world: World::new(*options, 0), explained: None, commands: [None; WIZARDS] }
    }

    /// Whose belief it is.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The present.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The world as the last turn began, with the spells that are now known to have acted on it.
    pub fn explained(&self) -> Option<&World> {
        self.explained.as_ref()
    }

    /// Takes in a turn, and overlooks the opponent's spells.
    pub fn observe(&mut self, observation: &Observation) {
        self.update(observation, |_| {});
    }

    /// Takes in a turn, and works out the opponent's spells from how things moved.
    pub fn observe_closely(&mut self, observation: &Observation) {
        self.update(observation, |inquiry| inquiry.deduce());
    }

    /// Takes in the seat's own answer.
    pub fn played(&mut self, &Answer(commands): &Answer) {
        for (wizard, command) in team(self.seat).into_iter().zip(commands) {
            let is_void = matches!(command, Command::Cast(spell, id) if !self.world.can_target(self.seat, spell, id));
            self.commands[wizard] = (!is_void).then_some(command);
        }
    }

    fn update(&mut self, observation: &Observation, investigate: fn(&mut Inquiry)) {
        if self.world.snaffles().is_empty() {
            self.world = first_world(self.world.options, observation);
        } else {
            let mut seen = [None; MAX_BODIES];
            observation.entities.iter().for_each(|entity| seen[entity.id] = Some(entity.body));
            let commands = std::mem::take(&mut self.commands);
            let mut inquiry = Inquiry { opponent: 1 - self.seat, before: self.world, commands, seen };
            investigate(&mut inquiry);
            let (before, after) = (inquiry.before, inquiry.replay());
            self.explained = Some(before);
            self.world = after;
            (self.world.scored, self.world.scores) = (before.scored, before.scores);
        }
        self.correct(observation);
    }

    /// Overwrites all that the observation shows.
    fn correct(&mut self, observation: &Observation) {
        let world = &mut self.world;
        let shown = |id: usize, kind: Kind| observation.entities.iter().find(|seen| (seen.id, seen.kind) == (id, kind));
        for id in world.ids() {
            let (kind, was_scored) = (world.kind(id), world.scored[id]);
            let entity = shown(id, kind);
            world.bodies[id] = entity.map_or(world.bodies[id], |entity| entity.body);
            world.scored[id] = kind == Kind::Snaffle && entity.is_none();
            world.scores[scorer(world.position(id).x)] += u32::from(world.scored[id] && !was_scored);
            if let (Some(entity), Kind::Bludger, Version::Multiplayer) = (entity, kind, world.options.version) {
                world.victims[id - world.bludgers().start] = usize::try_from(entity.state).ok();
            }
        }
        for wizard in 0..WIZARDS {
            let holds = shown(wizard, Kind::Wizard).is_some_and(|entity| entity.state == 1);
            world.held[wizard] = world.nearest(wizard, world.in_play()).filter(|_| holds);
        }
        for (seat, [score, magic]) in
            [self.seat, 1 - self.seat].into_iter().zip(observation.tallies.into_iter().flatten())
        {
            (world.scores[seat], world.magic[seat]) = (score, magic);
        }
    }
}

/// An empty world with the bodies that a first observation names, whatever the options say of bludgers.
fn first_world(options: Options, observation: &Observation) -> World {
    let ids = |kind: Kind| observation.entities.iter().filter(move |seen| seen.kind == kind).map(|seen| seen.id);
    let end = ids(Kind::Bludger).min().or(ids(Kind::Snaffle).max().map(|last| last + 1)).unwrap_or(WIZARDS);
    World::new(Options { bludgers: ids(Kind::Bludger).count() > 0, ..options }, (end - WIZARDS).min(MAX_SNAFFLES))
}
