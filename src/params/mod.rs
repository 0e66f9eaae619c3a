//! How a parameter is declared, checked and listed.
//!
//! One line in a `params!` block gives a typed field, and also the slider, the link key, the command-line key and
//! the row in the reference table.

mod declare;
mod param;
mod settings;

pub use declare::{Params, Value};
pub(crate) use declare::{choices, params};
pub use param::{Choice, Kind, Param, Range};
pub use settings::Settings;
