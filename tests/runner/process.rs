//! The one way to run a program: from a file to files, measured, under limits, and with nothing
//! of a solution left running. A `warden` does the work, with what help the `system` can give.
//!
//! `system` is one of three back ends, and each provides the same:
//!
//! - `MEASURES`: whether it knows CPU time and memory. If not, both are given as zero.
//! - `shortcomings`: a note on each thing that it cannot do as a judge would.
//! - `smaller_stack`: the note for a program not linked with a judge's stack, if it will get less.
//! - `shield_from_ctrl_c`: lets a warden outlive Ctrl-C, where it can and has to.
//! - `stay_on_one_core`: keeps this process and all that it starts where it is, or returns false.
//! - `Pen`: a warden's hold on one program and its descendants. Its methods come in this order:
//!   1. `around`, before the program starts, and `admit`, as soon as it has.
//!   2. While it runs, `usage_so_far` of them all, and `kill` for them all, any number of times.
//!   3. Once it has been waited for, either `finish`, which ends all that it left and gives the CPU
//!      time and peak memory of the whole run; or `release`, which lets all that live on.

#[cfg_attr(
    all(
        any(target_os = "linux", target_os = "macos"),
        target_pointer_width = "64"
    ),
    path = "process/unix.rs"
)]
#[cfg_attr(windows, path = "process/windows.rs")]
#[cfg_attr(
    not(any(
        windows,
        all(
            any(target_os = "linux", target_os = "macos"),
            target_pointer_width = "64"
        )
    )),
    path = "process/elsewhere.rs"
)]
pub mod system;
pub mod warden;

use super::folders::{self, Scratch};
use std::ffi::OsString;
use std::time::Duration;
use std::{fs, io};
use warden::Exit;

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
    /// The system's error code, if it would not give the peak of a process that had ended.
    pub memory_error: Option<i32>,
}

/// Limits that tell a hang or a flood from a slow, busy machine, and no more.
pub const PATIENT: Resources = Resources {
    clock: Duration::from_secs(120),
    cpu: Duration::from_secs(u32::MAX as u64),
    memory_bytes: u64::MAX,
    output_bytes: 256 * MB,
    memory_error: None,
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
            memory_error: self.memory_error.or(other.memory_error),
        }
    }
}

/// What becomes of the processes that a program leaves, if it ends by itself.
pub enum Leftovers {
    Killed,
    /// For a compiler, which may start a server that other builds share. Microsoft's linker does,
    /// and to kill its mspdbsrv.exe fails them all.
    Spared,
}

/// What came of trying to run a program.
pub enum Attempt<T = (Run, Files)> {
    Ran(T),
    /// With the system's reason.
    NotStarted(String),
}

pub struct Run {
    /// Its exit status in words, unless that was success.
    pub failure: Option<String>,
    pub used: Resources,
    pub stdout: String,
    pub stderr: String,
}

/// All that a run wrote, which may be 256 MB. It is on the disk until this is dropped.
pub struct Files(Scratch);

impl Files {
    /// Few programs check their writes, so one that met a full disk looks like a wrong one.
    pub fn check_room_for(&self, bytes: usize) -> Result<(), String> {
        let Files(Scratch(folder)) = self;
        fs::write(folder.join("room"), vec![b'?'; bytes]).map_err(disk_error)
    }
}

/// Runs a program with its arguments, and stops it once it goes over a limit. An error is the
/// judge's own, and says nothing about the program.
pub fn run(
    command: &[OsString],
    input: &[u8],
    limits: &Resources,
    leftovers: Leftovers,
) -> Result<Attempt, String> {
    /// Less may be stored with a file's name, even on a full disk.
    const DISK_BLOCK: usize = 4096;
    let folder = Scratch::create().map_err(disk_error)?;
    fs::write(folder.0.join("stdin"), input).map_err(disk_error)?;
    let Exit { used, failure } = match warden::call(command, &folder.0, limits, leftovers)? {
        Attempt::Ran(exit) => exit,
        Attempt::NotStarted(reason) => return Ok(Attempt::NotStarted(reason)),
    };
    let text = |name| match fs::read(folder.0.join(name)) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into()),
        Err(error) => Err(disk_error(error)),
    };
    let run = Run {
        failure,
        used,
        stdout: text("stdout")?,
        stderr: text("stderr")?,
    };
    let files = Files(folder);
    files.check_room_for(DISK_BLOCK)?;
    Ok(Attempt::Ran((run, files)))
}

pub fn disk_error(error: io::Error) -> String {
    let tmp = folders::whole(&folders::tmp());
    no_verdict(&format!("using {tmp}"), error)
}

/// For a step that the judge itself could not take.
fn no_verdict(step: &str, error: io::Error) -> String {
    format!("{step} failed, so there is no verdict: {error}")
}
