//! A picture of a game, as shapes in the game's own coordinates. Canvas and SVG both paint it.

use crate::math::Vec2;

/// What a shape shows. People switch layers on and off, and earlier ones are painted first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
pub enum Layer {
    /// The field and what is fixed on it.
    Map,
    /// Where the pieces have been.
    Trails,
    /// A sample of the plans that a search tried.
    Plans,
    /// What a bot expects its opponent to do.
    Prediction,
    /// The plan that a bot chose.
    BestPlan,
    /// The pieces and their effects.
    Pieces,
    /// What each piece is trying to do.
    Roles,
}

/// A colour by its meaning. The theme says how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
pub enum Ink {
    /// A seat's colour.
    Seat(usize),
    /// In a bot's thinking, the colour of its own seat.
    Own,
    /// In a bot's thinking, the colour of the next seat.
    Opponent,
    /// The strongest contrast with the background.
    Text,
}

/// A shape's geometry.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
pub enum Figure {
    /// Open lines, each through its points, painted in one stroke.
    Lines {
        /// The points of each line.
        lines: Vec<Vec<Vec2>>,
        /// In game units.
        width: f64,
        /// Whether the stroke has gaps.
        dashed: bool,
    },
    /// A filled circle.
    Disc {
        /// Its middle.
        centre: Vec2,
        /// In game units.
        radius: f64,
    },
}

/// One thing to paint.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize))]
pub struct Shape {
    /// What it shows.
    pub layer: Layer,
    /// Its colour.
    pub ink: Ink,
    /// From 0, invisible, to 1.
    pub opacity: f64,
    /// Its geometry.
    pub figure: Figure,
}

/// All that there is to see at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The far corner of the field. The near one is the origin.
    pub size: Vec2,
    /// Within a layer, in the order of painting.
    pub shapes: Vec<Shape>,
}
