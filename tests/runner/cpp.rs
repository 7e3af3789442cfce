//! How C++ is built: with which flags, which standard, and which headers.

use super::command::words_of;
use super::compiler::{argument, executable, source_and_output, stack_flag, Build, Toolchain};
use super::folders::Scratch;
use super::process::disk_error;
use crate::problem::plain;
use std::ffi::OsString;
use std::path::Path;
use std::{env, fs, io};

const CPP: Toolchain = Toolchain {
    no_warnings: "-w",
    advice: "For another compiler, set CXX. \
        For another standard, set CXXFLAGS, as in `CXXFLAGS=-std=gnu++14`.",
};

/// A g++ older than 8 refuses the first. MinGW's 8.1 takes all three, but can build its own
/// `<bits/stdc++.h>` only with the last.
const STANDARDS: [&str; 3] = [" -std=gnu++2a", " -std=gnu++17", " -std=gnu++14"];

/// If the build fails, our standard may be to blame. The compiler is then asked for the newest with
/// which it takes `<bits/stdc++.h>`, and if that is an older one, the source is built again.
/// Of two failures, the first is reported if our standard was not to blame after all.
pub fn build(source: &Path, folder: &Scratch) -> Result<Build, String> {
    let lines = lines_for(source)?;
    let arguments = source_arguments(source, folder).map_err(disk_error)?;
    let first = Build::run(&CPP, &lines[0], &arguments)?;
    let has_a_choice = lines.len() > 1;
    if first.failure.is_none() || first.was_stopped || !has_a_choice {
        return Ok(first);
    }
    let older = match first_to_take_the_header(lines, folder)? {
        Some(line) if line != first.line => Build::run(&CPP, &line, &arguments)?,
        _ => return Ok(first),
    };
    let fails_too = older.failure.is_some() && !older.was_stopped;
    if fails_too && does_without_the_header(&first.line, source)? {
        return Ok(first);
    }
    Ok(older)
}

/// A probe that has to be stopped ends the search.
fn first_to_take_the_header(
    lines: Vec<String>,
    folder: &Scratch,
) -> Result<Option<String>, String> {
    let arguments = probe_arguments(folder).map_err(disk_error)?;
    for line in lines {
        let probe = Build::run(&CPP, &line, &arguments)?;
        if probe.was_stopped {
            break;
        }
        if probe.failure.is_none() {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

/// The compiler takes the line, and lists the source's headers without `<bits/stdc++.h>`. The list
/// is its output file, which g++ leaves empty if a flag such as `-MD` sends the list elsewhere.
fn does_without_the_header(line: &str, source: &Path) -> Result<bool, String> {
    // A new folder, so that nothing left by a build is taken for the list.
    let folder = Scratch::create().map_err(disk_error)?;
    let arguments = source_arguments(source, &folder).map_err(disk_error)?;
    let flags = vec!["-M".into(), "-w".into()];
    let listing = Build::run(&CPP, line, &[flags, arguments].concat())?;
    let list = fs::read(executable(&folder)).unwrap_or_default();
    let is_listed = listing.failure.is_none() && !list.is_empty();
    // Windows finds a header in any letter case, and g++ lists it as it was typed.
    let names = String::from_utf8_lossy(&list).to_ascii_lowercase();
    Ok(is_listed && !names.contains("stdc++.h"))
}

/// A line for each standard that we may choose, newest first. As with make, `CXX` replaces the
/// compiler and `CXXFLAGS` has the last word. A standard of C++ there replaces ours, which an old
/// g++ would refuse even so. One of C is ignored by g++.
fn lines_for(source: &Path) -> Result<Vec<String>, String> {
    let given = |name| env::var_os(name).unwrap_or_default();
    let [cxx, flags] = ["CXX", "CXXFLAGS"].map(|name| given(name).to_string_lossy().into_owned());
    let cxx = if cxx.trim().is_empty() { "g++" } else { &cxx };
    let stack = stack_flag().map_or(String::new(), |flag| format!(" {flag}"));
    // Without `-static`, Windows loads the first libstdc++ on PATH, which in Git Bash is another
    // compiler's. Linux's sanitizers do not work with `-static`, and macOS cannot link with it.
    let linkage = if cfg!(windows) { " -static" } else { "" };
    // `__FILE__` is a path from the root. With `-I`, its files would hide the standard headers.
    let root = if includes_itself(source) {
        " -iquote ."
    } else {
        ""
    };
    let line_with = |standard: &str| {
        let line = format!("{cxx} -O2{standard} -DONLINE_JUDGE{stack}{linkage} {flags}");
        format!("{}{root}", line.trim())
    };
    if words_of(&flags)?.iter().any(is_a_standard) {
        return Ok(vec![line_with("")]);
    }
    Ok(STANDARDS.map(line_with).into())
}

fn is_a_standard(flag: &OsString) -> bool {
    let flag = flag.to_string_lossy();
    matches!(flag.split_once('='), Some(("-std" | "--std", name)) if name.contains("++"))
}

/// By `__FILE__` or `__BASE_FILE__`. If it cannot be read, the compiler will say why.
fn includes_itself(source: &Path) -> bool {
    let text = plain::text_of(&fs::read(source).unwrap_or_default());
    let mut lines = text.split(['\n', '\r']);
    lines.any(|line| line.contains("include") && line.contains("_FILE__"))
}

/// g++ and clang pass a source's bare name, or its stem, on to a second program, where no `./` can
/// keep `@NAME` from standing for the root's file NAME. If there is such a file, a copy is built,
/// and is shown the headers beside the original.
fn source_arguments(source: &Path, folder: &Scratch) -> io::Result<Vec<OsString>> {
    let name = source.file_name().unwrap().to_string_lossy();
    let stem = source.file_stem().unwrap().to_string_lossy();
    let mut response_files = [&name, &stem]
        .into_iter()
        .filter_map(|it| it.strip_prefix('@'));
    if !response_files.any(|file| Path::new(file).exists()) {
        return Ok(source_and_output(source, folder));
    }
    let copy = folder.0.join(format!("copy-of-{name}"));
    fs::write(&copy, fs::read(source)?)?;
    let beside = vec!["-iquote".into(), argument(source.parent().unwrap())];
    Ok([beside, source_and_output(&copy, folder)].concat())
}

/// The header alone is not linked. Without `-w`, clang would warn of any flag for the linker, and
/// fail under `-Werror`.
fn probe_arguments(folder: &Scratch) -> io::Result<Vec<OsString>> {
    let probe = folder.0.join("probe.cpp");
    fs::write(&probe, "#include <bits/stdc++.h>\n")?;
    let flags = vec!["-fsyntax-only".into(), "-w".into()];
    Ok([flags, source_and_output(&probe, folder)].concat())
}
