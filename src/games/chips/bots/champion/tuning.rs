//! The champion's parameters.

use crate::game::Preset;
use crate::params::params;
use crate::search::Budget;

params! {
    /// What a turn is worth. Masses are in per cent of the seat's own when it starts to think.
    pub struct Weights in "Score" {
        /// How much its biggest chip counts, beside 1 for the mass of all its chips.
        biggest: f64 = 1.5, "Biggest chip".slider(0, 6).limits(0, 100).featured();
        /// How much the mass of all other seats counts against it.
        enemy_mass: f64 = 0.5, "Enemy mass".slider(0, 3).limits(0, 100);
        /// How much the biggest chip of another seat counts against it.
        enemy_biggest: f64 = 0.3, "Biggest enemy".slider(0, 3).limits(0, 100);
        /// What a chip loses for all but touching a bigger enemy, against its mass.
        danger: f64 = 0.5, "Danger".slider(0, 3).limits(0, 100);
        /// A bigger enemy is a danger when the two rims are nearer than this.
        margin: f64 = 50.0, "Safe distance".slider(1, 200).limits(1, 1000).unit("units");
        /// What a chip loses for each push that it would take to stop, against its mass.
        speed: f64 = 0.01, "Speed".slider(0, 0.3).limits(0, 10);
        /// What each turn counts for, against the turn before.
        discount: f64 = 0.88, "Discount".slider(0.3, 1).limits(0, 1);
    }
}

params! {
    /// What its plans look like, and how they are changed.
    pub struct Style in "Plans" {
        /// How far each plan looks.
        depth: usize = 14, "Turns ahead".slider(1, 30).limits(1, 100).unit("turns").featured();
        /// On how many of those turns its chips may push. After that they coast.
        moves: usize = 4, "Turns with pushes".slider(1, 10).limits(1, 30).unit("turns");
        /// A change that loses this many points is kept about one time in three, at first. At 0 it only climbs.
        temperature: f64 = 3.0, "Temperature".slider(0, 50).limits(0, 100_000).unit("points");
        /// Whether it starts from last turn's winner, moved on by one turn.
        inherit: bool = true, "Keep last winner";
    }
}

params! {
    /// All the parameters of the champion.
    pub struct Tuning in "Opponent model" with budget: Budget, style: Style, weights: Weights {
        /// The share of the thinking that goes into plans for the opponents. At 0 it expects them to coast.
        opponent_share: f64 = 0.2, "Opponents' share".slider(0, 0.9);
        /// How much of a plan's score is against those plans. The rest is against opponents that coast.
        trust: f64 = 0.5, "Trust in the prediction".slider(0, 1);
    }
}

/// Ways to break it that show what each part is for.
pub const PRESETS: &[Preset] = &[
    Preset {
        title: "One push only",
        watch: "Its plans are straight lines, as Xylo's are. It cannot plan a run-up, or a swerve round a big droplet.",
        key: "moves",
        value: "1",
    },
    Preset {
        title: "Three turns ahead",
        watch: "The fan shrinks to a stub. Distant meals go unseen, and so do giants until it is too late to run.",
        key: "depth",
        value: "3",
    },
    Preset {
        title: "Opponents assumed still",
        watch: "The dashed forecasts go straight on, so it spends itself on chips that simply step aside.",
        key: "opponent_share",
        value: "0",
    },
    Preset {
        title: "Never cools",
        watch: "Every change is kept, however bad, so its plans fill with pushes and their mean score stays low.",
        key: "temperature",
        value: "100000",
    },
];
