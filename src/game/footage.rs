//! What a game needs to recognise one of CodinGame's replays.

/// The parts of a CodinGame replay that say how its game began.
#[derive(Clone, Copy, Debug)]
pub struct Footage<'a> {
    /// The `key=value` lines that CodinGame's referee was started with. It may be empty.
    pub referee_input: &'a str,
    /// The first frame, as the text that CodinGame's viewer draws.
    pub first_view: &'a str,
}

/// One set of rules under which a CodinGame replay may have been played. Replays do not say which.
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    /// Its name in a message: "Gold".
    pub title: &'static str,
    /// Keys and values of the game's options.
    pub options: Vec<(&'static str, String)>,
}
