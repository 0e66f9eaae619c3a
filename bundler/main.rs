//! The build script. For each built-in bot it writes, in one piece, just the sources that the bot needs.
//!
//! `OUT_DIR/bots/` gets a file for each bot's type, named after the type's path, and `OUT_DIR/bots.rs` a table of them.

mod attributes;
mod flatten;
mod needs;
mod paths;
mod print;
mod shorten;
mod tree;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use tree::Tree;

/// The header of an export calls the entry with these two types.
const ALIASES: [&str; 2] = ["ExportedGame", "ExportedBot"];

fn bundle(tree: &Tree, bot: &needs::Bot) -> String {
    let kept = needs::of_bot(tree, bot);
    let flattener = flatten::Flattener::new(tree, &kept);
    let mut tokens = flattener.write();
    for (alias, node) in ALIASES.into_iter().zip([bot.game, bot.own_type]) {
        tokens.extend(["type", alias, "=", flattener.name(node).expect("it is kept"), ";"].map(String::from));
    }
    shorten::shorten(&mut tokens, &[needs::ENTRY[1], ALIASES[0], ALIASES[1]]);
    print::squeeze(&tokens)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    let folder = out.join("bots");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;

    let mut table = String::new();
    match Tree::read(Path::new("src/lib.rs")) {
        Ok(tree) => {
            for bot in needs::bots(&tree) {
                let name = tree.path_of(bot.own_type).join("-");
                let file = folder.join(format!("{name}.rs"));
                fs::write(&file, bundle(&tree, &bot))?;
                table += &format!("({name:?}, include_str!({file:?})),");
            }
        }
        // The compiler explains a slip in the sources better, and only gets to if this script succeeds.
        Err(error) => println!("cargo::warning=no bot can be exported: {error}"),
    }
    Ok(fs::write(out.join("bots.rs"), format!("&[{table}]"))?)
}
