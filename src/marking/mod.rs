//! What parlor found and what the marker decided, and the files that are made from that.
//!
//! A [`Record`] is a list of entries, played in order. A [`Folder`] keeps one on disk. From the
//! record come each student's [`Standing`], and from those the open [`Question`]s, the mark sheet,
//! the reports and the gradebook. Nothing here starts a program.

mod enrol;
mod entry;
mod export;
mod folder;
mod gradebook;
mod gradescope;
mod journal;
mod markup;
mod question;
mod record;
mod report;
mod sheet;
mod standing;

pub use enrol::Arrival;
pub use entry::{
    Case, Details, Digest, Entry, Finding, Grade, Part, Place, Rule, State, Student, Verdict,
};
pub use export::Export;
pub use folder::Folder;
pub use gradebook::Gradebook;
pub use question::Question;
pub use record::Record;
pub use standing::{Score, Standing, Totals};
