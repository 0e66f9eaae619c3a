//! The numbers of the game. Lengths are in table units and time is in turns.

use crate::math::Vec2;

/// The table's far corner, in the protocol and in pictures.
pub const TABLE: Vec2 = Vec2::new(800.0, 515.0);
/// The table's centre there. The physics has its origin at the centre, so for it this is the far corner.
pub const CENTRE: Vec2 = Vec2::new(400.0, 257.5);
/// The referee's tolerance, for lengths and for times.
pub const EPSILON: f64 = 0.00001;
/// The share of its mass that a chip sheds in a push: a fifteenth, which the referee holds in 32 bits.
pub const PUSH_SHARE: f64 = (1.0_f32 / 15.0) as f64;
/// The speed at which a droplet leaves, relative to the chip's velocity before the push.
pub const DROPLET_SPEED: f64 = 200.0;
/// About how much speed a push gives.
pub const PUSH_SPEED: f64 = DROPLET_SPEED / 14.0;
/// A chip of this radius or less cannot push.
pub const HELPLESS_RADIUS: f64 = 5.0;
/// A push toward a point nearer than this to the chip's centre is ignored.
pub const MIN_TARGET_DISTANCE: f64 = 0.5;
/// The length of the longest game.
pub const MAX_TURNS: usize = 300;
/// How many steps a turn had in the contest.
pub const SUBSTEPS: usize = 500;
/// The most players.
pub const MAX_SEATS: usize = 4;

/// Our limit on a seat's chips. CodinGame deals up to 6.
pub const MAX_CHIPS: usize = 8;
/// Our limit on the droplets of a map. CodinGame deals up to 52.
pub const MAX_DROPLETS: usize = 100;
/// Our limit on how small a piece of a map can be.
pub const MIN_RADIUS: f64 = 1.0;
/// Our limit on the radius of all of a map's pieces merged. One as tall as the table would bounce without end.
pub const MAX_MERGED_RADIUS: f64 = 240.0;
/// Our limit on the speed that a piece can be given by a map or by hand.
pub const MAX_SPEED: f64 = 500.0;
/// Our limit on the moments of contact in one turn, after which the turn ends. Real games have a few dozen at most.
pub const MAX_CONTACTS: usize = 2000;
