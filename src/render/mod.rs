//! Scenes as pictures. `painter` turns shapes into pixel geometry once; SVG and canvas only write it down.

mod camera;
#[cfg(target_arch = "wasm32")]
mod canvas;
mod labels;
mod painter;
mod surface;
mod svg;
mod theme;

pub use camera::{Camera, Framing};
#[cfg(target_arch = "wasm32")]
pub use canvas::paint;
pub use svg::svg;
pub use theme::Theme;

use crate::game::scene::Layer;

/// How someone wants to see a scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// Which part, and how large.
    pub camera: Camera,
    /// In which colours.
    pub theme: Theme,
    /// The layers to leave out.
    pub hidden: Vec<Layer>,
}

impl Look {
    /// With the layers that are on by default.
    pub fn new(camera: Camera, theme: Theme) -> Self {
        Self { camera, theme, hidden: Layer::ALL.into_iter().filter(|layer| !layer.is_on_by_default()).collect() }
    }
}
