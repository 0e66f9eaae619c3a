//! Ways to break the genetic bots that show what each part is for.

use crate::game::Preset;

/// Each takes one thing away.
pub const PRESETS: &[Preset] = &[
    Preset {
        title: "No mutation",
        watch: "Children are mere copies, so the score stays flat and the first guesses are all that it has.",
        key: "mutation_rate",
        value: "0",
    },
    Preset {
        title: "One turn ahead",
        watch: "The fan shrinks to a stub. It sees no corner coming, and swings wide after each checkpoint.",
        key: "depth",
        value: "1",
    },
    Preset {
        title: "Opponent assumed still",
        watch: "It expects the opponent to drift to a halt. The dashed forecast falls short, and rams take it by surprise.",
        key: "opponent",
        value: "coast",
    },
];
