//! One run of a compiler, and the report if it fails.

use super::diagnostics::first_errors;
use super::excerpt::printable;
use super::process::{self, Attempt, Leftovers, MB, PATIENT};
use super::solution::{not_started, words_of};
use std::ffi::OsString;

/// A linker that fills the disk deletes its output, and leaves the disk short of full. Rust's
/// output has about 4 MB.
const MORE_THAN_A_BUILD: usize = 16 * MB as usize;

const ANOTHER_WAY: &str = "For another compiler or edition, build it yourself and give the \
    executable. For C++, CXX and CXXFLAGS will also do.";

/// MSYS2's g++ fails in silence if it finds another compiler's DLLs before its own.
const OWN_FOLDER_FIRST: &str =
    "On Windows, the usual cure is to put the compiler's own folder first on PATH.";

pub struct Build {
    /// The compiler and its flags, as they would be typed.
    pub line: String,
    /// What followed that line, and is not shown.
    arguments: Vec<OsString>,
    /// The exit status in words, unless that was success.
    pub failure: Option<String>,
    /// Its stderr, and then its stdout.
    pub said: String,
    /// The compiler hung or flooded, and is to be asked nothing more.
    pub was_stopped: bool,
}

impl Build {
    pub fn run(line: &str, arguments: &[OsString]) -> Result<Build, String> {
        let command = [&words_of(line)?, arguments].concat();
        let (run, files) = match process::run(&command, &[], &PATIENT, Leftovers::Spared)? {
            Attempt::Ran(ran) => ran,
            Attempt::NotStarted(reason) => {
                return Err(not_started("compiler", &command, &reason, ANOTHER_WAY));
            }
        };
        if run.failure.is_some() {
            files.check_room_for(MORE_THAN_A_BUILD)?;
        }
        let mut said = run.stderr;
        if !said.is_empty() && !said.ends_with('\n') && !run.stdout.is_empty() {
            said.push('\n');
        }
        Ok(Build {
            line: line.into(),
            arguments: arguments.into(),
            failure: run.failure,
            said: said + &run.stdout,
            was_stopped: run.used.excess_over(&PATIENT).is_some(),
        })
    }

    /// An error is the whole report of a failure. `no_warnings` is this compiler's flag for that.
    pub fn check(&self, title: &str, no_warnings: &str) -> Result<(), String> {
        let Some(status) = &self.failure else {
            return Ok(());
        };
        let errors = if self.was_stopped {
            first_errors(&self.said, &self.said)
        } else if self.said.is_empty() {
            let compiler = printable(&words_of(&self.line)?[0].to_string_lossy(), usize::MAX);
            return Err(format!(
                "the compiler {compiler} failed ({status}) and printed nothing, so there is no \
                 verdict\n{OWN_FOLDER_FIRST}"
            ));
        } else {
            self.errors_without_warnings(no_warnings)?
        };
        Err(format!(
            "compile error in {title} ({status}):{errors}\n{ANOTHER_WAY}"
        ))
    }

    /// Warnings may bury the errors. But if it builds without them, they were the errors. The flag
    /// silences some errors too, so it is the first build's text that is kept.
    fn errors_without_warnings(&self, flag: &str) -> Result<String, String> {
        let again = Build::run(&self.line, &[&self.arguments[..], &[flag.into()]].concat())?;
        let shows_errors = again.failure.is_some() && !again.said.is_empty();
        let shown = if shows_errors { &again } else { self };
        Ok(first_errors(&shown.said, &self.said))
    }
}
