//! Sessions on disk: one JSON document each, written and read a step at a time.

mod export;
mod json;
mod read;
mod replay;
mod write;

pub use export::{Export, Format, echo};
pub use json::write_step_line;
pub use read::{ReadError, read};
pub use replay::{Replay, Strictness};
pub use write::Writer;

use serde::Deserialize;

const FORMAT: &str = "parlor-transcript";

/// The newest version of the format. Every earlier one must stay readable.
const VERSION: u64 = 1;

/// A step as a transcript has it. Nothing in it can be trusted, or printed as it is.
#[derive(Debug, Deserialize)]
#[serde(expecting = "a step")]
pub struct Recorded {
    #[serde(default)]
    pub prompt: String,
    pub input: String,
    #[serde(default)]
    pub hidden: bool,
    #[serde(default)]
    pub error: Vec<String>,
    #[serde(default)]
    pub output: Vec<String>,
    #[serde(default)]
    pub events: Vec<serde_json::Value>,
}
