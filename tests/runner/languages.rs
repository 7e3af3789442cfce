//! A C++, Rust or Python file, made into a program.

use super::diagnostics::{first_errors, first_warnings};
use super::excerpt::printable;
use super::folders::{self, Scratch};
use super::process::{self, PATIENT};
use super::solution::{words_of, Solution};
use super::watch::Watch;
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::Path;

pub const RUSTC: &str = "rustc -O --edition 2021 --crate-name solution --cfg ONLINE_JUDGE";

const ANOTHER_WAY: &str = "For another compiler or edition, build it yourself and give the \
    executable. For C++, CXX and CXXFLAGS will also do.";

/// As with make, `CXX` replaces the compiler and `CXXFLAGS` has the last word. A standard there
/// replaces ours, which a g++ older than 8 would refuse even so.
pub fn cpp_compiler() -> Result<String, String> {
    let given = |name| env::var_os(name).unwrap_or_default();
    let [cxx, flags] = ["CXX", "CXXFLAGS"].map(|name| given(name).to_string_lossy().into_owned());
    let cxx = if cxx.trim().is_empty() { "g++" } else { &cxx };
    let is_a_standard = |flag: &OsString| {
        let flag = flag.to_string_lossy();
        flag.starts_with("-std=") || flag.starts_with("--std=")
    };
    let has_a_standard = words_of(&flags)?.iter().any(is_a_standard);
    let standard = if has_a_standard { "" } else { " -std=gnu++2a" };
    let command = format!("{cxx} -O2{standard} -DONLINE_JUDGE {flags}");
    Ok(command.trim().to_string())
}

/// `no_warnings` is the flag that makes this compiler keep them to itself.
pub fn build(source: &Path, compiler: &str, no_warnings: &str) -> Result<Solution, String> {
    let folder = Scratch::create();
    let executable = folder.0.join(format!("solution{EXE_SUFFIX}"));
    let mut command = words_of(compiler)?;
    command.extend([folders::from_root(source), "-o".as_ref(), &executable].map(OsString::from));

    let (name, compiler) = (folders::whole(source), printable(compiler, usize::MAX));
    let title = format!("{name}, built by {compiler}");
    let run = process::run(&command, &[], &PATIENT).map_err(|error| {
        let program = printable(&command[0].to_string_lossy(), usize::MAX);
        format!("the compiler {program} could not be started: {error}\n{ANOTHER_WAY}")
    })?;
    if let Some(status) = run.failure {
        // Warnings may bury the errors. But if it builds without them, they were the errors.
        // The flag silences some errors too, so it is the first build's text that is kept.
        command.push(no_warnings.into());
        let errors = match process::run(&command, &[], &PATIENT) {
            Ok(again) if again.failure.is_some() => first_errors(&again.stderr, &run.stderr),
            _ => first_errors(&run.stderr, &run.stderr),
        };
        return Err(format!(
            "compile error in {title} ({status}):{errors}\n{ANOTHER_WAY}"
        ));
    }
    Ok(Solution {
        warnings: first_warnings(&run.stderr),
        folder: Some(folder),
        ..Solution::new(title, vec![executable.into()])
    })
}

/// Runs the interpreter itself. A version manager's stand-in would add its own time to every run.
pub fn interpret(source: &Path) -> Result<Solution, String> {
    let python = ["python3", "python"].into_iter().find_map(|name| {
        let command = [name, "-c", "import sys; print(sys.executable)"].map(OsString::from);
        let run = process::run(&command, &[], &PATIENT).ok()?;
        let path = Some(run.stdout.trim()).filter(|path| Path::new(path).is_file());
        run.failure.is_none().then(|| path.unwrap_or(name).into())
    });
    let python: String = python.ok_or("cannot find python3 or python")?;
    let [name, runner] = [source, python.as_ref()].map(folders::whole);
    let title = format!("{name}, run by {runner}");
    let command = vec![python.into(), folders::from_root(source).into()];
    Ok(Solution {
        watch: Watch::over(&[source.into()]),
        ..Solution::new(title, command)
    })
}
