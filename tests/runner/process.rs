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
use std::ffi::OsString;
use std::time::Duration;
use std::{fs, io};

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
    cpu: Duration::from_secs(u32::MAX as u64),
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

pub struct Run {
    /// Its exit status in words, unless that was success.
    pub failure: Option<String>,
    pub used: Resources,
    pub stdout: String,
    pub stderr: String,
}

/// Runs a program with its arguments, and stops it once it goes over a limit. An error means that
/// it could not be started.
pub fn run(command: &[OsString], input: &[u8], limits: &Resources) -> io::Result<Run> {
    let Scratch(folder) = &Scratch::create();
    fs::write(folder.join("stdin"), input)?;
    let (used, failure) = warden::call(command, folder, limits)?;
    let text =
        |name| fs::read(folder.join(name)).map(|bytes| String::from_utf8_lossy(&bytes).into());
    Ok(Run {
        failure,
        used,
        stdout: text("stdout")?,
        stderr: text("stderr")?,
    })
}
