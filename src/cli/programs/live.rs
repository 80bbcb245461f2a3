//! A real program as the subject of a check.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use crate::check::{Run, Stop, Subject};
use crate::program::{Errors, Halt, Launch, LaunchError, Process};

/// After this long a check gathers no more evidence than it needs.
const TIME_TO_SPARE: Duration = Duration::from_millis(2000);

pub struct LiveSubject {
    launch: Launch,
    started: Instant,
    /// The first run, which showed that the program can be started.
    first: Mutex<Option<Process>>,
}

impl LiveSubject {
    pub fn new(launch: Launch) -> Result<Self, LaunchError> {
        let first = Mutex::new(Some(launch.start(Errors::OnScreen)?));
        Ok(Self { launch, started: Instant::now(), first })
    }
}

impl Subject for LiveSubject {
    fn start(&self) -> Box<dyn Run + '_> {
        let first = self.first.lock().unwrap_or_else(PoisonError::into_inner).take();
        Box::new(first.map_or_else(|| self.launch.start(Errors::OnScreen), Ok))
    }

    fn has_time_to_spare(&self) -> bool {
        self.started.elapsed() < TIME_TO_SPARE
    }

    fn await_new_second(&self) {
        // C's `time` may lag the clock by a tick.
        const MARGIN: Duration = Duration::from_millis(15);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        std::thread::sleep(Duration::from_secs(now.as_secs() + 1) + MARGIN - now);
    }
}

impl Run for Result<Process, LaunchError> {
    fn hear(&mut self) -> (Vec<u8>, Option<Stop>) {
        let process = match self {
            Ok(process) => process,
            Err(error) => return (Vec::new(), Some(Stop::Lost(error.to_string()))),
        };
        let stop = process.await_question().err().map(|halt| match halt {
            Halt::Exited(_) => Stop::Ended,
            Halt::Slow(_) | Halt::Unreachable(_) => Stop::Lost(halt.to_string()),
            Halt::Crashed(_) | Halt::Silent(_) | Halt::Flooded => Stop::Broke(halt.to_string()),
        });
        (process.take_output(), stop)
    }

    fn say(&mut self, line: &str) {
        if let Ok(process) = self {
            process.say(line);
        }
    }
}
