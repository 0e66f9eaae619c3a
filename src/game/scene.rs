//! A picture of a game, as shapes in the game's own coordinates. Canvas and SVG both paint it.

use super::Thinking;
use crate::math::Vec2;

/// What a shape shows. People switch layers on and off, and earlier ones are painted first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "full", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(all(feature = "full", target_arch = "wasm32"), derive(tsify::Tsify))]
pub enum Layer {
    /// The field and what is fixed on it.
    Map,
    /// The game that this one branched from.
    Ghost,
    /// Where the pieces have been.
    Trails,
    /// A sample of the plans that a search tried.
    Plans,
    /// What a bot expects its opponent to do.
    Prediction,
    /// What it expected some turns ago, against what the opponent then did.
    PredictionError,
    /// The plan that a bot chose.
    BestPlan,
    /// The points that commands aim at.
    Targets,
    /// How each piece moves.
    Velocities,
    /// What the pieces stand on, which always shows.
    Bases,
    /// The flames of engines.
    Thrust,
    /// The pieces and their effects.
    Pieces,
    /// The outlines that the rules test.
    HitCircles,
    /// Where pieces have touched.
    Contacts,
    /// What each piece is trying to do.
    Roles,
    /// Coordinates, as text.
    Positions,
    /// What bots write after their commands.
    Messages,
}

impl Layer {
    /// The layers that people can switch, in the order of a menu. The map and the pieces always show.
    pub const ALL: [Self; 14] = [
        Self::Plans,
        Self::BestPlan,
        Self::Prediction,
        Self::PredictionError,
        Self::Trails,
        Self::Thrust,
        Self::Ghost,
        Self::Roles,
        Self::Messages,
        Self::Velocities,
        Self::Targets,
        Self::HitCircles,
        Self::Contacts,
        Self::Positions,
    ];

    /// Its name in the page.
    pub fn label(self) -> &'static str {
        match self {
            Self::Map => "Map",
            Self::Ghost => "Ghost of the original",
            Self::Trails => "Trails",
            Self::Plans => "Plans tried",
            Self::Prediction => "Predicted opponent",
            Self::PredictionError => "Prediction error",
            Self::BestPlan => "Best plan",
            Self::Targets => "Targets",
            Self::Velocities => "Velocities",
            Self::Bases => "Bases",
            Self::Thrust => "Thrust",
            Self::Pieces => "Pieces",
            Self::HitCircles => "Hit circles",
            Self::Contacts => "Contact points",
            Self::Roles => "Roles",
            Self::Positions => "Positions",
            Self::Messages => "Messages",
        }
    }

    /// Whether it shows until someone switches it off.
    pub fn is_on_by_default(self) -> bool {
        !matches!(
            self,
            Self::PredictionError
                | Self::Targets
                | Self::Velocities
                | Self::HitCircles
                | Self::Contacts
                | Self::Positions
        )
    }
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
    /// Quieter than text, for what is fixed on the field.
    Muted,
    /// What lies behind everything.
    Background,
    /// Just off the background, for the inside of things.
    Surface,
    /// An engine's fire.
    Flame,
    /// The brightest light: a boost or an impact.
    Flash,
    /// A protective field.
    Shield,
    /// A force that acts at a distance.
    Spell,
    /// What every seat is after.
    Prize,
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
    /// The outline of a circle.
    Ring {
        /// Its middle.
        centre: Vec2,
        /// In game units.
        radius: f64,
        /// In game units.
        width: f64,
        /// Whether the stroke has gaps.
        dashed: bool,
    },
    /// A light that fades to nothing at its rim.
    Glow {
        /// Its middle.
        centre: Vec2,
        /// In game units.
        radius: f64,
    },
    /// Closed outlines, each through its points, painted in one fill.
    Polygons(Vec<Vec<Vec2>>),
    /// One line of text, which never gets too small to read. Where it would cover earlier text it moves up or down,
    /// or is left out if it is centred on its point.
    Text {
        /// The point that it is about.
        at: Vec2,
        /// From that point to the text's middle, in halves of its width and height: (0, 1) hangs it just below.
        side: Vec2,
        /// The height of a line, in game units.
        size: f64,
        /// Any characters. None is markup.
        text: String,
    },
    /// An arrow at the edge of the picture, shown while a point is out of view.
    Pointer(Vec2),
}

impl Figure {
    /// One unbroken line through some points.
    pub fn line(points: impl Into<Vec<Vec2>>, width: f64) -> Self {
        Self::Lines { lines: vec![points.into()], width, dashed: false }
    }

    /// The unbroken outline of a circle.
    pub fn ring(centre: Vec2, radius: f64, width: f64) -> Self {
        Self::Ring { centre, radius, width, dashed: false }
    }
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
    /// Where each of the game's pieces is drawn, for a camera to follow.
    pub pieces: Vec<Vec2>,
}

impl Scene {
    /// Adds a shape above the others of its layer, unless it is invisible.
    pub fn add(&mut self, layer: Layer, ink: Ink, opacity: f64, figure: Figure) {
        if opacity > 0.0 {
            self.shapes.push(Shape { layer, ink, opacity: opacity.min(1.0), figure });
        }
    }

    /// Adds the pieces and trails of another scene, faint and unlit, each tied to its namesake in this one.
    pub fn add_ghost(&mut self, other: Self) {
        const OPACITY: f64 = 0.6;
        let lines = self.pieces.iter().zip(&other.pieces).map(|(own, ghost)| vec![*own, *ghost]).collect();
        let width = self.size.x / 1000.0;
        self.add(Layer::Ghost, Ink::Muted, OPACITY, Figure::Lines { lines, width, dashed: true });
        for Shape { layer, ink, opacity, mut figure } in other.shapes {
            if let Figure::Ring { dashed, .. } = &mut figure {
                *dashed = true;
            }
            let is_solid = !matches!(figure, Figure::Glow { .. } | Figure::Pointer(_) | Figure::Text { .. });
            let is_lit = matches!(ink, Ink::Flame | Ink::Flash | Ink::Background);
            if is_solid && !is_lit && matches!(layer, Layer::Bases | Layer::Pieces | Layer::Trails) {
                self.add(Layer::Ghost, ink, opacity * OPACITY, figure);
            }
        }
    }

    /// Adds what the bot in one of `seats` seats considered, in that seat's colours and faded by `opacity`.
    pub fn add_thinking(&mut self, seat: usize, seats: usize, thinking: &Thinking, opacity: f64) {
        for shape in &thinking.shapes {
            let ink = match shape.ink {
                Ink::Own => Ink::Seat(seat),
                Ink::Opponent => Ink::Seat((seat + 1) % seats),
                ink => ink,
            };
            self.add(shape.layer, ink, shape.opacity * opacity, shape.figure.clone());
        }
    }
}
