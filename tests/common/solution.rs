//! What `SOLUTION` names, made ready to run.

use super::excerpt::printable;
use super::folders::{self, Scratch};
use super::process::{self, PATIENT};
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

pub struct Solution {
    /// What it is, and how it was built or is run.
    pub title: String,
    pub command: Command,
    /// Holds the executable, if one was built.
    _folder: Option<Scratch>,
}

/// How a source file is made into a program.
enum Language {
    Cpp,
    Rust,
    Python,
}

impl Solution {
    pub fn new(title: impl Into<String>, command: Command) -> Solution {
        Solution {
            title: title.into(),
            command,
            _folder: None,
        }
    }

    pub fn ours() -> Solution {
        Solution::new("sandpile", Command::new(folders::sandpile_binary()))
    }

    /// `SOLUTION` is read as an executable's path, or else a source file's, or else a command.
    pub fn from_env() -> Result<Option<Solution>, String> {
        let Some(value) = env::var_os("SOLUTION") else {
            return Ok(None);
        };
        let (name, path) = (value.to_string_lossy(), folders::root().join(&value));
        let mut suffixed = path.clone().into_os_string();
        suffixed.push(EXE_SUFFIX);
        Ok(Some(match language_of(&path) {
            Some(language) if path.is_file() && !runs_by_itself(&path) => {
                prepare(language, &name, folders::from_root(&path))?
            }
            _ if path.is_file() || Path::new(&suffixed).is_file() => {
                Solution::new(format!("the executable {name}"), Command::new(&path))
            }
            _ => Solution::new(format!("the command {name}"), parse_command(&name)?),
        }))
    }
}

fn language_of(path: &Path) -> Option<Language> {
    match &*path.extension()?.to_str()?.to_ascii_lowercase() {
        "cpp" | "cc" | "cxx" => Some(Language::Cpp),
        "rs" => Some(Language::Rust),
        "py" => Some(Language::Python),
        _ => None,
    }
}

/// The permission alone proves nothing, as some file systems give it to every file.
fn runs_by_itself(path: &Path) -> bool {
    #[cfg(unix)]
    let is_executable = fs::metadata(path).is_ok_and(|file| {
        std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o111 != 0
    });
    #[cfg(not(unix))]
    let is_executable = false;
    let bytes = fs::read(path).unwrap_or_default();
    let is_script = bytes.starts_with(b"#!") && !bytes.starts_with(b"#![");
    is_executable && (is_script || bytes.contains(&0))
}

fn prepare(language: Language, name: &str, source: &Path) -> Result<Solution, String> {
    match language {
        Language::Cpp => build("g++ -O2 -std=gnu++2a -DONLINE_JUDGE", name, source),
        Language::Rust => build(
            "rustc -O --edition 2021 --crate-name solution",
            name,
            source,
        ),
        Language::Python => {
            let python = find_python().ok_or("cannot find python3 or python")?;
            let title = format!("{name}, run by {}", python.to_string_lossy());
            let mut command = Command::new(python);
            command.arg(source);
            Ok(Solution::new(title, command))
        }
    }
}

fn build(compiler: &str, name: &str, source: &Path) -> Result<Solution, String> {
    let folder = Scratch::create();
    let executable = folder.0.join(format!("solution{EXE_SUFFIX}"));
    let mut command = parse_command(compiler)?;
    command.arg(source).arg("-o").arg(&executable);
    let run = process::run(&command, None, &PATIENT);
    let run = run.map_err(|error| format!("cannot build {name} with {compiler}: {error}"))?;
    if run.code != Some(0) {
        let said: Vec<String> = run
            .stderr
            .lines()
            .map(|line| printable(line, 300))
            .collect();
        let (status, said) = (run.status, said.join("\n"));
        return Err(format!(
            "compile error in {name} ({compiler}, {status}):\n{said}"
        ));
    }
    Ok(Solution {
        title: format!("{name}, built by {compiler}"),
        command: Command::new(executable),
        _folder: Some(folder),
    })
}

/// The interpreter itself. A version manager's stand-in would add its own time to every run.
fn find_python() -> Option<OsString> {
    ["python3", "python"].into_iter().find_map(|name| {
        let mut command = Command::new(name);
        command.args(["-c", "import sys; print(sys.executable)"]);
        let run = process::run(&command, None, &PATIENT).ok()?;
        let path = Path::new(run.stdout.trim());
        (run.code == Some(0)).then(|| {
            if path.is_file() {
                path.into()
            } else {
                name.into()
            }
        })
    })
}

/// Splits at spaces, but not inside quotes of either kind. No shell takes part.
fn parse_command(text: &str) -> Result<Command, String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for c in text.chars() {
        match quote {
            None if c.is_whitespace() => words.extend(word.take()),
            None if c == '"' || c == '\'' => {
                quote = Some(c);
                word.get_or_insert_with(String::new);
            }
            Some(open) if c == open => quote = None,
            _ => word.get_or_insert_with(String::new).push(c),
        }
    }
    words.extend(word);
    match words.split_first() {
        _ if quote.is_some() => Err(format!(
            "SOLUTION is no file, and leaves a quote open: {text}"
        )),
        None => Err("SOLUTION is empty; give it a path or a command, or unset it".to_string()),
        Some((program, arguments)) => {
            let mut command = Command::new(program);
            command.args(arguments);
            Ok(command)
        }
    }
}
