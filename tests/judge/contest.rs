//! What is being judged, and under which limits.

use crate::runner::case::Case;
use crate::runner::process::{system, Excess, Resources, MB, MEMORY_LIMIT, PATIENT};
use crate::runner::solution::Solution;
use crate::runner::verdict::{Fault, Trial};
use std::cell::Cell;
use std::env;
use std::path::Path;
use std::sync::Once;
use std::time::Duration;

/// The clock stops a run at this many times the time limit, where that is on CPU time.
const CLOCK_FACTOR: u32 = 4;

const SECOND_CHANCE: &str =
    "the clock stopped the very first run. A first launch can be slow, so that case runs once more";

/// It is `SOLUTION` that is judged, and not our own binary.
pub fn has_contestant() -> bool {
    env::var_os("SOLUTION").is_some()
}

pub struct Contest {
    solution: Solution,
    limits: Resources,
    /// For `SOLUTION`'s first run. An antivirus may hold a new executable at its first launch, and
    /// what we build is always new.
    has_a_second_chance: Cell<bool>,
}

impl Contest {
    /// Reads `SOLUTION` and `TIME_LIMIT`, and says what it made of them.
    pub fn announce() -> Result<Contest, String> {
        let time = time_limit()?;
        let contest = match Solution::from_env().transpose()? {
            Some(solution) => Contest::for_a_contestant(solution, time),
            None => Contest::for_our_own_binary(),
        };
        for shortcoming in system::shortcomings() {
            say!("Note: {shortcoming}");
        }
        Ok(contest)
    }

    fn for_a_contestant(solution: Solution, time: Duration) -> Contest {
        say!("Judging {}{}", solution.title, solution.warnings);
        let (mut limits, seconds) = (PATIENT, time.as_secs_f64());
        if system::MEASURES {
            limits.cpu = time;
            limits.clock = CLOCK_FACTOR * time;
            limits.memory_bytes = MEMORY_LIMIT;
            let (clock, mb) = (limits.clock.as_secs_f64(), MEMORY_LIMIT / MB);
            say!("Limits: {seconds} s of CPU time, {clock} s by the clock, {mb} MB with the stack");
        } else {
            limits.clock = time;
            say!("Limits: {seconds} s by the clock");
        }
        if let Some(note) = system::smaller_stack().filter(|_| !solution.is_linked_with_a_stack()) {
            say!("Note: {note}");
        }
        Contest {
            solution,
            limits,
            has_a_second_chance: Cell::new(true),
        }
    }

    fn for_our_own_binary() -> Contest {
        let (solution, limits) = (Solution::ours(), PATIENT);
        let hang = limits.clock.as_secs();
        say!("Judging this project's own binary, as SOLUTION is not set");
        say!("Limits: none. Time and memory are only shown; a hang ends after {hang} s");
        Contest {
            solution,
            limits,
            has_a_second_chance: Cell::new(false),
        }
    }

    pub fn judge<'a>(&self, case: &'a Case) -> Result<Trial<'a>, String> {
        static SPELLING: Once = Once::new();
        let mut trial = Trial::hold(&self.solution, case, self.limits)?;
        let is_only_late = matches!(trial.fault, Some(Fault::Excess(Excess::Clock)));
        if self.has_a_second_chance.take() && is_only_late {
            say!("Note: {SECOND_CHANCE}");
            trial = Trial::hold(&self.solution, case, self.limits)?;
        }
        if trial.fault.is_none() && trial.run.stdout.trim() == "recurrent" {
            SPELLING.call_once(|| say!("Note: the contest wants `Recurrent`, with a capital"));
        }
        Ok(trial)
    }

    /// The trial's report, and what to do about a time limit.
    pub fn report(&self, trial: &Trial, file: &Path) -> String {
        let time = self.limits.cpu.min(self.limits.clock);
        let (report, more) = (trial.report(file), 3 * time.as_secs().max(1));
        // Up to n = 1,000, even a quadratic solution is quick.
        let advice = match trial.case.chips.len() {
            0..=1_000 if self.solution.is_command => {
                "allows more for a slow start, but at this size it is likely an endless loop. \
                 Also, a command is timed whole, so it must not compile on each run"
            }
            0..=1_000 => {
                "allows more for a slow start, but at this size it is likely an endless loop"
            }
            1_001..=100_000 => {
                "allows more, but this is far from full size, so it is likely too slow"
            }
            _ => {
                "shows how far over it is; a near miss of 1 s, or a stop by the clock, \
                 can be the machine's fault"
            }
        };
        match trial.fault {
            Some(Fault::Excess(Excess::Cpu | Excess::Clock)) if has_contestant() => {
                format!("{report}\n    note      TIME_LIMIT={more} {advice}")
            }
            _ => report,
        }
    }
}

fn time_limit() -> Result<Duration, String> {
    let Some(text) = env::var_os("TIME_LIMIT") else {
        return Ok(Duration::from_secs(1));
    };
    match text.to_string_lossy().trim().parse() {
        Ok(seconds) if (0.001..=86_400.0).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(format!(
            "TIME_LIMIT is {text:?}, expected seconds from 0.001 to 86400, such as 3"
        )),
    }
}
