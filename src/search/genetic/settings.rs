//! The knobs of the genetic algorithm.

use crate::params::{choices, params};

choices! {
    /// How a parent is picked.
    pub enum Selection {
        /// Any member, with equal chance.
        Random = "random" "Random",
        /// The best of a few members picked at random.
        Tournament = "tournament" "Tournament",
        /// With a chance in proportion to its lead over the worst member.
        Roulette = "roulette" "Roulette",
    }
}

choices! {
    /// How children enter the population.
    pub enum Replacement {
        /// Each child that beats the worst member takes its place.
        SteadyState = "steady" "Steady state",
        /// The best children take the places of all but the elite, even if they are worse.
        Generational = "generational" "Generational",
    }
}

params! {
    /// How plans are bred.
    pub struct Genetics in "Evolution" {
        /// How many plans are kept as parents.
        population: usize = 5, "Population".slider(1, 64).limits(1, 1024).unit("plans");
        /// The share of moves changed when a good plan is copied to make a new one. At 0 nothing new is tried.
        mutation_rate: f64 = 0.15, "Mutation rate".slider(0, 1).featured();
        /// How far a change can reach as the turn's thinking starts; 1 is the whole range.
        amplitude_first: f64 = 1.0, "Mutation size, first".slider(0, 1);
        /// How far a change can reach as the thinking ends.
        amplitude_last: f64 = 0.2, "Mutation size, last".slider(0, 1);
        /// The chance that a child takes its later moves from a second parent.
        crossover: f64 = 0.0, "Crossover".slider(0, 1);
        /// How parents are picked: blindly, as the best of a few, or by chance in proportion to score.
        selection: Selection = Selection::Tournament, "Selection";
        /// How many plans compete in a tournament. More favours the best.
        tournament: usize = 2, "Tournament size".slider(1, 8).limits(1, 64).unit("plans");
        /// Whether children replace the worst plans one by one, or each generation replaces the last.
        replacement: Replacement = Replacement::SteadyState, "Replacement";
        /// How many of the best plans outlive their generation. In a steady state the best always do.
        elite: usize = 1, "Elite".slider(0, 8).limits(0, 1024).unit("plans");
    }
}

impl Genetics {
    /// The size of mutations when `progress`, from 0 to 1, of the search has gone by.
    pub fn amplitude(&self, progress: f64) -> f64 {
        self.amplitude_first + (self.amplitude_last - self.amplitude_first) * progress
    }
}
