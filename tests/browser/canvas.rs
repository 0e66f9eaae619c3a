//! The canvas, read back pixel by pixel.

use crate::support::{Page, argument, json};
use pitlane::arena::Setup;
use pitlane::game::scene::Ink;
use pitlane::games::racing::rules::FIELD;
use pitlane::math::Vec2;
use pitlane::render::{Camera, Theme};
use pitlane::web::{Painter, TrackEditor};
use serde_json::json;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

const SIZE: Vec2 = Vec2::new(800.0, 450.0);

struct Screen {
    canvas: HtmlCanvasElement,
    painter: Painter,
}

impl Screen {
    fn new(pixel_ratio: f64, theme: Theme, hidden: &[&str]) -> Self {
        let document = web_sys::window().unwrap().document().unwrap();
        let canvas: HtmlCanvasElement = document.create_element("canvas").unwrap().unchecked_into();
        let mut painter = Painter::new(canvas.clone()).unwrap();
        let viewport =
            json!({ "width": SIZE.x, "height": SIZE.y, "pixelRatio": pixel_ratio, "theme": theme, "hidden": hidden });
        painter.prepare(argument(viewport)).unwrap();
        Self { canvas, painter }
    }

    /// The colour of each device pixel, row by row.
    fn pixels(&self) -> Vec<u32> {
        let context: CanvasRenderingContext2d = self.canvas.get_context("2d").unwrap().unwrap().unchecked_into();
        let image = context.get_image_data(0.0, 0.0, self.canvas.width().into(), self.canvas.height().into()).unwrap();
        image.data().chunks(4).map(|rgba| u32::from_be_bytes([0, rgba[0], rgba[1], rgba[2]])).collect()
    }
}

fn colour(theme: Theme, ink: Ink) -> u32 {
    u32::from_str_radix(&theme.colour(ink)[1..], 16).unwrap()
}

fn race() -> Page {
    let mut page = Page::new(&Setup::new("racing", ["magus:plans=320", "rookie"], 3));
    page.play_until(12);
    page
}

#[wasm_bindgen_test]
fn both_seats_show_on_the_background_of_each_theme() {
    for theme in [Theme::Dark, Theme::Light] {
        let mut screen = Screen::new(2.0, theme, &[]);
        screen.painter.paint_frame(race().game.frame(10.5));
        let pixels = screen.pixels();
        let count = |ink| {
            let wanted = colour(theme, ink);
            pixels.iter().filter(|pixel| **pixel == wanted).count()
        };
        assert!(count(Ink::Background) > pixels.len() / 20, "{theme:?}");
        assert!(count(Ink::Seat(0)) > 100 && count(Ink::Seat(1)) > 100, "{theme:?}");
    }
}

#[wasm_bindgen_test]
fn time_and_layers_change_the_picture() {
    let page = race();
    let picture = |time, hidden: &[&str]| {
        let mut screen = Screen::new(1.0, Theme::Dark, hidden);
        screen.painter.paint_frame(page.game.frame(time));
        screen.pixels()
    };
    let whole = picture(10.0, &[]);
    let changed = |other: Vec<u32>| whole.iter().zip(other).filter(|(a, b)| *a != b).count();
    assert_eq!(changed(picture(10.0, &[])), 0);
    assert!(changed(picture(10.5, &[])) > 200);
    assert!(changed(picture(10.0, &["plans"])) > 200);
}

#[wasm_bindgen_test]
fn a_checkpoint_appears_under_the_pointer_at_any_pixel_ratio() {
    let pointer = Vec2::new(600.0, 120.0);
    for ratio in [0.5, 1.0, 1.5, 3.0] {
        let (mut screen, mut editor) = (Screen::new(ratio, Theme::Dark, &[]), TrackEditor::new());
        assert_eq!([screen.canvas.width(), screen.canvas.height()].map(f64::from), [SIZE.x * ratio, SIZE.y * ratio]);
        screen.painter.paint_track(&editor);
        let empty = screen.pixels();

        let point = json(screen.painter.to_field(pointer.x, pointer.y).unwrap());
        let expected = Camera::fit(FIELD, SIZE.x, SIZE.y).to_field(pointer);
        assert_eq!(serde_json::from_value::<Vec2>(point.clone()).unwrap(), expected);
        editor.press(argument(point), 0.0).unwrap();
        editor.release().unwrap();
        screen.painter.paint_track(&editor);

        let width = screen.canvas.width() as usize;
        let changed = screen.pixels().into_iter().enumerate().filter(|(index, pixel)| empty[*index] != *pixel);
        let changed: Vec<_> =
            changed.map(|(index, _)| Vec2::new((index % width) as f64 + 0.5, (index / width) as f64 + 0.5)).collect();
        let middle = changed.iter().fold(Vec2::ZERO, |sum, pixel| sum + *pixel) / changed.len() as f64 / ratio;
        assert!(middle.distance(pointer) < 1.5, "{middle:?} at {ratio}");
    }
}
