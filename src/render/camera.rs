//! Between the field and the screen.

use crate::math::Vec2;

/// The room left round a field, as a share of its longer side. A checkpoint on the very edge fits, with its rings.
const MARGIN: f64 = 0.05;

/// Which part of a field a picture shows. The screen is in CSS pixels from the picture's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    centre: Vec2,
    scale: f64,
    size: Vec2,
}

impl Camera {
    /// Shows a whole field, centred and with a margin. A picture is at least one pixel each way.
    pub fn fit(scene_size: Vec2, width: f64, height: f64) -> Self {
        let size = Vec2::new(width.max(1.0), height.max(1.0));
        let margins = 2.0 * MARGIN * scene_size.x.max(scene_size.y).max(1.0);
        let scale = (size.x / (scene_size.x + margins)).min(size.y / (scene_size.y + margins));
        Self { centre: scene_size / 2.0, scale, size }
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
