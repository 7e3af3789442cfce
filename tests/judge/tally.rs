//! How a stage went, in one line.

use crate::runner::process::{system, Resources, MB};
use crate::runner::verdict::Trial;
use std::fmt;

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
}

impl Tally {
    pub fn add(&mut self, trial: &Trial) {
        self.passed += usize::from(trial.fault.is_none());
        self.faults += usize::from(trial.fault.is_some());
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
        let (cpu, clock) = (self.peak.cpu.as_millis(), self.peak.clock.as_millis());
        let peak = self.peak.memory_bytes as f64 / MB as f64;
        if system::MEASURES {
            write!(f, "; slowest {cpu} ms, peak {peak:.1} MB")
        } else {
            write!(f, "; slowest {clock} ms by the clock, memory not measured")
        }
    }
}
