//! Annealing, minimax and the forest, on problems whose answers are known.

use pitlane::math::Random;
use pitlane::math::lanes::{BATCH, Level, Row};
use pitlane::search::annealing::{Annealing, Cooling};
use pitlane::search::forest::{Contest, Curiosity, Forest};
use pitlane::search::genetic::Problem;
use pitlane::search::minimax::Minimax;
use pitlane::search::{Allowance, Budget, Gene, MOVES, Mover};

/// So many genes, and the score of one plan.
struct Scored<F>(usize, F);

impl<F: Fn(&[Gene]) -> f32> Problem for Scored<F> {
    fn genes(&self) -> usize {
        self.0
    }

    fn action_chances(&self) -> [f64; 2] {
        [0.1, 0.0]
    }

    fn score(&self, plans: &[Row<u32>], scores: &mut Row<f32>) {
        scores.0 = std::array::from_fn(|slot| self.1(&Gene::unbatch(plans, slot)));
    }
}

fn allowance(plans: usize) -> Allowance {
    Allowance::new(Budget { plans, ms: 0.0 }, Level::best())
}

/// Two pieces, whose moves are the numbers 0 to 6 on the first dial.
fn movers(turns: usize) -> [Mover; 2] {
    let moves = std::array::from_fn(|choice| Gene::new([choice as u8, 0], 0));
    [0, 1].map(|side| Mover { genes: (side * turns..(side + 1) * turns).collect(), moves })
}

fn choices(plan: &[Gene]) -> Vec<u8> {
    plan.iter().map(|gene| gene.dials()[0]).collect()
}

#[test]
fn annealing_finds_a_peak_with_any_number_of_chains_and_takes_no_forbidden_action() {
    let height = |plan: &[Gene]| {
        assert!(plan.iter().all(|gene| gene.action() < 2));
        -plan.iter().flat_map(|gene| gene.dials()).map(|dial| f32::from(dial.abs_diff(150))).sum::<f32>()
    };
    for chains in [1, 3, BATCH] {
        let cooling = Cooling { chains, temperature: 5.0, step_last: 0.02, ..Cooling::default() };
        let annealing = Annealing { cooling: &cooling, problem: &Scored(4, height), seeds: &[], until: 1.0 };
        let winner = annealing.run(&mut allowance(20_000), &mut Random::new(1), &mut |step| {
            step.generation().parents.iter().for_each(|chain| assert_eq!(chain.score, height(&chain.plan())));
        });
        assert!(winner.score > -10.0 && winner.score == height(&winner.plan), "{chains} chains: {winner:?}");
    }
}

#[test]
fn only_heat_takes_a_chain_across_a_valley() {
    // Either gene alone in its upper half is worse than neither, and both are best.
    let height = |plan: &[Gene]| [0.0, -10.0, 10.0][plan.iter().filter(|gene| gene.dials()[0] > 100).count()];
    let seeds = vec![vec![Gene::new([0, 0], 0); 2]; BATCH];
    for (temperature, peak) in [(0.0, 0.0), (10.0, 10.0)] {
        let cooling = Cooling { temperature, chains: BATCH, ..Cooling::default() };
        let annealing = Annealing { cooling: &cooling, problem: &Scored(2, height), seeds: &seeds, until: 1.0 };
        assert_eq!(annealing.run(&mut allowance(4000), &mut Random::new(1), &mut |_| {}).score, peak);
    }
}

/// Minimax with no pruning.
fn value(plan: &mut [Gene], ply: usize, score: &impl Fn(&[Gene]) -> f32) -> f32 {
    if ply == plan.len() {
        return score(plan);
    }
    let values = (0..MOVES as u8).map(|choice| {
        plan[ply % 2 * plan.len() / 2 + ply / 2] = Gene::new([choice, 0], 0);
        value(plan, ply + 1, score)
    });
    values.reduce(if ply.is_multiple_of(2) { f32::max } else { f32::min }).unwrap()
}

#[test]
fn pruning_changes_no_value_and_spares_most_leaves() {
    for (seed, turns) in (0..40).map(|seed| (seed, [1, 2, 2, 3][seed as usize % 4])) {
        // Few distinct values make ties, and many make none.
        let levels = [3, 1000][seed as usize % 3 % 2];
        let score = |plan: &[Gene]| {
            let mixed = plan.iter().fold(seed, |seed, gene| Random::derive(seed, gene.dials()[0].into()));
            Random::new(mixed).below(levels) as f32
        };
        let (mut plan, mut allowance) = (vec![Gene::new([0, 0], 0); 2 * turns], allowance(1_000_000));
        let (problem, movers) = (&Scored(2 * turns, score), movers(turns));
        let verdict =
            Minimax { problem, background: &plan, movers, decisions: 9, until: 1.0 }.run(&mut allowance, &mut |_| {});
        assert_eq!([verdict.score, score(&verdict.plan)], [value(&mut plan, 0, &score); 2], "seed {seed}");
        assert!(turns < 3 || allowance.plans() < MOVES.pow(6) / 4, "seed {seed}: {} leaves", allowance.plans());
    }
}

#[test]
fn minimax_answers_on_any_budget_and_keeps_to_it() {
    let problem = &Scored(12, |plan: &[Gene]| choices(plan).into_iter().map(f32::from).sum());
    for plans in [1, 100, 1000] {
        let (background, mut allowance) = (&[Gene::new([3, 0], 0); 12], allowance(plans));
        let minimax = Minimax { problem, background, movers: movers(6), decisions: 6, until: 1.0 };
        assert_eq!(choices(&minimax.run(&mut allowance, &mut |_| {}).plan), [[6; 6], [0; 6]].concat());
        assert!(allowance.plans() < plans.max(MOVES * MOVES) + BATCH);
    }
}

/// The opponent wants to play 5, 2 and 4, whatever we do. We want to play as it does.
struct Mimicry;

impl Contest for Mimicry {
    fn score(&mut self, plans: &[Row<u32>], scores: &mut [Row<f32>]) {
        let matches = |a: &[u8], b: &[u8]| a.iter().zip(b).filter(|(a, b)| a == b).count() as f32;
        for slot in 0..BATCH {
            let plan = choices(&Gene::unbatch(plans, slot));
            scores[0].0[slot] = matches(&plan[..3], &plan[3..]);
            scores[1].0[slot] = matches(&plan[3..], &[5, 2, 4]);
        }
    }
}

#[test]
fn each_tree_follows_its_own_score_and_learns_what_the_others_will_do() {
    let (movers, curiosity) = (movers(3), Curiosity { exploration: 0.7, ..Curiosity::default() });
    for seed in 0..5 {
        let forest = Forest::new(&movers, curiosity);
        let plan = forest.grow(&mut Mimicry, &mut allowance(10_000), &mut Random::new(seed), &mut |_| {});
        assert_eq!(choices(&plan), [5, 2, 4, 5, 2, 4], "seed {seed}");
    }
}
