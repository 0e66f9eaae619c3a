//! Drawing plans.

use super::judge::Judge;
use crate::game::scene::{Figure, Ink, Layer};
use crate::game::{Illustrator, Legend, Reporter, Thinking};
use crate::games::bits::bots::PEN;
use crate::games::bits::lanes::{Waypoint, paths};
use crate::games::bits::rules::team;
use crate::math::Vec2;
use crate::search::Gene;

/// A snaffle's path is drawn if the best plan takes it at least this far.
const NOTABLE_DISTANCE: f64 = 1000.0;

impl Judge<'_> {
    /// Has a reporter, if there is one, fill in all but the counts.
    pub fn conclude(&self, reporter: Option<Reporter>, winner: &[Gene], thinking: &mut Thinking) {
        if let Some(reporter) = reporter {
            reporter.report(self, winner, thinking);
            thinking.terms = self.explain(winner);
        }
    }
}

impl Illustrator for Judge<'_> {
    fn legend(&self) -> Legend {
        Legend::new(&["First wizard", "Second wizard"], ["Aim east", "Aim south"], &["Flipendo", "Accio or Petrificus"])
    }

    fn draw(&self, tried: Vec<(f32, Vec<Gene>)>, best: Vec<Gene>, thinking: &mut Thinking) {
        let plans: Vec<_> = tried.into_iter().map(|(_, plan)| plan).chain([best]).collect();
        let paths = paths(self.root, self.seat, &plans, &Gene::unbatch(&self.reply, 0), self.turns(), self.level);
        let (fan, best) = paths.split_at(paths.len() - 1);
        let line = |path: &[Waypoint], id: usize| -> Vec<Vec2> {
            let later = path.iter().map_while(|bodies| bodies[id]).map(|body| body.position);
            [self.root.world.position(id)].into_iter().chain(later).collect()
        };
        let lines = |paths: &[Vec<Waypoint>], seat: usize| -> Vec<Vec<Vec2>> {
            paths.iter().flat_map(|path| team(seat).map(|wizard| line(path, wizard))).collect()
        };
        PEN.fan(thinking, fan, |share| lines(share, self.seat));
        PEN.forecast(thinking, lines(best, 1 - self.seat));
        PEN.best(thinking, lines(best, self.seat));

        let flights = self.root.snaffles.iter().map(|snaffle| line(&best[0], *snaffle));
        let lines = flights.filter(|line| line[0].distance(line[line.len() - 1]) >= NOTABLE_DISTANCE).collect();
        thinking.draw(Layer::BestPlan, Ink::Prize, 0.8, Figure::Lines { lines, width: 24.0, dashed: true });
    }
}
