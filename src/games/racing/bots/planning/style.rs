//! What a bot's plans look like, and how it uses the blocker.

use crate::games::racing::{Roles, World};
use crate::math::Vec2;
use crate::params::params;

params! {
    /// What its plans look like, and how it uses the blocker.
    pub struct Style in "Plans" with blocking: Blocking {
        /// How far each plan looks. Short plans miss corners, and long ones are hard to get right.
        depth: usize = 6, "Turns ahead".slider(1, 12).limits(1, 64).unit("turns").featured();
        /// The chance that a changed move raises the shield.
        shield_chance: f64 = 0.1, "Shield chance".slider(0, 0.5).limits(0, 1);
        /// The chance that a changed move boosts.
        boost_chance: f64 = 0.05, "Boost chance".slider(0, 0.5).limits(0, 1);
        /// Whether last turn's winner, moved on by one turn, joins the first population.
        inherit: bool = true, "Keep last winner";
        /// Whether a plan made by the rookie's rules joins the first population.
        rule_plan: bool = true, "Add a rule-based plan";
    }
}

params! {
    /// Where the blocker goes.
    pub struct Blocking in "Blocker" {
        /// How far in front of a checkpoint the blocker waits.
        post_distance: f64 = 1000.0, "Post distance".slider(0, 3000).limits(0, 10_000).unit("units");
        /// The blocker makes for a checkpoint unless the opponent's runner is this much nearer to it.
        post_slack: f64 = 1000.0, "Post slack".slider(-3000, 6000).limits(-20_000, 20_000).unit("units");
        /// The blocker goes for a checkpoint itself when the team's clock is this low.
        rescue: usize = 45, "Rescue the clock".slider(0, 100).unit("turns");
    }
}

impl Blocking {
    /// Where a blocker should wait for an opposing runner: before a checkpoint, on the side that it will come from.
    pub fn post(&self, world: &World, blocker: usize, prey: usize) -> Vec2 {
        let passed = Roles::ambush(world, blocker, prey, self.post_slack);
        let (prey, checkpoint) = (&world.pods()[prey], world.track.next(passed));
        let approach = if passed == prey.passed { prey.body.position } else { world.track.next(passed - 1) };
        checkpoint + (approach - checkpoint).unit() * self.post_distance
    }
}
