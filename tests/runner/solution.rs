//! What `SOLUTION` names, made ready to run.

use super::command::{not_started, words_of};
use super::compiler::stack_flag;
use super::diagnostics::excerpt_and_keep;
use super::excerpt::printable;
use super::folders::{self, Scratch};
use super::languages::{build, interpret, Language};
use super::process::{self, Attempt, Files, Leftovers, Resources, Run};
use super::watch::Watch;
use std::ffi::OsString;
use std::path::Path;
use std::{env, fs};

/// The advice for a file that we can neither build nor run.
const OTHER_WAYS: &str =
    "Only .cpp, .rs and .py files are taken as they are. For any other, build \
    it and give the executable, or give a command that runs it, such as `node mine.js` or \
    `java -Xmx200m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:NewRatio=5 -Xms8M -Xss64M \
    -DONLINE_JUDGE=true -cp DIR Main`.";

#[derive(Default)]
pub struct Solution {
    /// Where it is, and how it was built or is run.
    pub title: String,
    /// What its compiler had to say, as indented lines to follow the title.
    pub warnings: String,
    /// `SOLUTION` is a command, and no file's path.
    pub is_command: bool,
    /// Over the program and the scripts that `SOLUTION` names, unless they were built.
    pub(super) watch: Watch,
    /// A program and its arguments.
    pub(super) command: Vec<OsString>,
    /// What to tell its author if it does not start.
    pub(super) advice: String,
    /// The line of a script that chooses its interpreter.
    pub(super) shebang: Option<String>,
    /// Holds the executable, if one was built.
    pub(super) folder: Option<Scratch>,
}

impl Solution {
    pub fn new(title: impl Into<String>, command: Vec<OsString>) -> Solution {
        Solution {
            title: title.into(),
            command,
            ..Solution::default()
        }
    }

    pub fn ours() -> Solution {
        Solution::new("sandpile", vec![folders::sandpile_binary().into()])
    }

    /// `SOLUTION` is read as an executable's path, or else a source file's, or else a command.
    pub fn from_env() -> Option<Result<Solution, String>> {
        let value = env::var_os("SOLUTION")?;
        let (text, root) = (value.to_string_lossy(), folders::root());
        // A name may really end in a space, so it is tried as given too. But the bare one is first:
        // Windows finds `mine.rs` by "mine.rs ", whose ending we would not know.
        let paths = [root.join(bare(&text)), root.join(&value)];
        let file = paths.iter().find(|it| folders::file_named(it).is_some());
        Some(match file {
            Some(path) => Solution::from_file(path),
            None => Solution::from_command(&text, &paths[0]),
        })
    }

    /// Its content decides, as some file systems give every file the permission to run.
    fn from_file(path: &Path) -> Result<Solution, String> {
        let name = folders::whole(path);
        let bytes = fs::read(path).ok();
        let shebang = bytes.as_deref().and_then(shebang_of);
        let is_text = shebang.is_none() && bytes.is_some_and(|bytes| !is_binary(&bytes));
        // Only `env -S` takes the CR of a CRLF for white space.
        let is_spoilt = |line: &String| line.ends_with('\r') && !line.contains("env -S");
        let has_spoilt_shebang = shebang.iter().any(is_spoilt);
        let executable = Solution {
            advice: match &shebang {
                Some(line) if may_run(path) => format!(
                    "The fault is in its #! line, {}\n\
                     That must name an interpreter that is installed, and end in LF, not CRLF.",
                    printable(line, 200)
                ),
                _ => format!("A script may only need chmod +x. {OTHER_WAYS}"),
            },
            shebang,
            watch: Watch::over(&[path.into()]),
            ..Solution::new(format!("the executable {name}"), vec![path.into()])
        };
        let ending = path.extension().unwrap_or_default();
        // The system would hand it to a shell.
        let refusal = Err(format!("{name} is not an executable.\n{OTHER_WAYS}"));
        match &*ending.to_string_lossy().to_lowercase() {
            "class" | "jar" => refusal,
            "py" if has_spoilt_shebang => interpret(path),
            _ if !is_text && may_run(path) => Ok(executable),
            "cpp" | "cc" | "cxx" => build(path, Language::Cpp),
            "rs" => build(path, Language::Rust),
            "py" => interpret(path),
            "" | "sh" | "bash" | "bat" | "cmd" => Ok(executable),
            _ if is_text => refusal,
            _ => Ok(executable),
        }
    }

    fn from_command(text: &str, tried: &Path) -> Result<Solution, String> {
        let no_file = format!("There is no file {}.", folders::whole(tried));
        let command = words_of(text).map_err(|error| format!("{error}\n{no_file}"))?;
        if command.is_empty() {
            return Err("SOLUTION is empty; give it a path or a command, or unset it".into());
        }
        let text = printable(text, usize::MAX);
        let root = folders::whole(&folders::root());
        Ok(Solution {
            advice: format!(
                "SOLUTION was read as a command. {no_file} Paths start at the project's root."
            ),
            is_command: true,
            watch: Watch::over(&command),
            ..Solution::new(format!("the command {text}, in {root}"), command)
        })
    }

    /// It has a judge's stack, whatever the system would give it.
    pub fn is_linked_with_a_stack(&self) -> bool {
        self.folder.is_some() && stack_flag().is_some()
    }

    pub fn run(&self, input: &[u8], limits: &Resources) -> Result<(Run, Files), String> {
        let attempt = process::run(&self.command, input, limits, Leftovers::Killed)?;
        self.watch.check()?;
        let reason = match attempt {
            Attempt::Ran((run, _)) if self.has_no_interpreter(&run) => {
                excerpt_and_keep(&run.stderr).join("\n")
            }
            Attempt::Ran(ran) => return Ok(ran),
            Attempt::NotStarted(reason) => reason,
        };
        Err(not_started("program", &self.command, &reason, &self.advice))
    }

    /// `#!/usr/bin/env NAME` starts even if there is no NAME. Then env says so, and exits with 127.
    fn has_no_interpreter(&self, run: &Run) -> bool {
        let is_envs = |line: &String| line.contains("/env") && run.stderr.contains("env: ");
        self.shebang.iter().any(is_envs) && run.failure.as_deref() == Some("exit status: 127")
    }
}

/// Without white space and one pair of double quotes around it, both of which cmd's `set` keeps.
fn bare(path: &str) -> &str {
    let path = path.trim();
    match path.strip_prefix('"').and_then(|it| it.split_once('"')) {
        Some((inside, "")) => inside.trim(),
        _ => path,
    }
}

/// Every executable's header has a 16-bit zero. No text has one, not even in UTF-16.
fn is_binary(bytes: &[u8]) -> bool {
    bytes.chunks(2).any(|unit| unit == [0, 0])
}

/// The first line, if it starts with `#!` and is no attribute of Rust's.
fn shebang_of(bytes: &[u8]) -> Option<String> {
    let line = bytes.split(|&byte| byte == b'\n').next()?;
    let is_shebang = line.starts_with(b"#!") && !line.starts_with(b"#![");
    is_shebang.then(|| String::from_utf8_lossy(line).into())
}

#[cfg(unix)]
fn may_run(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    fs::metadata(path).is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn may_run(_: &Path) -> bool {
    false
}
