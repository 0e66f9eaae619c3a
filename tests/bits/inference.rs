//! What a bot works out from the protocol, against what the referee knows.

use crate::support::*;
use crate::traces;
use pitlane::game::{Protocol, Reply};
use pitlane::games::bits::bots::Tracker;
use pitlane::games::bits::{Answer, Bits, Collision, Lineup, Observation, Opening, Options, Spell, World};
use std::collections::BTreeSet;

/// Petrificus and Obliviate act the same whichever wizard of a team casts them, so they have no caster here.
type Sighting = (Spell, usize, Option<usize>);

fn sighting(wizard: usize, spell: Spell, target: usize) -> Sighting {
    (spell, target, (spell >= Spell::Accio).then_some(wizard))
}

fn after(mut world: World, commands: &Commands) -> World {
    world.play(commands);
    world
}

/// The bodies that are in play and in nobody's hands, and touch nothing but walls and poles on a turn.
fn free_bodies(before: &World, commands: &Commands) -> BTreeSet<usize> {
    let mut free: BTreeSet<_> = before.ids().filter(|id| !before.scored[*id] && !before.is_held(*id)).collect();
    { *before }.play_watched(commands, |_, _, collision| match collision {
        Collision::Bodies(one, other) => free.retain(|id| ![one, other].contains(id)),
        Collision::Grab(_, snaffle) | Collision::Goal(snaffle) => free.retain(|id| *id != snaffle),
        _ => {}
    });
    free
}

/// A seat's spells on free bodies, without which those would have moved otherwise.
fn acting(world: &World, commands: &Commands, seat: usize, free: &BTreeSet<usize>) -> BTreeSet<Sighting> {
    let cast = || world.spells().filter(|(wizard, _, charm)| wizard / 2 == seat && free.contains(&charm.target));
    let matters = |sought: &Sighting| {
        let mut without = *world;
        for (wizard, spell, _) in
            cast().filter(|(wizard, spell, charm)| sighting(*wizard, *spell, charm.target) == *sought)
        {
            without.charms[wizard][spell as usize] = None;
        }
        after(without, commands).bodies[sought.1] != after(*world, commands).bodies[sought.1]
    };
    cast().map(|(wizard, spell, charm)| sighting(wizard, spell, charm.target)).filter(matters).collect()
}

/// Counts turns, once for each seat.
#[derive(Debug, Default)]
struct Tally {
    /// On which a spell of the opponent acts on a free body.
    enchanted: usize,
    /// Of those, on which the bot names exactly the spells that do, with their targets and casters.
    agreeing: usize,
    quiet: usize,
    /// Of those, on which it names one all the same.
    imagined: usize,
}

impl Tally {
    fn follow(&mut self, turns: &[(World, Commands)]) {
        for seat in 0..2 {
            let mut tracker = Tracker::new(&turns[0].0.options, &Opening(seat));
            tracker.observe_closely(&Observation::of(&turns[0].0, seat));
            for (before, commands) in turns {
                tracker.played(&Answer([0, 1].map(|wizard| commands[2 * seat + wizard].unwrap())));
                let now = after(*before, commands);
                tracker.observe_closely(&Observation::of(&now, seat));
                let known = |world: &World| (world.scores, world.magic[seat], world.held, world.cooldowns);
                assert_eq!(known(tracker.world()), known(&now), "on turn {}", now.turn);

                let free = free_bodies(before, commands);
                let [truth, belief] =
                    [before, tracker.explained().unwrap()].map(|world| acting(world, commands, 1 - seat, &free));
                if truth.is_empty() {
                    (self.quiet, self.imagined) = (self.quiet + 1, self.imagined + usize::from(truth != belief));
                } else {
                    (self.enchanted, self.agreeing) =
                        (self.enchanted + 1, self.agreeing + usize::from(truth == belief));
                }
            }
        }
    }

    fn assert_good(&self) {
        println!("{self:?}: {:.2}% agree", 100.0 * self.agreeing as f64 / self.enchanted as f64);
        assert!(self.enchanted >= 200 && self.agreeing * 100 >= self.enchanted * 95, "{self:?}");
        assert!(self.imagined * 100 <= self.quiet, "{self:?}");
    }
}

#[test]
fn spells_are_inferred_in_games_of_our_own() {
    for options in [Options::default(), CONTEST] {
        let mut tally = Tally::default();
        (0..12).for_each(|seed| tally.follow(&lively_game(options, seed)));
        tally.assert_good();
    }
}

#[test]
fn spells_are_inferred_in_the_recorded_games() {
    let Some(traces) = traces::read("bits") else { return };
    let mut tally = Tally::default();
    for trace in traces {
        let (setup, game) = (trace.setup(), pitlane::games::find("bits").unwrap());
        let options: Options = setup.read_options(game).unwrap().read();
        let mut world = Lineup::generate(setup.seed.0).world(options);
        let turns = trace.turns.iter().map_while(|turn| {
            let answer = |seat: usize| match turn.reply(seat)? {
                Reply::Answer(text) => Bits::read_answer(&options, &text).ok(),
                Reply::Failure(_) => None,
            };
            let ([a, b], [c, d], before) = (answer(0)?.0, answer(1)?.0, world);
            let commands = [a, b, c, d].map(Some);
            world.play(&commands);
            Some((before, commands))
        });
        tally.follow(&turns.collect::<Vec<_>>());
    }
    tally.assert_good();
}
