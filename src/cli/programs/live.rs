//! Real programs behind the traits that `check` and `tournament` talk to.

use std::cell::Cell;
use std::time::{Duration, SystemTime};

use crate::check::{Stop, Subject, Terminal};
use crate::program::{Halt, Process, Program, Unfit, Wiring};
use crate::text::{plain, shorten};
use crate::tournament::{Contestant, Heard};

pub struct LiveSubject {
    program: Program,
    timeout: Duration,
    /// The first run, which showed that the program can be started.
    first: Cell<Option<Process>>,
}

impl LiveSubject {
    pub fn new(program: Program, timeout: Duration) -> Result<Self, Unfit> {
        let first = Cell::new(Some(program.start(Wiring::Terminal, timeout)?));
        Ok(Self { program, timeout, first })
    }
}

impl Subject for LiveSubject {
    fn start(&self) -> Box<dyn Terminal> {
        Box::new(
            self.first
                .take()
                .map_or_else(|| self.program.start(Wiring::Terminal, self.timeout), Ok),
        )
    }

    fn await_new_second(&self) {
        // C's `time` may lag the clock by a tick.
        const MARGIN: Duration = Duration::from_millis(15);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        std::thread::sleep(Duration::from_secs(now.as_secs() + 1) + MARGIN - now);
    }
}

impl Terminal for Result<Process, Unfit> {
    fn hear(&mut self) -> (Vec<u8>, Option<Stop>) {
        let process = match self {
            Ok(process) => process,
            Err(error) => return (Vec::new(), Some(Stop::Lost(error.to_string()))),
        };
        let stop = process.await_question().err().map(|halt| match halt {
            Halt::Exited(_) => Stop::Ended,
            Halt::Crashed(_) if halt.may_lie_with_the_machine() => Stop::Lost(halt.to_string()),
            Halt::Silent(_) => Stop::Hung(halt.to_string()),
            Halt::Slow(_) | Halt::Unreachable(_) => Stop::Lost(halt.to_string()),
            Halt::Crashed(_) | Halt::Flooded | Halt::FilledDisk | Halt::Multiplied(_) => {
                Stop::Broke(halt.to_string())
            }
        });
        (process.take_output(), stop)
    }

    fn say(&mut self, line: &str) {
        self.iter_mut().for_each(|process| process.say(line));
    }

    fn end_input(&mut self) {
        self.iter_mut().for_each(Process::end_input);
    }
}

pub struct LiveContestant {
    process: Process,
    turns: usize,
}

impl LiveContestant {
    pub fn start(program: &Program, timeout: Duration) -> Result<Self, Unfit> {
        Ok(Self { process: program.start(Wiring::OutputOnly, timeout)?, turns: 0 })
    }

    fn fault(&mut self, halt: &Halt) -> String {
        match shorten(plain(&self.process.take_output()).replace('\n', " ").trim(), 40).as_str() {
            "" => halt.to_string(),
            printed => format!("{halt}, after printing \"{printed}\""),
        }
    }
}

impl Contestant for LiveContestant {
    fn tell(&mut self, line: &str) {
        self.process.say(line);
    }

    fn skip_opening(&mut self) -> Result<(), String> {
        self.process.await_question().map_err(|halt| self.fault(&halt))?;
        self.process.take_output();
        Ok(())
    }

    fn hear(&mut self) -> Result<Heard, String> {
        // Where the end of a turn cannot be seen, the first turns show what one looks like.
        const PATIENT_TURNS: usize = 3;
        self.turns += 1;
        let pause = Duration::from_millis(if self.turns <= PATIENT_TURNS { 60 } else { 0 });
        let waited = self.process.await_lines(pause);
        let output = match &waited {
            Ok(true) => self.process.take_output(),
            // A last answer counts, even if the program has ended since.
            Ok(false) | Err(Halt::Exited(_) | Halt::Crashed(_)) => self.process.take_lines(),
            Err(halt) => return Err(self.fault(halt)),
        };
        let output = plain(&output);
        // What stands after the last line break is a prompt.
        let whole = output.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        let lines = whole.map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned);
        match (lines.collect::<Vec<_>>(), waited) {
            (lines, Err(halt)) if lines.is_empty() => Err(self.fault(&halt)),
            (lines, waited) => Ok(Heard { lines, is_waiting: waited.unwrap_or(true) }),
        }
    }
}
