//! The page's colours and the canvas's are written in two places, and must agree.

use pitlane::game::scene::Ink;
use pitlane::render::Theme;

const STYLESHEET: &str = include_str!("../../www/theme/theme.css");

#[test]
fn the_page_has_the_colours_of_the_canvas() {
    let (dark, light) = STYLESHEET.split_once("[data-theme=\"light\"]").unwrap();
    for (theme, rules) in [(Theme::Dark, dark), (Theme::Light, light)] {
        let seats = (0..4).map(|seat| (format!("seat-{}", seat + 1), Ink::Seat(seat)));
        for (name, ink) in seats.chain([("field".into(), Ink::Background)]) {
            let declaration = format!("--{name}: {};", theme.colour(ink));
            assert!(rules.contains(&declaration), "the {theme:?} theme of theme.css lacks {declaration}");
        }
    }
}
