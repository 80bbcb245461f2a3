//! Rock-paper-scissors in words. An [`RpsMatch`] holds the conversation.

mod arena;
mod conversation;
mod narrate;
mod reading;
mod review;
mod scoreboard;
mod side;

pub use arena::arena;
pub use conversation::RpsMatch;
pub use narrate::play;
pub use reading::hint;
