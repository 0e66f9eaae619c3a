//! Shapes into paths on the screen.

use super::Look;
use super::labels::Labels;
use super::surface::{Paint, Pen, Surface};
use crate::game::scene::{Figure, Ink, Scene, Shape};
use crate::math::Vec2;
use std::f64::consts::TAU;

// In pixels, so that a picture on a phone stays legible.
const MIN_LINE_WIDTH: f64 = 0.8;
const MIN_DISC_RADIUS: f64 = 1.2;
const MIN_DASH: f64 = 3.0;
const MIN_TEXT_SIZE: f64 = 10.0;
const POINTER_SIZE: f64 = 8.0;
/// Rounded ends cost time, and on a line thinner than this nobody sees them.
const MIN_ROUND_WIDTH: f64 = 1.5;

// In text sizes. They are typical, not measured, so that SVG and canvas place text alike.
const LETTER_WIDTH: f64 = 0.58;
const LINE_HEIGHT: f64 = 1.1;
const BASELINE_DROP: f64 = 0.36;

/// Paints the visible layers of a scene, from the bottom up, on a surface that already has its background.
pub(super) fn paint(surface: &mut impl Surface, scene: &Scene, look: &Look) {
    let mut shapes: Vec<&Shape> = scene.shapes.iter().filter(|shape| !look.hidden.contains(&shape.layer)).collect();
    shapes.sort_by_key(|shape| shape.layer);
    let mut painter = Painter { surface, look, labels: Labels::new(look.camera) };
    shapes.into_iter().for_each(|shape| painter.shape(shape));
}

struct Painter<'a, S> {
    surface: &'a mut S,
    look: &'a Look,
    labels: Labels,
}

impl<S: Surface> Painter<'_, S> {
    fn shape(&mut self, shape: &Shape) {
        let paint = Paint { colour: self.look.theme.colour(shape.ink), opacity: shape.opacity.clamp(0.0, 1.0) };
        let camera = self.look.camera;
        let pixels = |length: f64| (length * camera.scale()).max(0.0);
        match shape.figure {
            Figure::Lines { ref lines, width, dashed } => {
                self.trace_all(lines);
                self.surface.stroke(paint, pen(pixels(width), dashed));
            }
            Figure::Polygons(ref outlines) => {
                self.trace_all(outlines);
                self.surface.fill(paint);
            }
            Figure::Disc { centre, radius } => {
                self.surface.circle(camera.to_screen(centre), pixels(radius).max(MIN_DISC_RADIUS));
                self.surface.fill(paint);
            }
            Figure::Ring { centre, radius, width, dashed } => {
                let (pen, half_way) = (pen(pixels(width), dashed), pixels(radius) * TAU / 2.0);
                // A whole number of dashes, or the ring would show a seam.
                let dash = pen.dash.map(|dash| half_way / (half_way / dash).round().max(1.0));
                self.surface.circle(camera.to_screen(centre), pixels(radius));
                self.surface.stroke(paint, Pen { dash, ..pen });
            }
            Figure::Glow { centre, radius } => self.surface.glow(paint, camera.to_screen(centre), pixels(radius)),
            Figure::Text { at, side, size, ref text } => {
                self.text(paint, camera.to_screen(at), side, pixels(size).max(MIN_TEXT_SIZE), text);
            }
            Figure::Pointer(target) => self.pointer(paint, camera.to_screen(target)),
        }
    }

    fn trace_all(&mut self, lines: &[Vec<Vec2>]) {
        let camera = self.look.camera;
        lines.iter().for_each(|line| self.trace(line.iter().map(|point| camera.to_screen(*point))));
    }

    fn trace(&mut self, pixels: impl IntoIterator<Item = Vec2>) {
        let mut pixels = pixels.into_iter();
        if let Some(first) = pixels.next() {
            self.surface.move_to(first);
            pixels.for_each(|pixel| self.surface.line_to(pixel));
        }
    }

    fn text(&mut self, paint: Paint, at: Vec2, side: Vec2, size: f64, text: &str) {
        let half = Vec2::new(text.chars().count() as f64 * LETTER_WIDTH, LINE_HEIGHT) * (size / 2.0);
        if let Some(middle) = self.labels.place(at, side, half) {
            let halo = self.look.theme.colour(Ink::Background);
            self.surface.text(paint, halo, middle + Vec2::new(0.0, size * BASELINE_DROP), size, text);
        }
    }

    fn pointer(&mut self, paint: Paint, target: Vec2) {
        if !self.look.camera.shows(target) {
            let middle = self.look.camera.keep_inside(target, Vec2::new(1.5, 1.5) * POINTER_SIZE);
            let forward = (target - middle).unit() * POINTER_SIZE;
            let across = Vec2::new(-forward.y, forward.x);
            let corners = [(1.0, 0.0), (-0.8, 0.9), (-0.3, 0.0), (-0.8, -0.9)];
            self.trace(corners.map(|(ahead, aside)| middle + forward * ahead + across * aside));
            self.surface.fill(paint);
        }
    }
}

fn pen(width: f64, dashed: bool) -> Pen {
    let width = width.max(MIN_LINE_WIDTH);
    Pen { width, dash: dashed.then(|| (3.0 * width).max(MIN_DASH)), round: !dashed && width >= MIN_ROUND_WIDTH }
}
