//! The tables in `docs/parameters.md` come from the declarations. `PITLANE_REWRITE=1` writes them afresh.
#![cfg(not(target_arch = "wasm32"))]

use pitlane::game::BotInfo;
use pitlane::params::Settings;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/parameters.md");

fn table(settings: &Settings) -> String {
    let rows = settings.iter().map(|(param, value)| {
        let unit = if param.unit.is_empty() { String::new() } else { format!(" ({})", param.unit) };
        format!("| `{}` | {} | {}{unit} | {} |\n", param.key, param.format(value), param.allowed(), param.help)
    });
    format!("| Key | Default | Takes | Meaning |\n| - | - | - | - |\n{}", rows.collect::<String>())
}

/// A bot with the same parameters as an earlier one lists only the defaults that differ.
fn describe(bot: &BotInfo, earlier: &[BotInfo]) -> String {
    let keys = |bot: &BotInfo| bot.settings.iter().map(|(param, _)| param.key).collect::<Vec<_>>();
    let Some(twin) = earlier.iter().find(|other| keys(other) == keys(bot)) else { return table(&bot.settings) };
    let differing = bot.settings.iter().zip(twin.settings.iter()).filter(|((_, own), (_, other))| own != other);
    let changes: Vec<String> =
        differing.map(|((param, value), _)| format!("`{}={}`", param.key, param.format(value))).collect();
    format!("As `{}`, with {}.\n", twin.name, changes.join(", "))
}

/// The formatter pads tables with spaces and dashes.
fn without_padding(text: &str) -> String {
    text.replace([' ', '-'], "")
}

#[test]
fn the_reference_lists_every_parameter_as_declared() {
    let page = std::fs::read_to_string(PAGE).unwrap();
    let mut expected = page
        .split_inclusive('\n')
        .take_while(|line| !line.starts_with("## "))
        .collect::<String>()
        .trim_end()
        .to_owned()
        + "\n";
    for game in pitlane::games::all() {
        expected += &format!("\n## {}\n\n### Options\n\n{}", game.title, table(&game.options));
        for (index, bot) in game.bots.iter().enumerate() {
            expected += &format!("\n### `{}`\n\n{}", bot.name, describe(bot, &game.bots[..index]));
        }
    }
    if std::env::var_os("PITLANE_REWRITE").is_some() {
        return std::fs::write(PAGE, expected).unwrap();
    }
    assert!(
        without_padding(&page) == without_padding(&expected),
        "docs/parameters.md is out of date; see this test's header"
    );
}
