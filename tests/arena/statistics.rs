//! The statistics, against simulated bots of known strength.

use pitlane::arena::stats::{Duel, Evidence, Sprt, expected_score};
use pitlane::math::Random;

fn chance(random: &mut Random) -> f64 {
    random.below(1 << 30) as f64 / f64::from(1 << 30)
}

/// The first bot's ranks in a heat of two. A third of the maps are decided by the seat, and some games are drawn. On
/// the rest it wins so often that its mean score is that of `elo`, which may be up to 190 either way.
fn heat(random: &mut Random, elo: f64) -> [Vec<usize>; 2] {
    const BY_SEAT: f64 = 0.3;
    const DRAWN: f64 = 0.1;
    if chance(random) < BY_SEAT {
        return [vec![0, 1], vec![1, 0]];
    }
    let winning = 0.5 + (expected_score(elo) - 0.5) / ((1.0 - BY_SEAT) * (1.0 - DRAWN));
    [(); 2].map(|()| match (chance(random) < DRAWN, chance(random) < winning) {
        (true, _) => vec![0, 0],
        (false, true) => vec![0, 1],
        (false, false) => vec![1, 0],
    })
}

fn score(heat: &[Vec<usize>; 2]) -> f64 {
    heat.iter().map(|ranks| (1 + ranks[1] - ranks[0]) as f64 / 4.0).sum()
}

fn assert_near_95_percent(covered: usize, trials: usize, what: &str) {
    let share = covered as f64 / trials as f64;
    println!("{what}: {:.1}% covered", share * 100.0);
    assert!((0.935..0.975).contains(&share), "{what}: {covered} of {trials}");
}

#[test]
fn a_duels_interval_covers_the_true_score_95_times_in_100() {
    let mut random = Random::new(1);
    for (elo, heats) in [(0.0, 100), (60.0, 100), (-180.0, 200), (30.0, 1000)] {
        let covers = |_: &usize| {
            let mut duel = Duel::default();
            (0..heats).for_each(|_| duel.add(score(&heat(&mut random, elo))));
            let [low, high] = duel.estimate().elo_range;
            (low.unwrap()..=high.unwrap()).contains(&elo)
        };
        assert_near_95_percent((0..3000).filter(covers).count(), 3000, &format!("{elo} Elo over {heats} heats"));
    }
}

#[test]
fn a_fits_intervals_cover_the_true_strengths_95_times_in_100() {
    let (mut random, strengths, mut covered) = (Random::new(2), [-90.0, -20.0, 30.0, 80.0], 0);
    for _ in 0..1000 {
        let mut evidence = Evidence::default();
        for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (3, 2)] {
            (0..40).for_each(|_| evidence.add(&[a, b], &heat(&mut random, strengths[a] - strengths[b])));
        }
        covered += evidence
            .fit(4)
            .iter()
            .zip(strengths)
            .filter(|(rating, elo)| (rating.elo - elo).abs() <= rating.elo_error)
            .count();
    }
    assert_near_95_percent(covered, 4000, "a ladder of two seats");
}

#[test]
fn so_do_they_with_four_seats() {
    let (mut random, strengths, mut covered) = (Random::new(3), [-200.0, -50.0, 100.0, 150.0], 0);
    for _ in 0..1000 {
        // Ranking by strength plus Gumbel noise makes each two bots follow the Bradley-Terry model.
        let mut game = || {
            let form =
                strengths.map(|elo: f64| elo / 400.0 * std::f64::consts::LN_10 - (-chance(&mut random).ln()).ln());
            form.iter().map(|own| form.iter().filter(|other| *other > own).count()).collect()
        };
        let mut evidence = Evidence::default();
        (0..50).for_each(|_| evidence.add(&[0, 1, 2, 3], &[game(), game(), game(), game()]));
        covered += evidence
            .fit(4)
            .iter()
            .zip(strengths)
            .filter(|(rating, elo)| (rating.elo - elo).abs() <= rating.elo_error)
            .count();
    }
    assert_near_95_percent(covered, 4000, "a ladder of four seats");
}

#[test]
fn the_sequential_test_keeps_its_error_rates() {
    let mut random = Random::new(4);
    for sprt in [Sprt::default(), Sprt { elo0: -10.0, elo1: 60.0, error_rate: 0.1 }] {
        for (elo, wrong_way) in [(sprt.elo0, 1.0), (sprt.elo1, -1.0)] {
            let errs = |_: &usize| {
                let mut duel = Duel::default();
                while sprt.progress(duel).abs() < 1.0 {
                    duel.add(score(&heat(&mut random, elo)));
                }
                sprt.progress(duel).signum() == wrong_way
            };
            let rate = (0..4000).filter(errs).count() as f64 / 4000.0;
            println!("{sprt:?} at {elo}: {:.1}% wrong", rate * 100.0);
            assert!((0.5..1.15).contains(&(rate / sprt.error_rate)), "{sprt:?} at {elo}: {rate}");
        }
    }
}

#[test]
fn lopsided_results_give_finite_figures_and_end_the_test() {
    // For each: how many heats scored 0, a quarter, a half, three quarters and 1, and which way the test must end.
    let wide = Sprt { elo0: -1500.0, elo1: -500.0, ..Sprt::default() };
    let cases = [
        ([0, 0, 0, 0, 200], Sprt::default(), 1.0),
        ([0, 0, 200, 0, 0], Sprt::default(), -1.0),
        ([144, 3, 1, 0, 0], wide, -1.0),
        ([0; 5], wide, 0.0),
    ];
    for (counts, sprt, ending) in cases {
        let (mut duel, mut evidence) = (Duel::default(), Evidence::default());
        for (quarters, count) in counts.into_iter().enumerate() {
            let game = |halves: usize| vec![usize::from(halves == 0), usize::from(halves == 2)];
            for _ in 0..count {
                duel.add(quarters as f64 / 4.0);
                evidence.add(&[0, 1], &[game(quarters / 2), game(quarters.div_ceil(2))]);
            }
        }
        assert_eq!(sprt.progress(duel).clamp(-1.0, 1.0), ending, "{counts:?}");
        let estimate = duel.estimate();
        assert!(
            estimate.score_range[0] < estimate.score_range[1] && !estimate.to_string().contains("NaN"),
            "{estimate}"
        );
        assert!(
            evidence
                .fit(3)
                .iter()
                .all(|rating| rating.elo.is_finite() && rating.elo_error.is_finite() && rating.elo_error > 0.0)
        );
    }
    assert_eq!(Duel::default().estimate().to_string(), "50.0% (0.0% to 100.0%), +0 Elo (-∞ to +∞)");
}
