//! The variants of the rules.

use crate::params::{choices, params};

choices! {
    /// The game has had two referees.
    pub enum Version {
        /// Today's.
        Multiplayer = "multiplayer" "Multiplayer",
        /// That of 2016, which tells bots less.
        Contest = "contest" "Contest",
    }
}

params! {
    /// The rules of one game.
    pub struct Options in "Rules" {
        /// The contest of 2016 hides scores and magic, and has a dearer Accio and a shorter Obliviate.
        version: Version = Version::Multiplayer, "Version";
        /// Whether two bludgers chase the wizards. The lowest league has none.
        bludgers: bool = true, "Bludgers";
        /// Whether teams gain magic. The two lowest leagues do not.
        spells: bool = true, "Spells";
    }
}
