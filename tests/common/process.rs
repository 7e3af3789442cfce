//! The one way to run a program: from a file to files, measured, under limits, and with nothing
//! left running afterwards. A `warden` does the work, with what help the `system` can give.

#[cfg_attr(
    all(
        any(target_os = "linux", target_os = "macos"),
        target_pointer_width = "64"
    ),
    path = "process/unix.rs"
)]
#[cfg_attr(
    not(all(
        any(target_os = "linux", target_os = "macos"),
        target_pointer_width = "64"
    )),
    path = "process/elsewhere.rs"
)]
pub mod system;
pub mod warden;

use super::folders::Scratch;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub const MB: u64 = 1 << 20;
/// The contest's limit on memory. Judges let the stack take all of it.
pub const MEMORY_LIMIT: u64 = 256 * MB;

/// What a run may use, or what it did use. CPU time and memory are zero where the system
/// cannot measure them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Resources {
    pub clock: Duration,
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

/// Limits that tell a hang or a flood from a slow, busy machine, and no more.
pub const PATIENT: Resources = Resources {
    clock: Duration::from_secs(120),
    cpu: Duration::MAX,
    memory_bytes: u64::MAX,
    output_bytes: 256 * MB,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Excess {
    Memory,
    Output,
    Cpu,
    Clock,
}

impl Resources {
    /// The limit that was passed. Time comes last, as it runs out with any of the others.
    pub fn excess_over(&self, limits: &Resources) -> Option<Excess> {
        [
            (self.memory_bytes > limits.memory_bytes).then_some(Excess::Memory),
            (self.output_bytes > limits.output_bytes).then_some(Excess::Output),
            (self.cpu > limits.cpu).then_some(Excess::Cpu),
            (self.clock > limits.clock).then_some(Excess::Clock),
        ]
        .into_iter()
        .find_map(|excess| excess)
    }

    /// The larger of the two in each resource.
    pub fn max(self, other: Resources) -> Resources {
        Resources {
            clock: self.clock.max(other.clock),
            cpu: self.cpu.max(other.cpu),
            memory_bytes: self.memory_bytes.max(other.memory_bytes),
            output_bytes: self.output_bytes.max(other.output_bytes),
        }
    }
}

#[derive(Debug)]
pub struct Run {
    /// None if a signal ended it.
    pub code: Option<i32>,
    /// The exit status in words.
    pub status: String,
    pub used: Resources,
    pub stdout: String,
    pub stderr: String,
}

/// Runs the command with a file, or nothing, as its input. It is stopped once it passes a limit.
/// An error means that it could not be started.
pub fn run(command: &Command, input: Option<&Path>, limits: &Resources) -> Result<Run, String> {
    let scratch = Scratch::create();
    let input = input.map_or_else(|| scratch.file("stdin", ""), Path::to_path_buf);
    let report = warden::call(command, &input, &scratch.0, limits)?;
    let text = |name| {
        let bytes = fs::read(scratch.0.join(name)).map_err(|error| format!("{name}: {error}"))?;
        Ok::<String, String>(String::from_utf8_lossy(&bytes).into_owned())
    };
    Ok(Run {
        code: report.code,
        status: report.status,
        used: report.used,
        stdout: text("stdout")?,
        stderr: text("stderr")?,
    })
}
