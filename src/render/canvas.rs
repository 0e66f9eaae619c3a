//! Scenes on a browser's canvas.
//!
//! The context's methods throw only on a negative radius or a malformed colour, which the painter never gives. So
//! their results are dropped.

use super::surface::{FONT_FAMILY, FONT_WEIGHT, GLOW_STOPS, HALO_WIDTH, Paint, Pen, Surface};
use super::{Look, painter};
use crate::game::scene::{Ink, Scene};
use crate::math::Vec2;
use js_sys::Array;
use std::f64::consts::TAU;
use std::mem::replace;
use web_sys::CanvasRenderingContext2d;

/// Clears a canvas and paints a scene on it. The canvas has `pixel_ratio` pixels for each of the camera's.
pub fn paint(context: &CanvasRenderingContext2d, scene: &Scene, look: &Look, pixel_ratio: f64) {
    context.save();
    let _ = context.set_transform(pixel_ratio, 0.0, 0.0, pixel_ratio, 0.0, 0.0);
    context.set_text_align("center");
    context.begin_path();
    let mut canvas = Canvas { context, pixel_ratio, fill: "", stroke: "", round: None, dash: None, text_size: 0.0 };
    canvas.set_fill(Paint { colour: look.theme.colour(Ink::Background), opacity: 1.0 });
    // One pixel more, since the canvas's own size is rounded.
    context.fill_rect(0.0, 0.0, look.camera.size().x + 1.0, look.camera.size().y + 1.0);
    painter::paint(&mut canvas, scene, look);
    context.restore();
}

/// Remembers the styles in force, because sending a string to JavaScript costs far more than sending a number.
struct Canvas<'a> {
    context: &'a CanvasRenderingContext2d,
    pixel_ratio: f64,
    fill: &'static str,
    stroke: &'static str,
    round: Option<bool>,
    dash: Option<f64>,
    text_size: f64,
}

impl Canvas<'_> {
    fn set_fill(&mut self, Paint { colour, opacity }: Paint) {
        self.context.set_global_alpha(opacity);
        if replace(&mut self.fill, colour) != colour {
            self.context.set_fill_style_str(colour);
        }
    }

    fn set_stroke(&mut self, Paint { colour, opacity }: Paint, Pen { width, dash, round }: Pen) {
        self.context.set_global_alpha(opacity);
        self.context.set_line_width(width);
        if replace(&mut self.stroke, colour) != colour {
            self.context.set_stroke_style_str(colour);
        }
        if self.round.replace(round) != Some(round) {
            self.context.set_line_cap(if round { "round" } else { "butt" });
            self.context.set_line_join(if round { "round" } else { "bevel" });
        }
        if replace(&mut self.dash, dash) != dash {
            let _ = self.context.set_line_dash(&dash.map_or_else(Array::new, |dash| Array::of1(&dash.into())));
        }
    }
}

impl Surface for Canvas<'_> {
    fn move_to(&mut self, Vec2 { x, y }: Vec2) {
        self.context.move_to(x, y);
    }

    fn line_to(&mut self, Vec2 { x, y }: Vec2) {
        self.context.line_to(x, y);
    }

    fn circle(&mut self, Vec2 { x, y }: Vec2, radius: f64) {
        let _ = self.context.arc(x, y, radius, 0.0, TAU);
    }

    fn fill(&mut self, paint: Paint) {
        self.set_fill(paint);
        self.context.fill();
        self.context.begin_path();
    }

    fn stroke(&mut self, paint: Paint, pen: Pen) {
        // Browsers draw a line of one device pixel as a hairline, which needs no outline and builds up where lines
        // cross. So a faint, thin line becomes a hairline with the same amount of ink, whatever the pixel ratio.
        let ink = paint.opacity * pen.width * self.pixel_ratio;
        if ink <= 1.0 && !pen.round {
            self.set_stroke(Paint { opacity: ink, ..paint }, Pen { width: 1.0 / self.pixel_ratio, ..pen });
        } else {
            self.set_stroke(paint, pen);
        }
        self.context.stroke();
        self.context.begin_path();
    }

    fn glow(&mut self, Paint { colour, opacity }: Paint, Vec2 { x, y }: Vec2, radius: f64) {
        let Ok(gradient) = self.context.create_radial_gradient(x, y, 0.0, x, y, radius) else { return };
        for (offset, alpha) in GLOW_STOPS {
            let _ = gradient.add_color_stop(offset, &format!("{colour}{alpha:02x}"));
        }
        self.fill = "";
        self.context.set_global_alpha(opacity);
        self.context.set_fill_style_canvas_gradient(&gradient);
        self.context.fill_rect(x - radius, y - radius, 2.0 * radius, 2.0 * radius);
    }

    fn text(&mut self, paint: Paint, halo: &'static str, Vec2 { x, y }: Vec2, size: f64, text: &str) {
        if replace(&mut self.text_size, size) != size {
            self.context.set_font(&format!("{FONT_WEIGHT} {size:.1}px {FONT_FAMILY}"));
        }
        self.set_stroke(Paint { colour: halo, ..paint }, Pen { width: HALO_WIDTH, dash: None, round: false });
        let _ = self.context.stroke_text(text, x, y);
        self.set_fill(paint);
        let _ = self.context.fill_text(text, x, y);
    }
}
