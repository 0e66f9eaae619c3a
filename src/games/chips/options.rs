//! The variants of the rules, and of the maps.

use super::rules::{MAX_CHIPS, MAX_DROPLETS};
use crate::params::{choices, params};

choices! {
    /// How a turn is played out.
    pub enum Engine {
        /// Every contact at its exact time, as on CodinGame today.
        Exact = "exact" "Exact times",
        /// In 500 steps, as in the contest of 2014.
        Substeps = "substeps" "500 sub-steps",
    }
}

choices! {
    /// What happens at the edge of the table.
    pub enum Edges {
        /// Everything bounces.
        Bounce = "bounce" "Bounce",
        /// Whatever touches it is lost: the Winamax variant, reconstructed from a write-up.
        Deadly = "deadly" "Deadly (a reconstruction)",
    }
}

choices! {
    /// Whether a map gives each seat the mirror image of the others' start.
    pub enum Symmetry {
        /// With four seats only.
        Auto = "auto" "With four seats",
        /// Always.
        Always = "true" "Always",
        /// Never.
        Never = "false" "Never",
    }
}

params! {
    /// The rules of one game. All but the first two only shape the maps that are drawn from a seed.
    pub struct Options in "Rules" {
        /// Today's engine finds the exact time of each contact; the contest's looked 500 times a turn.
        engine: Engine = Engine::Exact, "Engine";
        /// Whether things bounce at the edge, or are lost as in our reconstruction of the Winamax variant.
        edges: Edges = Edges::Bounce, "Edges";
        /// How many chips each seat is dealt; auto draws 1 to 5.
        chips: Option<usize> = None, "Chips a seat".slider(1, 6).limits(1, MAX_CHIPS as u32);
        /// How many droplets are dealt, if they fit; auto draws up to 49.
        droplets: Option<u8> = None, "Droplets".slider(0, 50).limits(0, MAX_DROPLETS as u32);
        /// The size of the chips that are dealt; auto draws 18 to 25.
        radius: Option<usize> = None, "Chip radius".slider(6, 30).limits(1, 40).unit("units");
        /// Whether the seats are dealt mirror images of each other's start.
        symmetric: Symmetry = Symmetry::Auto, "Symmetric map";
    }
}
