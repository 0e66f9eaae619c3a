//! What a back end must be able to do. All lengths are in CSS pixels.

use crate::math::Vec2;

pub(super) const FONT_FAMILY: &str = "Inter, system-ui, sans-serif";
pub(super) const FONT_WEIGHT: u32 = 600;
/// The stroke of background colour that keeps text readable over lines.
pub(super) const HALO_WIDTH: f64 = 3.0;
/// A glow's opacity, out of 255, at shares of its radius.
pub(super) const GLOW_STOPS: [(f32, u8); 4] = [(0.0, 255), (0.35, 130), (0.7, 32), (1.0, 0)];

#[derive(Clone, Copy)]
pub(super) struct Paint {
    pub colour: &'static str,
    pub opacity: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub width: f64,
    /// The length of each dash and of each gap.
    pub dash: Option<f64>,
    /// Whether ends and corners are rounded.
    pub round: bool,
}

/// `move_to`, `line_to` and `circle` build a path, which `fill` or `stroke` uses up.
pub(super) trait Surface {
    fn move_to(&mut self, point: Vec2);
    fn line_to(&mut self, point: Vec2);
    /// Only ever the whole of a path.
    fn circle(&mut self, centre: Vec2, radius: f64);
    fn fill(&mut self, paint: Paint);
    fn stroke(&mut self, paint: Paint, pen: Pen);
    fn glow(&mut self, paint: Paint, centre: Vec2, radius: f64);
    /// `anchor` is the middle of the baseline.
    fn text(&mut self, paint: Paint, halo: &'static str, anchor: Vec2, size: f64, text: &str);
}
