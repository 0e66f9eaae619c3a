//! The genetic algorithm, on a problem that is no game.
#![cfg(not(target_arch = "wasm32"))]

use pitlane::math::Random;
use pitlane::math::lanes::{BATCH, Level, Row};
use pitlane::search::genetic::{Brood, Evolution, Genetics, Population, Problem, Replacement, Selection, Winner};
use pitlane::search::{Allowance, Budget, Gene};

const GENES: usize = 8;
const TARGET: [u8; 2] = [30, 170];

/// Every dial should be at [`TARGET`], unless `is_flat`: then every plan scores alike, and the seed stays the only parent.
struct Dials {
    is_flat: bool,
}

impl Problem for Dials {
    fn genes(&self) -> usize {
        GENES
    }

    fn action_chances(&self) -> [f64; 2] {
        [0.2, 0.05]
    }

    fn score(&self, plans: &[Row<u32>], scores: &mut Row<f32>) {
        let miss = |word: u32| {
            f32::from((word as u8).abs_diff(TARGET[0])) + f32::from(((word >> 16) as u8).abs_diff(TARGET[1]))
        };
        scores.0 = std::array::from_fn(|slot| {
            if self.is_flat { 0.0 } else { -plans.iter().map(|row| miss(row.0[slot])).sum::<f32>() }
        });
    }
}

fn middle() -> Gene {
    Gene::new([100, 100], 0)
}

fn evolve(
    genetics: Genetics,
    is_flat: bool,
    plans: usize,
    level: Level,
    watch: impl FnMut(&Population, &Brood),
) -> Winner {
    let evolution =
        Evolution { genetics: &genetics, problem: &Dials { is_flat }, seeds: &[vec![middle(); GENES]], until: 1.0 };
    evolution.run(&mut Allowance::new(Budget { plans, ms: 0.0 }, level), &mut Random::new(1), watch)
}

/// Every gene of every child of the middle plan, in the order bred.
fn offspring(genetics: Genetics) -> Vec<Gene> {
    let mut genes = Vec::new();
    evolve(genetics, true, 20_000, Level::best(), |_, brood| {
        genes.extend((0..BATCH).filter(|slot| brood.lineage(*slot).is_some()).flat_map(|slot| brood.plan(slot)));
    });
    genes
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len();
    values.sum::<f64>() / count as f64
}

fn variants() -> Vec<Genetics> {
    let base = Genetics { amplitude_last: 0.02, population: 20, elite: 2, ..Genetics::default() };
    let operators =
        |(selection, replacement)| [0.0, 0.7].map(|crossover| Genetics { selection, replacement, crossover, ..base });
    let selections = [Selection::Random, Selection::Tournament, Selection::Roulette].into_iter();
    selections
        .flat_map(|selection| [(selection, Replacement::SteadyState), (selection, Replacement::Generational)])
        .flat_map(operators)
        .collect()
}

#[test]
fn every_combination_of_operators_nears_the_optimum_and_agrees_at_every_width() {
    for genetics in variants() {
        let winner = evolve(genetics, false, 20_000, Level::best(), |_, _| {});
        assert!(winner.score > -40.0, "{genetics:?} scored {}, from -1120", winner.score);
        for level in Level::all() {
            assert_eq!(evolve(genetics, false, 20_000, level, |_, _| {}), winner, "{}", level.name());
        }
    }
}

#[test]
fn small_mutations_do_not_drift() {
    let genes =
        offspring(Genetics { mutation_rate: 1.0, amplitude_first: 0.05, amplitude_last: 0.05, ..Genetics::default() });
    for dial in 0..2 {
        let steps = || genes.iter().map(|gene| f64::from(gene.dials()[dial]) - 100.0);
        assert!(mean(steps()).abs() < 0.05, "the mean step is {}", mean(steps()));
        assert_eq!(steps().map(f64::abs).fold(0.0, f64::max), 10.0);
    }
}

#[test]
fn mutations_shrink_through_the_search() {
    let genes =
        offspring(Genetics { mutation_rate: 1.0, amplitude_first: 0.4, amplitude_last: 0.0, ..Genetics::default() });
    let size = |genes: &[Gene]| mean(genes.iter().map(|gene| f64::from(gene.dials()[1].abs_diff(100))));
    let sizes: Vec<f64> = genes.chunks(genes.len() / 4).map(size).collect();
    assert!(sizes.windows(2).all(|pair| pair[1] < pair[0] - 5.0), "{sizes:?}");
}

#[test]
fn genes_change_and_take_actions_at_the_rates_asked_for() {
    let share = |genes: &[Gene], holds: &dyn Fn(&Gene) -> bool| mean(genes.iter().map(|gene| f64::from(holds(gene))));
    let genes = offspring(Genetics { mutation_rate: 0.25, ..Genetics::default() });
    let mutated = 0.25 + 0.75 / GENES as f64;
    assert!((share(&genes, &|gene| *gene != middle()) - mutated).abs() < 0.01);
    assert!((share(&genes, &|gene| gene.action() == 1) - mutated * 0.2).abs() < 0.005);
    assert!((share(&genes, &|gene| gene.action() == 2) - mutated * 0.05).abs() < 0.005);
    assert_eq!(
        share(&offspring(Genetics { mutation_rate: 0.0, ..Genetics::default() }), &|gene| *gene != middle()),
        0.0
    );
}

#[test]
fn a_crossed_child_starts_as_one_parent_and_ends_as_the_other() {
    let mut crossed = 0;
    evolve(
        Genetics { mutation_rate: 0.0, crossover: 0.5, ..Genetics::default() },
        false,
        1616,
        Level::best(),
        |parents, brood| {
            for (slot, lineage) in (0..BATCH).filter_map(|slot| Some((slot, brood.lineage(slot)?))) {
                let (mate, cut) = lineage.mate.unwrap_or((0, GENES));
                assert_eq!(
                    brood.plan(slot).collect::<Vec<_>>(),
                    [&parents.plan(lineage.parent)[..cut], &parents.plan(mate)[cut..]].concat()
                );
                crossed += usize::from(lineage.mate.is_some());
            }
        },
    );
    assert!((720..880).contains(&crossed), "{crossed} of 1600");
}

#[test]
fn tournament_and_roulette_favour_the_best_and_random_selection_does_not() {
    let mean_rank = |selection| {
        let mut ranks = Vec::new();
        evolve(
            Genetics { selection, mutation_rate: 0.0, ..Genetics::default() },
            false,
            20_000,
            Level::best(),
            |_, brood| {
                ranks.extend((0..BATCH).filter_map(|slot| brood.lineage(slot)).map(|lineage| lineage.parent as f64));
            },
        );
        mean(ranks.into_iter())
    };
    assert!((mean_rank(Selection::Random) - 2.0).abs() < 0.05);
    assert!((mean_rank(Selection::Tournament) - 1.2).abs() < 0.05);
    assert!(mean_rank(Selection::Roulette) < 1.5);
}

#[test]
fn only_an_elite_keeps_a_generation_from_losing_its_best() {
    let ever_falls = |elite| {
        let mut bests = Vec::new();
        let genetics = Genetics { replacement: Replacement::Generational, elite, ..Genetics::default() };
        evolve(genetics, false, 5000, Level::best(), |parents, _| bests.extend(parents.scores().next()));
        bests.windows(2).any(|pair| pair[1] < pair[0])
    };
    assert_eq!([ever_falls(0), ever_falls(1), ever_falls(1000)], [true, false, false]);
}
