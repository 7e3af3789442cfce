//! How a stage went, in one line and any note.

use crate::runner::process::{system, Resources, MB};
use crate::runner::verdict::Trial;
use std::time::Duration;
use std::{fmt, io};

#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub faults: usize,
    /// Samples that failed before they could be run.
    pub invalid: usize,
    pub not_run: usize,
    pub filtered_out: usize,
    /// Files that are listed, but not judged.
    pub passed_over: usize,
    peak: Resources,
    slowest_case: Option<String>,
}

/// The time by which runs are compared.
fn time(used: Resources) -> Duration {
    if system::MEASURES {
        used.cpu
    } else {
        used.clock
    }
}

impl Tally {
    pub fn add(&mut self, name: &str, trial: &Trial) {
        self.passed += usize::from(trial.fault.is_none());
        self.faults += usize::from(trial.fault.is_some());
        if time(trial.run.used) >= time(self.peak) {
            self.slowest_case = Some(name.into());
        }
        self.peak = self.peak.max(trial.run.used);
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ok", self.passed)?;
        for (count, label) in [
            (self.faults + self.invalid, "FAILED"),
            (self.not_run, "not run"),
            (self.filtered_out, "filtered out"),
            (self.passed_over, "passed over"),
        ] {
            if count > 0 {
                write!(f, ", {count} {label}")?;
            }
        }
        write!(f, "; slowest {} ms", time(self.peak).as_millis())?;
        if system::MEASURES {
            let peak = self.peak.memory_bytes as f64 / MB as f64;
            write!(f, ", peak {peak:.1} MB")?;
        } else {
            write!(f, " by the clock, memory not measured")?;
        }
        if let Some(name) = &self.slowest_case {
            write!(f, "; slowest case {name}")?;
        }
        if let Some(error) = self.peak.memory_error.map(io::Error::from_raw_os_error) {
            let note = "reading the memory of an ended process failed, so the peak may be too low";
            write!(f, "\nNote: {note}: {error}")?;
        }
        Ok(())
    }
}
