//! What is being judged, and under which limits.

use crate::runner::case::Case;
use crate::runner::process::{system, Resources, MB, MEMORY_LIMIT, PATIENT};
use crate::runner::solution::Solution;
use crate::runner::verdict::Trial;
use std::env;
use std::time::Duration;

/// The clock stops a run at this many times the time limit.
const CLOCK_FACTOR: u32 = 4;

pub struct Contest {
    solution: Solution,
    limits: Resources,
    /// It is `SOLUTION` that is judged, and not our own binary.
    pub has_contestant: bool,
}

impl Contest {
    /// Reads `SOLUTION` and `TIME_LIMIT`, and says what it made of them.
    pub fn announce() -> Result<Contest, String> {
        let cpu = time_limit()?;
        let contest = match Solution::from_env()? {
            Some(solution) => {
                let (clock, memory_bytes) = (CLOCK_FACTOR * cpu, MEMORY_LIMIT);
                say!("Judging {}", solution.title);
                say!(
                    "Limits: {} s of CPU time, {} s by the clock, {} MB with the stack",
                    cpu.as_secs_f64(),
                    clock.as_secs_f64(),
                    memory_bytes / MB
                );
                let limits = Resources {
                    clock,
                    cpu,
                    memory_bytes,
                    ..PATIENT
                };
                Contest {
                    solution,
                    limits,
                    has_contestant: true,
                }
            }
            None => {
                say!("Judging this project's own binary, as SOLUTION is not set");
                let hang = PATIENT.clock.as_secs();
                say!("Limits: none. Time and memory are only shown; a hang ends after {hang} s");
                Contest {
                    solution: Solution::ours(),
                    limits: PATIENT,
                    has_contestant: false,
                }
            }
        };
        for shortcoming in system::shortcomings() {
            say!("Note: {shortcoming}");
        }
        Ok(contest)
    }

    pub fn judge<'a>(&self, case: &'a Case) -> Result<Trial<'a>, String> {
        Trial::hold(&self.solution, case, self.limits)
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
