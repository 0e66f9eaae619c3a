//! The games, and the one registry that names them.

pub mod bits;
pub mod chips;
pub mod racing;

#[cfg(feature = "full")]
pub use registry::{all, find};

#[cfg(feature = "full")]
mod registry {
    use crate::error::{Error, Result};
    use crate::game::GameSpec;
    use std::sync::LazyLock;

    // Every game but racing takes `#[cfg(feature = "extras")]`, which keeps it out of an embedded race's download.
    static GAMES: LazyLock<Vec<GameSpec>> = LazyLock::new(|| {
        vec![
            GameSpec::new::<super::racing::Racing>(),
            #[cfg(feature = "extras")]
            GameSpec::new::<super::bits::Bits>(),
            #[cfg(feature = "extras")]
            GameSpec::new::<super::chips::Chips>(),
        ]
    });

    /// Every game.
    pub fn all() -> &'static [GameSpec] {
        &GAMES
    }

    /// The game with this id, in any letter case.
    pub fn find(id: &str) -> Result<&'static GameSpec> {
        let game = all().iter().find(|game| game.id.eq_ignore_ascii_case(id));
        game.ok_or_else(|| Error::unknown("game", id, all().iter().map(|game| game.id)))
    }
}
