//! Carrying a plan from one turn to the next.

use crate::games::racing::World;
use crate::search::Gene;

/// A team's winning plan, and which pod was its runner.
#[derive(Clone, Debug)]
pub struct Legacy {
    plan: Vec<Gene>,
    runner: usize,
}

impl Legacy {
    /// Keeps the plan that a team chose in this position.
    pub fn new(world: &World, team: usize, plan: Vec<Gene>) -> Self {
        Self { plan, runner: world.leader(team) }
    }

    /// The plan one turn on, for today's roles and depth. Its last moves repeat to fill it.
    pub fn carry_over(&self, world: &World, team: usize, turns: usize) -> Vec<Gene> {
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
