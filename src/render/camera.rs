//! Between the field and the screen.

use crate::game::scene::Scene;
use crate::math::Vec2;
use serde::{Deserialize, Serialize};

/// The room left round a field, as a share of its longer side. A checkpoint on the very edge fits, with its rings.
const MARGIN: f64 = 0.05;

/// A pod is then about a quarter of the picture's height.
const MAX_ZOOM: f64 = 8.0;

/// How closely someone looks, and at what.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Framing {
    /// 1 shows the whole field.
    pub zoom: f64,
    /// From the middle of the field to the middle of the picture.
    pub shift: Vec2,
    /// A piece to keep in the middle instead.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub follow: Option<usize>,
}

impl Default for Framing {
    fn default() -> Self {
        Self { zoom: 1.0, shift: Vec2::ZERO, follow: None }
    }
}

/// Which part of a field a picture shows. The screen is in CSS pixels from the picture's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    centre: Vec2,
    scale: f64,
    size: Vec2,
    field: Vec2,
}

impl Camera {
    /// Shows a whole field, centred and with a margin. A picture is at least one pixel each way.
    pub fn fit(scene_size: Vec2, width: f64, height: f64) -> Self {
        let size = Vec2::new(width.max(1.0), height.max(1.0));
        let margins = 2.0 * MARGIN * scene_size.x.max(scene_size.y).max(1.0);
        let scale = (size.x / (scene_size.x + margins)).min(size.y / (scene_size.y + margins));
        Self { centre: scene_size / 2.0, scale, size, field: scene_size }
    }

    /// Shows the part of a scene that someone chose.
    pub fn framing(scene: &Scene, width: f64, height: f64, Framing { zoom, shift, follow }: Framing) -> Self {
        let whole = Self::fit(scene.size, width, height);
        let followed = follow.and_then(|piece| scene.pieces.get(piece).copied());
        Self { centre: followed.unwrap_or(whole.centre + shift), scale: whole.scale * zoom, ..whole }
    }

    /// The framing after this camera's that is `factor` times closer, and brings what is at the pixel `from` to the
    /// pixel `to`. The picture stays within what the whole view shows.
    pub fn reframe(&self, framing: Framing, from: Vec2, to: Vec2, factor: f64) -> Framing {
        let zoom = (framing.zoom * factor).clamp(1.0, MAX_ZOOM);
        let whole = self.scale / framing.zoom;
        let shift = self.to_field(from) - (to - self.size / 2.0) / (whole * zoom) - self.field / 2.0;
        let room = self.size / whole * (0.5 - 0.5 / zoom);
        Framing { zoom, shift: Vec2::new(shift.x.clamp(-room.x, room.x), shift.y.clamp(-room.y, room.y)), ..framing }
    }

    /// Where a point of the field appears.
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        (point - self.centre) * self.scale + self.size / 2.0
    }

    /// The point of the field under a pixel.
    pub fn to_field(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.size / 2.0) / self.scale + self.centre
    }

    /// Pixels for each game unit.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// The picture's width and height in pixels.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// Whether a pixel is in the picture.
    pub(super) fn shows(&self, pixel: Vec2) -> bool {
        self.keep_inside(pixel, Vec2::ZERO) == pixel
    }

    /// The nearest pixel that is at least `inset` from the picture's edges.
    pub(super) fn keep_inside(&self, pixel: Vec2, inset: Vec2) -> Vec2 {
        let far = self.size - inset;
        Vec2::new(pixel.x.min(far.x).max(inset.x), pixel.y.min(far.y).max(inset.y))
    }
}
