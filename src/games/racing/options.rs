//! The variants of the rules.

use super::rules::{MAX_LAPS, MAX_TURNS};
use crate::params::{choices, params};

choices! {
    /// Each league adds to the one before it.
    pub enum League {
        /// One pod each, thrust up to 100, a boost, and no collisions.
        Wood = "wood" "Wood",
        /// Pods collide.
        Bronze = "bronze" "Bronze",
        /// Pods have shields.
        Silver = "silver" "Silver",
        /// Two pods each, and bots are told the whole track and state.
        Gold = "gold" "Gold",
        /// Thrust up to 200.
        Legend = "legend" "Legend",
    }
}

impl League {
    /// How many pods a seat has.
    pub fn team_size(self) -> usize {
        if self >= Self::Gold { 2 } else { 1 }
    }

    /// The most thrust without a boost.
    pub fn max_thrust(self) -> u8 {
        if self == Self::Legend { 200 } else { 100 }
    }

    /// Whether pods bounce off each other.
    pub fn has_collisions(self) -> bool {
        self >= Self::Bronze
    }

    /// Whether `SHIELD` is a command.
    pub fn has_shields(self) -> bool {
        self >= Self::Silver
    }
}

params! {
    /// The rules of one race.
    pub struct Options in "Rules" {
        /// Wood has one pod each; Bronze adds collisions, Silver shields, Gold a second pod, Legend double thrust.
        league: League = League::Legend, "League";
        /// How many laps; auto takes the track's own number.
        laps: Option<usize> = None, "Laps".slider(1, 10).limits(1, MAX_LAPS as u32);
        /// When the leader is declared the winner; auto is 500, or more on a track too long for that.
        max_turns: Option<usize> = None, "Turn limit".slider(50, 2000).limits(1, MAX_TURNS as u32).unit("turns");
    }
}
