//! Carrying a plan from one turn to the next.

use crate::games::racing::lanes::answer_for;
use crate::games::racing::{Answer, World};
use crate::search::Gene;

/// A team's winning plan, and which pod was its runner.
#[derive(Clone, Debug)]
struct Legacy {
    plan: Vec<Gene>,
    runner: usize,
}

impl Legacy {
    /// The plan one turn on, for today's roles and depth. Its last moves repeat to fill it.
    fn carry_over(&self, world: &World, team: usize, turns: usize) -> Vec<Gene> {
        let pods = world.league.team_size();
        let swap = usize::from(world.leader(team) != self.runner);
        let last_turn = self.plan.len() / pods - 1;
        let gene = |index: usize| self.plan[(index / pods + 1).min(last_turn) * pods + (index + swap) % pods];
        let is_filler = |index: usize| index / pods >= last_turn;
        (0..turns * pods)
            .map(|index| if is_filler(index) { Gene::new(gene(index).dials(), 0) } else { gene(index) })
            .collect()
    }
}

/// The plans that a bot found for each team.
#[derive(Clone, Debug, Default)]
pub struct Legacies {
    last_turn: [Option<Legacy>; 2],
    this_turn: [Option<Legacy>; 2],
}

impl Legacies {
    /// Starts a turn. What was not found again on the last one is forgotten.
    pub fn next_turn(&mut self) {
        self.last_turn = std::mem::take(&mut self.this_turn);
    }

    /// Keeps the plans found in this position, and gives the answer that starts the bot's own.
    pub fn adopt(&mut self, world: &World, own: Vec<Gene>, opponent: Option<Vec<Gene>>) -> Answer {
        let answer = answer_for(world, &own);
        let legacy = |team: usize, plan: Vec<Gene>| Legacy { plan, runner: world.leader(team) };
        self.this_turn = [Some(legacy(0, own)), opponent.map(|plan| legacy(1, plan))];
        answer
    }

    /// Last turn's plan for a team, moved on to this position.
    pub fn heir(&self, world: &World, team: usize, turns: usize) -> Option<Vec<Gene>> {
        self.last_turn[team].as_ref().map(|legacy| legacy.carry_over(world, team, turns))
    }
}
