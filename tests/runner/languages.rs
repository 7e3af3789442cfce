//! A C++, Rust or Python file, made into a program.

use super::compiler::{argument, executable, source_and_output, stack_flag, Build, Toolchain};
use super::cpp;
use super::diagnostics::first_warnings;
use super::excerpt::printable;
use super::folders::{self, Scratch};
use super::process::{self, disk_error, Attempt, Leftovers, MEMORY_LIMIT, PATIENT};
use super::solution::Solution;
use super::watch::Watch;
use std::ffi::OsString;
use std::path::Path;

const RUSTC: &str = "rustc -O --edition 2021 --crate-name solution --cfg ONLINE_JUDGE";
const RUST: Toolchain = Toolchain {
    no_warnings: "-Awarnings",
    advice: "For another compiler or edition, build it yourself and give the executable.",
};

pub enum Language {
    Cpp,
    Rust,
}

fn build_rust(source: &Path, folder: &Scratch) -> Result<Build, String> {
    let line = match stack_flag() {
        _ if cfg!(target_env = "msvc") => format!("{RUSTC} -C link-arg=/STACK:{MEMORY_LIMIT}"),
        Some(flag) => format!("{RUSTC} -C link-arg={flag}"),
        None => RUSTC.into(),
    };
    Build::run(&RUST, &line, &source_and_output(source, folder))
}

pub fn build(source: &Path, language: Language) -> Result<Solution, String> {
    let folder = Scratch::create().map_err(disk_error)?;
    let build = match language {
        Language::Cpp => cpp::build(source, &folder)?,
        Language::Rust => build_rust(source, &folder)?,
    };
    let (name, line) = (folders::whole(source), printable(&build.line, usize::MAX));
    let title = format!("{name}, built by {line}");
    build.check(&title)?;
    let command = vec![executable(&folder).into()];
    Ok(Solution {
        warnings: first_warnings(&build.said),
        folder: Some(folder),
        ..Solution::new(title, command)
    })
}

pub fn interpret(source: &Path) -> Result<Solution, String> {
    let python = python()?;
    let [name, runner] = [source, python.as_ref()].map(folders::whole);
    let title = format!("{name}, run by {runner}");
    let command = vec![python.into(), argument(source)];
    Ok(Solution {
        watch: Watch::over(&[source.into()]),
        ..Solution::new(title, command)
    })
}

/// The interpreter itself. A version manager's stand-in would add its own time to every run.
fn python() -> Result<String, String> {
    for name in ["python3", "python"] {
        let command = [name, "-c", "import sys; print(sys.executable)"].map(OsString::from);
        match process::run(&command, &[], &PATIENT, Leftovers::Killed)? {
            Attempt::Ran((run, _)) if run.failure.is_none() => {
                let path = Some(run.stdout.trim()).filter(|path| Path::new(path).is_file());
                return Ok(path.unwrap_or(name).into());
            }
            _ => {}
        }
    }
    Err("cannot find python3 or python".into())
}
