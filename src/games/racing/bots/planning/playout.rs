//! Playing a few turns on the exact physics, to forecast the opponent and to turn the rules into a plan.

use crate::games::racing::bots::Habits;
use crate::games::racing::lanes::{Push, command_for, gene_for};
use crate::games::racing::{Roles, World};
use crate::search::Gene;

/// Who steers a team.
#[derive(Clone, Copy)]
pub enum Driver<'a> {
    /// Nobody: its pods neither turn nor thrust.
    Coast,
    /// The rookie's rules.
    Rules,
    /// A plan.
    Plan(&'a [Gene]),
}

/// What happened.
pub struct Playout {
    /// For each turn, each pod's push.
    pub pushes: Vec<[Push; 4]>,
    /// What each team did, as a plan; empty for one that coasted.
    pub plans: [Vec<Gene>; 2],
}

impl Playout {
    pub fn new(start: &World, turns: usize, drivers: [Driver; 2]) -> Self {
        let mut world = start.clone();
        let mut playout = Self { pushes: Vec::with_capacity(turns), plans: Default::default() };
        for _ in 0..turns {
            let mut commands = [None; 4];
            for (team, (driver, played)) in drivers.iter().zip(&mut playout.plans).enumerate() {
                for pod in Roles::of(start, team).pods() {
                    let gene = match driver {
                        Driver::Coast => continue,
                        Driver::Rules => gene_for(&world, pod, Habits::default().command(&world, team, pod)),
                        Driver::Plan(plan) => plan[played.len()],
                    };
                    played.push(gene);
                    commands[pod] = Some(command_for(&world, pod, gene));
                }
            }
            world.steer(&commands);
            playout.pushes.push(std::array::from_fn(|pod| world.pods().get(pod).map_or(Push::COAST, Push::of)));
            world.travel(|_, _| {});
        }
        playout
    }
}
