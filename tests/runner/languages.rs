//! A C++, Rust or Python file, made into a program.

use super::compiler::Build;
use super::diagnostics::first_warnings;
use super::excerpt::printable;
use super::folders::{self, Scratch};
use super::process::{self, disk_error, Attempt, Leftovers, MEMORY_LIMIT, PATIENT};
use super::solution::{words_of, Solution};
use super::watch::Watch;
use crate::problem::plain;
use std::env::consts::{EXE_SUFFIX, OS};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const RUSTC: &str = "rustc -O --edition 2021 --crate-name solution --cfg ONLINE_JUDGE";

pub enum Language {
    Cpp,
    Rust,
}

/// Where the system will not raise the stack to a judge's, the linker is asked to. This is the flag
/// for that, as g++ and clang take it.
pub fn stack_flag() -> Option<String> {
    match OS {
        "windows" => Some(format!("-Wl,--stack={MEMORY_LIMIT}")),
        "macos" => Some(format!("-Wl,-stack_size,{MEMORY_LIMIT:#x}")),
        _ => None,
    }
}

fn rust_compiler() -> String {
    match stack_flag() {
        _ if cfg!(target_env = "msvc") => format!("{RUSTC} -C link-arg=/STACK:{MEMORY_LIMIT}"),
        Some(flag) => format!("{RUSTC} -C link-arg={flag}"),
        None => RUSTC.into(),
    }
}

/// As with make, `CXX` replaces the compiler and `CXXFLAGS` has the last word. A standard of C++
/// there replaces ours, which a g++ older than 8 would refuse even so. One of C is ignored by g++.
fn cpp_compiler(source: &Path) -> Result<String, String> {
    let given = |name| env::var_os(name).unwrap_or_default();
    let [cxx, flags] = ["CXX", "CXXFLAGS"].map(|name| given(name).to_string_lossy().into_owned());
    let cxx = if cxx.trim().is_empty() { "g++" } else { &cxx };
    let is_a_standard = |flag: &OsString| {
        let flag = flag.to_string_lossy();
        matches!(flag.split_once('='), Some(("-std" | "--std", name)) if name.contains("++"))
    };
    let has_a_standard = words_of(&flags)?.iter().any(is_a_standard);
    let standard = if has_a_standard { "" } else { " -std=gnu++2a" };
    let stack = stack_flag().map_or(String::new(), |flag| format!(" {flag}"));
    // Without `-static`, Windows loads the first libstdc++ on PATH, which in Git Bash is another
    // compiler's. Linux's sanitizers do not work with `-static`, and macOS cannot link with it.
    let linkage = if cfg!(windows) { " -static" } else { "" };
    let command = format!("{cxx} -O2{standard} -DONLINE_JUDGE{stack}{linkage} {flags}");
    // `__FILE__` is a path from the root. With `-I`, its files would hide the standard headers.
    let root = if includes_itself(source) {
        " -iquote ."
    } else {
        ""
    };
    Ok(format!("{}{root}", command.trim()))
}

/// By `__FILE__` or `__BASE_FILE__`. If it cannot be read, the compiler will say why.
fn includes_itself(source: &Path) -> bool {
    let text = plain::text_of(&fs::read(source).unwrap_or_default());
    let mut lines = text.split(['\n', '\r']);
    lines.any(|line| line.contains("include") && line.contains("_FILE__"))
}

/// A path from the project's root, as MinGW's linker cannot open one that is not ASCII, and the
/// root's own may not be. A `./` keeps it from being empty, an option, or a response file.
fn argument(path: &Path) -> OsString {
    let path = folders::from_root(path);
    match path.to_string_lossy().chars().next() {
        None | Some('-' | '@') => Path::new(".").join(path).into(),
        Some(_) => path.into(),
    }
}

fn executable(folder: &Scratch) -> PathBuf {
    folder.0.join(format!("solution{EXE_SUFFIX}"))
}

/// The end of any compiler's command.
fn source_and_output(source: &Path, folder: &Scratch) -> Vec<OsString> {
    vec![argument(source), "-o".into(), argument(&executable(folder))]
}

/// A source named `@NAME` is built from a copy, which is shown the headers beside the original.
/// g++ and clang pass the bare name on to a second program, where no `./` can guard it.
fn cpp_arguments(source: &Path, folder: &Scratch) -> io::Result<Vec<OsString>> {
    let name = source.file_name().unwrap().to_string_lossy();
    if !name.starts_with('@') {
        return Ok(source_and_output(source, folder));
    }
    let copy = folder.0.join(format!("copy-of-{name}"));
    fs::write(&copy, fs::read(source)?)?;
    let beside = vec!["-iquote".into(), argument(source.parent().unwrap())];
    Ok([beside, source_and_output(&copy, folder)].concat())
}

fn build_cpp(source: &Path, folder: &Scratch) -> Result<Build, String> {
    let arguments = cpp_arguments(source, folder).map_err(disk_error)?;
    Build::run(&cpp_compiler(source)?, &arguments)
}

fn build_rust(source: &Path, folder: &Scratch) -> Result<Build, String> {
    Build::run(&rust_compiler(), &source_and_output(source, folder))
}

pub fn build(source: &Path, language: Language) -> Result<Solution, String> {
    let folder = Scratch::create().map_err(disk_error)?;
    let (build, no_warnings) = match language {
        Language::Cpp => (build_cpp(source, &folder)?, "-w"),
        Language::Rust => (build_rust(source, &folder)?, "-Awarnings"),
    };
    let (name, line) = (folders::whole(source), printable(&build.line, usize::MAX));
    let title = format!("{name}, built by {line}");
    build.check(&title, no_warnings)?;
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
