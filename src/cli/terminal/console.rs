//! Stands in for `modes.rs` on Windows, whose console echoes only during rustyline's reads.

use std::io;

use rustyline::Behavior;

pub struct Modes;

pub struct SuspendKey;

pub fn editor_behavior() -> Option<Behavior> {
    Some(Behavior::PreferTerm)
}

impl Modes {
    pub fn take(_driver_edits: bool) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn while_editing<T>(&self, edit: impl FnOnce() -> T) -> T {
        edit()
    }

    pub fn suspend_key(&self) -> SuspendKey {
        SuspendKey
    }
}

impl SuspendKey {
    pub fn press(&self) {}
}
