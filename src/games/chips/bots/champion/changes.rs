//! The ways in which a plan is changed. Most moves of a good plan are waits, so a change is about one push.

use crate::games::chips::bots::moves::{self, DIRECTIONS};
use crate::math::Random;
use crate::search::Gene;

/// The most that a small change turns a push: 18 degrees.
const NUDGE: usize = DIRECTIONS / 20;

/// Changes the moves of one of so many chips. The plan never comes out the same.
pub fn change(plan: &mut [Gene], chips: usize, random: &mut Random) {
    let (chip, turns) = (random.below(chips), plan.len() / chips);
    let places = (chip..plan.len()).step_by(chips);
    let mut pushes = places.clone().filter(|place| moves::direction(plan[*place]).is_some());
    let chosen = random.below(pushes.clone().count());
    // The sooner a move, the more it matters: only the first will be played.
    let early = chip + chips * random.below(turns).min(random.below(turns));
    match (pushes.nth(chosen), random.below(10)) {
        (Some(push), 0..=2) => plan[push] = moves::nudge(plan[push], NUDGE, random),
        (Some(push), 3) => plan[push] = moves::wait(),
        (Some(push), 4) if plan[push] != plan[early] => plan.swap(push, early),
        (Some(push), 5) if plan[push] != plan[early] => plan[early] = plan[push],
        (None, 0..=3) | (Some(_), 6..=7) => {
            // Starts afresh with a run of pushes one way, which reaches what no single change would.
            let push = moves::other_push(plan[early], random);
            let run = early..early + chips * (1 + random.below(3));
            places.for_each(|place| plan[place] = if run.contains(&place) { push } else { moves::wait() });
        }
        _ => plan[early] = moves::other_push(plan[early], random),
    }
}
