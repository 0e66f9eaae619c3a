//! `pitlane list` and `--help`.

use crate::{Folder, assert_contains};
use pitlane::params::Settings;
use serde_json::{Value, json};

fn assert_lists(settings: &Settings, text: &str, json: &Value) {
    for (index, (param, default)) in settings.iter().enumerate() {
        assert_contains(text, &[&format!("{}={}", param.key, param.format(default)), &param.allowed(), param.help]);
        assert_eq!(json[index], json!(param));
    }
}

#[test]
fn every_game_option_map_bot_and_parameter_is_listed() {
    let folder = Folder::new();
    for (index, game) in pitlane::games::all().iter().enumerate() {
        let call = format!("list {}", game.id);
        let (text, json) = (folder.text(&call), folder.json(&call));
        assert_contains(&folder.text("list"), &[game.id, game.title]);
        assert_eq!(folder.json("list")[index], json);
        assert_contains(&text, game.map_kinds);
        assert_lists(&game.options, &text, &json["options"]);
        for (index, bot) in game.bots.iter().enumerate() {
            let call = format!("{call} {}", bot.name);
            assert_contains(&text, &[bot.name, bot.method]);
            assert_eq!(folder.json(&call), json["bots"][index]);
            assert_lists(&bot.settings, &folder.text(&call), &json["bots"][index]["params"]);
        }
    }
}

#[test]
fn unknown_names_are_refused_with_the_known_ones() {
    Folder::new().assert_refused("list chess", &["\"chess\"", "racing"]);
    Folder::new().assert_refused("list racing rooky", &["\"rooky\"", "rookie"]);
}

#[test]
fn every_command_has_help_with_examples() {
    for command in ["", "play", "bot", "svg", "list", "bench"] {
        assert_contains(
            &Folder::new().text(&format!("{command} --help")),
            &[&format!("Examples:\n  pitlane {command}")],
        );
    }
}
