//! Scenes as SVG documents.

use super::surface::{FONT_FAMILY, FONT_WEIGHT, GLOW_STOPS, HALO_WIDTH, Paint, Pen, Surface};
use super::{Look, painter};
use crate::game::scene::{Ink, Scene};
use crate::math::Vec2;
use std::collections::BTreeSet;
use std::mem::take;

/// A scene as a whole SVG document, of the camera's size.
pub fn svg(scene: &Scene, look: &Look) -> String {
    let mut drawing = Drawing::default();
    painter::paint(&mut drawing, scene, look);
    let Vec2 { x: width, y: height } = look.camera.size();
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='{FONT_FAMILY}' font-weight='{FONT_WEIGHT}' text-anchor='middle' stroke-linejoin='bevel'>\n\
         <defs>{}</defs>\n<rect width='{width}' height='{height}' fill='{}'/>\n{}</svg>\n",
        drawing.glows.into_iter().map(gradient).collect::<String>(),
        look.theme.colour(Ink::Background),
        drawing.elements,
    )
}

#[derive(Default)]
struct Drawing {
    elements: String,
    path: String,
    /// The colours that need a gradient.
    glows: BTreeSet<&'static str>,
}

impl Surface for Drawing {
    fn move_to(&mut self, Vec2 { x, y }: Vec2) {
        self.path += &format!("M{x:.1} {y:.1}");
    }

    fn line_to(&mut self, Vec2 { x, y }: Vec2) {
        self.path += &format!("L{x:.1} {y:.1}");
    }

    fn circle(&mut self, Vec2 { x, y }: Vec2, radius: f64) {
        let half = |to: f64| format!("A{radius:.3} {radius:.3} 0 0 1 {to:.3} {y:.2}");
        self.path = format!("M{:.3} {y:.2}{}{}Z", x + radius, half(x - radius), half(x + radius));
    }

    fn fill(&mut self, Paint { colour, opacity }: Paint) {
        self.elements += &format!("<path d='{}' fill='{colour}' fill-opacity='{opacity:.3}'/>\n", take(&mut self.path));
    }

    fn stroke(&mut self, Paint { colour, opacity }: Paint, Pen { width, dash, round }: Pen) {
        self.elements += &format!(
            "<path d='{}' fill='none' stroke='{colour}' stroke-opacity='{opacity:.3}' stroke-width='{width:.2}'{}{}/>\n",
            take(&mut self.path),
            dash.map(|dash| format!(" stroke-dasharray='{dash:.2}'")).unwrap_or_default(),
            if round { " stroke-linecap='round' stroke-linejoin='round'" } else { "" },
        );
    }

    fn glow(&mut self, Paint { colour, opacity }: Paint, Vec2 { x, y }: Vec2, radius: f64) {
        self.glows.insert(colour);
        self.elements += &format!(
            "<circle cx='{x:.1}' cy='{y:.1}' r='{radius:.1}' fill='url(#{})' fill-opacity='{opacity:.3}'/>\n",
            gradient_id(colour),
        );
    }

    fn text(&mut self, paint: Paint, halo: &'static str, Vec2 { x, y }: Vec2, size: f64, text: &str) {
        self.elements += &format!(
            "<text x='{x:.1}' y='{y:.1}' font-size='{size:.1}' fill='{}' opacity='{:.3}' stroke='{halo}' \
             stroke-width='{HALO_WIDTH}' paint-order='stroke'>{}</text>\n",
            paint.colour,
            paint.opacity,
            escape(text),
        );
    }
}

/// Named by colour, so that pictures inlined in one page cannot take each other's gradients.
fn gradient_id(colour: &str) -> String {
    colour.replace('#', "glow-")
}

fn gradient(colour: &str) -> String {
    let stops = GLOW_STOPS.map(|(offset, alpha)| {
        format!("<stop offset='{offset}' stop-color='{colour}' stop-opacity='{:.2}'/>", f64::from(alpha) / 255.0)
    });
    format!("<radialGradient id='{}'>{}</radialGradient>", gradient_id(colour), stops.concat())
}

/// For the content of an element. Characters that XML forbids even when escaped become spaces.
fn escape(text: &str) -> String {
    let is_forbidden = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
