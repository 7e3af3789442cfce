//! One run of any compiler: what it is given, and the report if it fails.

use super::command::{not_started, words_of};
use super::diagnostics::first_errors;
use super::excerpt::printable;
use super::folders::{self, Scratch};
use super::process::{self, Attempt, Leftovers, MB, MEMORY_LIMIT, PATIENT};
use std::env::consts::{EXE_SUFFIX, OS};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A linker that fills the disk deletes its output, and leaves the disk short of full. Rust's
/// output has about 4 MB.
const MORE_THAN_A_BUILD: usize = 16 * MB as usize;

/// MSYS2's g++ fails in silence if it finds another compiler's DLLs before its own.
const OWN_FOLDER_FIRST: &str =
    "On Windows, the usual cure is to put the compiler's own folder first on PATH.";

/// Where the system will not raise the stack to a judge's, the linker is asked to. This is the flag
/// for that, as g++ and clang take it.
pub fn stack_flag() -> Option<String> {
    match OS {
        "windows" => Some(format!("-Wl,--stack={MEMORY_LIMIT}")),
        "macos" => Some(format!("-Wl,-stack_size,{MEMORY_LIMIT:#x}")),
        _ => None,
    }
}

/// A path from the project's root, as MinGW's linker cannot open one that is not ASCII, and the
/// root's own may not be. A `./` keeps it from being an option or a response file. The root is a
/// bare `.`, as MinGW's g++ finds nothing in `.\`.
pub fn argument(path: &Path) -> OsString {
    let path = folders::from_root(path);
    match path.to_string_lossy().chars().next() {
        None => ".".into(),
        Some('-' | '@') => Path::new(".").join(path).into(),
        Some(_) => path.into(),
    }
}

pub fn executable(folder: &Scratch) -> PathBuf {
    folder.0.join(format!("solution{EXE_SUFFIX}"))
}

/// The end of any compiler's command.
pub fn source_and_output(source: &Path, folder: &Scratch) -> Vec<OsString> {
    vec![argument(source), "-o".into(), argument(&executable(folder))]
}

/// What holds for all of one language's compilers.
pub struct Toolchain {
    /// The flag that silences warnings.
    pub no_warnings: &'static str,
    /// How to build in another way. It follows every typo too, so it promises no cure.
    pub advice: &'static str,
}

pub struct Build {
    toolchain: &'static Toolchain,
    /// The compiler and its flags, as they would be typed.
    pub line: String,
    /// What followed that line, and is not shown.
    arguments: Vec<OsString>,
    /// The exit status in words, unless that was success.
    pub failure: Option<String>,
    /// Its stderr, and then its stdout.
    pub said: String,
    /// The compiler hung or flooded, and would do so again.
    pub was_stopped: bool,
}

impl Build {
    pub fn run(
        toolchain: &'static Toolchain,
        line: &str,
        arguments: &[OsString],
    ) -> Result<Build, String> {
        let command = [&words_of(line)?, arguments].concat();
        let (run, files) = match process::run(&command, &[], &PATIENT, Leftovers::Spared)? {
            Attempt::Ran(ran) => ran,
            Attempt::NotStarted(reason) => {
                return Err(not_started("compiler", &command, &reason, toolchain.advice));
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
            toolchain,
            line: line.into(),
            arguments: arguments.into(),
            failure: run.failure,
            said: said + &run.stdout,
            was_stopped: run.used.excess_over(&PATIENT).is_some(),
        })
    }

    /// An error is the whole report of a failure.
    pub fn check(&self, title: &str) -> Result<(), String> {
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
            self.errors_without_warnings()?
        };
        Err(format!(
            "compile error in {title} ({status}):{errors}\n{}",
            self.toolchain.advice
        ))
    }

    /// Warnings may bury the errors. But if it builds without them, they were the errors. The flag
    /// silences some errors too, so it is the first build's text that is kept.
    fn errors_without_warnings(&self) -> Result<String, String> {
        let arguments = [&self.arguments[..], &[self.toolchain.no_warnings.into()]].concat();
        let again = Build::run(self.toolchain, &self.line, &arguments)?;
        let shows_errors = again.failure.is_some() && !again.said.is_empty();
        let shown = if shows_errors { &again } else { self };
        Ok(first_errors(&shown.said, &self.said))
    }
}
