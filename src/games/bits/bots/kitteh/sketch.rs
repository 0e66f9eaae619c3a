//! The write-up's three pictures: the movement tree, the fan of throws, and the snaffle's path under each spell.

use super::Deliberation;
use super::planner::Planner;
use super::tree::Tree;
use super::trials::{Trial, best};
use crate::game::scene::{Figure, Ink, Layer};
use crate::game::{Detail, Term, Thinking};
use crate::games::bits::Command;
use crate::games::bits::bots::PEN;
use crate::games::bits::rules::team;
use crate::math::Vec2;

/// The most branches of one tree that are drawn, the earliest first.
const MAX_BRANCHES: usize = 2000;
const THIN: f64 = 12.0;
const BOLD: f64 = 36.0;

impl Planner<'_> {
    /// Fills in the counts, and the pictures if they are wanted.
    pub fn report(&self, deliberations: &[Deliberation], thinking: &mut Thinking) {
        (thinking.plans, thinking.simulated_turns) = (self.plans, self.simulated_turns);
        if thinking.detail == Detail::Counts {
            return;
        }
        for Deliberation { wizard, snaffle, tree, throws, baseline, spells } in deliberations {
            let mut terms = Vec::new();
            if let Some(tree) = tree {
                self.draw_tree(*wizard, tree, thinking);
                terms.push(("closeness", tree.score));
            }
            if let Some(throw) = best(throws) {
                self.draw_throws(*snaffle, throws, thinking);
                terms.push(("throw", throw.score - self.worth(self.world)));
            }
            if let Some(spell) = best(spells) {
                self.draw_spells(*snaffle, baseline, spells, thinking);
                terms.push(("best spell", spell.score - baseline.score));
            }
            let term =
                |(what, value): (&str, f64)| Term { label: format!("Wizard {wizard}: {what}"), value: value as f32 };
            thinking.terms.extend(terms.into_iter().map(term));
        }
        if let Some(Deliberation { baseline, .. }) = deliberations.last() {
            PEN.forecast(thinking, team(1 - self.seat).map(|id| self.path(id, baseline, usize::MAX)).into());
        }
    }

    fn path(&self, id: usize, trial: &Trial, turns: usize) -> Vec<Vec2> {
        [self.world.position(id)].into_iter().chain(trial.places.iter().take(turns).map(|places| places[id])).collect()
    }

    fn draw_tree(&self, wizard: usize, Tree { branches, best, .. }: &Tree, thinking: &mut Thinking) {
        let place = |branch: Option<usize>| branch.map_or(self.world.position(wizard), |index| branches[index].end);
        let lines = branches.iter().take(MAX_BRANCHES).map(|branch| vec![place(branch.parent), branch.end]).collect();
        thinking.draw(Layer::Plans, Ink::Own, 0.4, Figure::Lines { lines, width: 0.6 * THIN, dashed: false });
        let line = std::iter::successors(Some(*best), |branch| branch.map(|index| branches[index].parent));
        let mut line: Vec<_> = line.map(place).collect();
        line.reverse();
        PEN.best(thinking, vec![line]);
    }

    fn draw_throws(&self, snaffle: usize, throws: &[Trial], thinking: &mut Thinking) {
        let mut ranked: Vec<_> = throws.iter().collect();
        ranked.sort_by(|a, b| a.score.total_cmp(&b.score));
        let flight = |trial: &Trial| self.path(snaffle, trial, trial.flight);
        PEN.fan(thinking, &ranked, |share| share.iter().map(|trial| flight(trial)).collect());
        if let Some(best) = best(throws) {
            thinking.draw(Layer::BestPlan, Ink::Prize, 0.9, Figure::line(flight(best), BOLD));
        }
    }

    /// The snaffle's path without a spell in white, and with each in cyan. One that is cast is the boldest.
    fn draw_spells(&self, snaffle: usize, baseline: &Trial, spells: &[Trial], thinking: &mut Thinking) {
        for trial in spells.iter().chain([baseline]) {
            let ink = if matches!(trial.command, Command::Cast(..)) { Ink::Spell } else { Ink::Text };
            let is_cast = ink == Ink::Spell && self.commands.contains(&trial.command);
            let (layer, width) = if is_cast { (Layer::BestPlan, BOLD) } else { (Layer::Plans, 1.5 * THIN) };
            let path = self.path(snaffle, trial, trial.flight);
            thinking.draw(layer, ink, 0.85, Figure::Disc { centre: path[path.len() - 1], radius: 2.5 * width });
            thinking.draw(layer, ink, 0.85, Figure::line(path, width));
        }
    }
}
