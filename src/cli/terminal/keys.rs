//! Keys that parlor takes before rustyline sees them.
//!
//! A secret is gathered here and never enters rustyline's line, so it cannot be
//! drawn, and not even the cursor gives away its length. Reading it through
//! rustyline all the same keeps whatever was typed ahead, which only its buffer holds.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use super::editor::Input;

#[derive(Clone, Default)]
pub struct Keys(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    secret: Option<String>,
    interrupted: bool,
}

impl Keys {
    pub fn begin(&self, is_secret: bool) {
        *self.state() = State { secret: is_secret.then(String::new), interrupted: false };
    }

    /// What the user meant, given the line that rustyline returned.
    pub fn finish(&self, line: String) -> Input {
        let state = std::mem::take(&mut *self.state());
        if state.interrupted { Input::Interrupt } else { Input::Text(state.secret.unwrap_or(line)) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        let (&key, mut state) = (event.get(0)?, self.state());
        if key == KeyEvent::ctrl('C') {
            // rustyline's own interrupt would throw away the lines typed after it.
            state.interrupted = true;
            return Some(Cmd::AcceptLine);
        }
        let secret = state.secret.as_mut()?;
        match key {
            KeyEvent(KeyCode::Enter, _) | KeyEvent(KeyCode::Char('J' | 'M'), Modifiers::CTRL) => {
                return Some(Cmd::AcceptLine);
            }
            KeyEvent(KeyCode::Char('D'), Modifiers::CTRL) if secret.is_empty() => return None,
            KeyEvent(KeyCode::Char('Z'), Modifiers::CTRL) => return None,
            KeyEvent(KeyCode::Char('U' | 'W'), Modifiers::CTRL) => secret.clear(),
            KeyEvent(KeyCode::Backspace, _) | KeyEvent(KeyCode::Char('H'), Modifiers::CTRL) => {
                _ = secret.pop()
            }
            KeyEvent(KeyCode::Char(c), Modifiers::NONE) => secret.push(c),
            // This takes in the marks around a paste, whose text then arrives as plain keys.
            _ => {}
        }
        Some(Cmd::Noop)
    }
}
