//! Who runs and who blocks.

use super::World;

/// A team's pods by their jobs. The choice is made afresh each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roles {
    /// The index of the pod in front, which races.
    pub runner: usize,
    /// The index of the other pod, if there is one, which gets in the way of the opponent's runner.
    pub blocker: Option<usize>,
}

impl Roles {
    /// The roles of a team in this position.
    pub fn of(world: &World, team: usize) -> Self {
        let runner = world.leader(team);
        Self { runner, blocker: world.team(team).find(|pod| *pod != runner) }
    }

    /// The runner, and then the blocker if there is one.
    pub fn pods(self) -> impl Iterator<Item = usize> {
        [self.runner].into_iter().chain(self.blocker)
    }

    /// The checkpoint at which a blocker can be waiting for an opposing runner, as that runner's count of
    /// checkpoints passed on the way there. The blocker may be `slack` units further from it than the runner is.
    pub fn ambush(world: &World, blocker: usize, prey: usize, slack: f64) -> usize {
        let (track, blocker, prey) = (&world.track, &world.pods()[blocker], &world.pods()[prey]);
        let last = (prey.passed + track.checkpoints().len()).min(track.finish()) - 1;
        let (mut passed, mut route) = (prey.passed, prey.distance_to_go(track));
        while passed < last && blocker.body.position.distance(track.next(passed)) > route + slack {
            route += track.next(passed).distance(track.next(passed + 1));
            passed += 1;
        }
        passed
    }
}
