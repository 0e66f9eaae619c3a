//! Painting on a page's canvas.

use super::{Frame, JsResult, TrackEditor, to_js_list};
use crate::game::scene::{Layer, Scene};
use crate::math::Vec2;
use crate::render::{self, Camera, Framing, Look, Theme};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// How the page shows a canvas.
#[derive(Default, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Viewport {
    /// In CSS pixels.
    pub width: f64,
    /// In CSS pixels.
    pub height: f64,
    /// Device pixels for each CSS pixel.
    pub pixel_ratio: f64,
    /// In which colours.
    pub theme: Theme,
    /// The layers to leave out.
    pub hidden: Vec<Layer>,
}

/// A layer that people can switch.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LayerSummary {
    layer: Layer,
    label: &'static str,
    is_on_by_default: bool,
}

/// The layers that people can switch, in the order of a menu.
#[wasm_bindgen(js_name = listLayers)]
pub fn list_layers() -> JsResult<Vec<Ts<LayerSummary>>> {
    let summary =
        |layer: Layer| LayerSummary { layer, label: layer.label(), is_on_by_default: layer.is_on_by_default() };
    to_js_list(Layer::ALL.map(summary))
}

/// Paints games and tracks on one canvas.
#[wasm_bindgen]
pub struct Painter {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    viewport: Viewport,
    framing: Framing,
    /// That of the last picture.
    camera: Camera,
    /// While this is something, each picture is also written here as SVG.
    svg: Option<String>,
}

#[wasm_bindgen]
impl Painter {
    /// Takes over a canvas.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement) -> JsResult<Self> {
        let context = canvas.get_context("2d").ok().flatten();
        let context = context.ok_or_else(|| JsError::new("the canvas gives no 2D context"))?.unchecked_into();
        Ok(Self {
            canvas,
            context,
            viewport: Viewport::default(),
            framing: Framing::default(),
            camera: Camera::fit(Vec2::ZERO, 0.0, 0.0),
            svg: None,
        })
    }

    /// Gives the canvas one pixel for each of the device's, and sets the look of the pictures to come.
    pub fn prepare(&mut self, viewport: Ts<Viewport>) -> JsResult<()> {
        self.viewport = viewport.to_rust()?;
        let Viewport { width, height, pixel_ratio, .. } = self.viewport;
        let [width, height] = [width, height].map(|side| (side * pixel_ratio).round() as u32);
        if (width, height) != (self.canvas.width(), self.canvas.height()) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        Ok(())
    }

    /// Sets which part of the field the pictures to come show.
    pub fn frame(&mut self, framing: Ts<Framing>) -> JsResult<()> {
        self.framing = framing.to_rust()?;
        Ok(())
    }

    /// The framing that is `factor` times closer than the last picture's, with what was at one pixel now at another.
    pub fn reframe(&self, from: Ts<Vec2>, to: Ts<Vec2>, factor: f64) -> JsResult<Ts<Framing>> {
        Ok(self.camera.reframe(self.framing, from.to_rust()?, to.to_rust()?, factor).into_ts()?)
    }

    /// Paints a frame, and frees it.
    #[wasm_bindgen(js_name = paintFrame)]
    pub fn paint_frame(&mut self, frame: Frame) {
        self.paint(&frame.0);
    }

    /// Paints a track being edited.
    #[wasm_bindgen(js_name = paintTrack)]
    pub fn paint_track(&mut self, editor: &TrackEditor) {
        self.paint(&editor.draw());
    }

    /// The point of the last picture's field that is at `x` and `y` CSS pixels from the canvas's corner.
    #[wasm_bindgen(js_name = toField)]
    pub fn to_field(&self, x: f64, y: f64) -> JsResult<Ts<Vec2>> {
        Ok(self.camera.to_field(Vec2::new(x, y)).into_ts()?)
    }

    /// Has the next picture written as SVG too, for `takeSvg`. Without `extras` it stays empty.
    #[wasm_bindgen(js_name = wantSvg)]
    pub fn want_svg(&mut self) {
        self.svg = Some(String::new());
    }

    /// The picture painted since `wantSvg`.
    #[wasm_bindgen(js_name = takeSvg)]
    pub fn take_svg(&mut self) -> String {
        self.svg.take().unwrap_or_default()
    }

    fn paint(&mut self, scene: &Scene) {
        let Viewport { width, height, pixel_ratio, theme, ref hidden } = self.viewport;
        self.camera = Camera::framing(scene, width, height, self.framing);
        let look = Look { camera: self.camera, theme, hidden: hidden.clone() };
        render::paint(&self.context, scene, &look, pixel_ratio);
        #[cfg(feature = "extras")]
        if let Some(svg) = &mut self.svg {
            *svg = render::svg(scene, &look);
        }
    }
}
