//! The built-in racing bots.

mod course;
mod roles;
mod rookie;
mod tracker;

use super::Racing;
use crate::game::{BotInfo, BotSpec};
use crate::params::Settings;

pub use roles::Roles;
pub use rookie::{Habits, Rookie};
pub use tracker::Tracker;

/// Every racing bot.
pub fn all() -> Vec<BotSpec<Racing>> {
    vec![BotSpec::new::<Rookie>(BotInfo {
        name: "rookie",
        title: "Rookie",
        method: "simple rules",
        summary:
            "Aims ahead of its drift, eases off before corners, and sends its second pod to ram. It never looks ahead.",
        settings: Settings::new(&Habits::default()),
    })]
}
