//! The numbers of the game. Lengths are in map units and time is in turns.

use crate::math::Vec2;

/// Checkpoints lie between the origin and this corner. There are no walls, and pods leave the field freely.
pub const FIELD: Vec2 = Vec2::new(16000.0, 9000.0);
/// A pod's size.
pub const POD_RADIUS: f64 = 400.0;
/// The distance between the centres of two pods that touch.
pub const CONTACT_DISTANCE: f64 = 2.0 * POD_RADIUS;
/// A pod's centre must come strictly closer than this. The pod's own radius plays no part.
pub const CHECKPOINT_RADIUS: f64 = 600.0;
/// The most that a pod rotates in a turn: 18 degrees, in radians.
pub const MAX_ROTATION: f64 = std::f64::consts::PI / 10.0;
/// The share of its velocity that a pod keeps from one turn to the next.
pub const FRICTION: f64 = 0.85;
/// The thrust of a boost. Each pod has one.
pub const BOOST_THRUST: f64 = 650.0;
/// The turns without thrust that a shield costs, its own included. The pod is heavy on the first of them only.
pub const SHIELD_TURNS: u8 = 4;
/// One over the mass of a pod on the turn of its shield. Otherwise the mass is 1.
pub const SHIELD_INVERSE_MASS: f64 = 0.1;
/// The least that the second half of a bounce pushes, in mass times units per turn.
pub const MIN_IMPULSE: f64 = 120.0;
/// A team's clock returns to this at each checkpoint, drops by one on other turns, and eliminates the team at -1.
pub const CLOCK: i32 = 100;
/// The laps of a race on CodinGame.
pub const LAPS: usize = 3;
/// The length of the longest race on CodinGame.
pub const USUAL_MAX_TURNS: usize = 500;

/// Our limit on the checkpoints of a track.
pub const MAX_CHECKPOINTS: usize = 64;
/// Our limit on laps.
pub const MAX_LAPS: usize = 20;
/// Our limit on the length of a race.
pub const MAX_TURNS: usize = 20_000;
/// Our limit on how far from the origin a pod can be put by hand.
pub const MAX_EDITED_DISTANCE: f64 = 1_000_000.0;
/// Our limit on the speed that a pod can be given by hand. Full thrust reaches 1133.
pub const MAX_EDITED_SPEED: f64 = 5000.0;
