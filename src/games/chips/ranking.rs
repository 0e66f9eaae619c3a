//! CodinGame's scores: survivors by their total area, and the others by how long they lasted.

use crate::math::round_half_up;

/// What a seat is ranked by.
#[derive(Clone, Copy)]
pub(super) struct Merit {
    /// The area of its chips. As on CodinGame, each chip that it lost on the last turn still counts for pi.
    pub area: f64,
    /// When it went out, if it did.
    pub exit: Option<f64>,
}

/// Each seat's score. Higher is better.
pub(super) fn scores(merits: &[Merit]) -> Vec<i64> {
    let key = |seat: usize| (merits[seat].area, merits[seat].exit.filter(|_| merits[seat].area == 0.0));
    let mut order: Vec<usize> = (0..merits.len()).collect();
    order.sort_by(|a, b| key(*a).partial_cmp(&key(*b)).expect("areas and times are numbers"));
    let (mut scores, mut rank, mut latest_exit, mut last_area) = (vec![0; merits.len()], -1, -1.0, -1.0);
    for seat in order {
        let Merit { area, exit } = merits[seat];
        let (value, record) = exit.map_or((area, &mut last_area), |exit| (exit, &mut latest_exit));
        if value > *record {
            (rank, *record) = (rank + 1, value);
        }
        scores[seat] = rank + if exit.is_none() { round_half_up(area) as i64 } else { 0 };
    }
    scores
}

/// For each score, how many are higher.
pub(super) fn ranks(scores: &[i64]) -> Vec<usize> {
    scores.iter().map(|own| scores.iter().filter(|other| *other > own).count()).collect()
}
