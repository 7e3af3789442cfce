//! What `SOLUTION` names, made ready to run.

use super::excerpt::printable;
use super::folders::{self, Scratch};
use super::process::{self, Resources, Run, PATIENT};
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::Path;

pub struct Solution {
    /// What it is, and how it was built or is run.
    pub title: String,
    /// A program and its arguments.
    command: Vec<OsString>,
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
    pub fn new(title: impl Into<String>, command: Vec<OsString>) -> Solution {
        Solution {
            title: title.into(),
            command,
            _folder: None,
        }
    }

    pub fn ours() -> Solution {
        Solution::new("sandpile", vec![folders::sandpile_binary().into()])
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
                Solution::new(format!("the executable {name}"), vec![path.into()])
            }
            _ => Solution::new(format!("the command {name}"), parse_command(&name)?),
        }))
    }

    pub fn run(&self, input: &[u8], limits: &Resources) -> Result<Run, String> {
        process::run(&self.command, input, limits).map_err(|error| {
            let forms = "an executable, a .cpp, .rs or .py file, or a command";
            format!(
                "cannot run {}: {error}\nSOLUTION may be {forms}.",
                self.title
            )
        })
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
            Ok(Solution::new(title, vec![python, source.into()]))
        }
    }
}

fn build(compiler: &str, name: &str, source: &Path) -> Result<Solution, String> {
    let folder = Scratch::create();
    let executable = folder.0.join(format!("solution{EXE_SUFFIX}"));
    let mut command = parse_command(compiler)?;
    command.extend([source.into(), "-o".into(), executable.clone().into()]);
    let run = process::run(&command, &[], &PATIENT);
    let run = run.map_err(|error| format!("cannot build {name} with {compiler}: {error}"))?;
    if let Some(status) = run.failure {
        let said: Vec<String> = run
            .stderr
            .lines()
            .map(|line| printable(line, 300))
            .collect();
        let said = said.join("\n");
        return Err(format!(
            "compile error in {name} ({compiler}, {status}):\n{said}"
        ));
    }
    Ok(Solution {
        title: format!("{name}, built by {compiler}"),
        command: vec![executable.into()],
        _folder: Some(folder),
    })
}

/// The interpreter itself. A version manager's stand-in would add its own time to every run.
fn find_python() -> Option<OsString> {
    ["python3", "python"].into_iter().find_map(|name| {
        let command = [name, "-c", "import sys; print(sys.executable)"].map(OsString::from);
        let run = process::run(&command, &[], &PATIENT).ok()?;
        let path = Some(run.stdout.trim()).filter(|path| Path::new(path).is_file());
        run.failure.is_none().then(|| path.unwrap_or(name).into())
    })
}

/// Splits at spaces, but not inside quotes of either kind. No shell takes part.
fn parse_command(text: &str) -> Result<Vec<OsString>, String> {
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
    match quote {
        Some(_) => Err(format!(
            "SOLUTION is no file, and leaves a quote open: {text}"
        )),
        None if words.is_empty() => {
            Err("SOLUTION is empty; give it a path or a command, or unset it".into())
        }
        None => Ok(words.into_iter().map(OsString::from).collect()),
    }
}
