//! Pairs of an input file and an answer file, and the judging of a program on them.

use super::families::Family;
use super::process::{self, Unfinished};
use super::{input_of, plain::text_of, simulation};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fmt, fs};

pub struct Case {
    pub input: PathBuf,
    pub answer: PathBuf,
}

pub enum Fault {
    Unfinished(Unfinished),
    /// The exit status, and the first line of stderr.
    Crash(String),
    /// The first value that differs.
    Wrong(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::Unfinished(reason) => write!(f, "{reason}"),
            Fault::Crash(how) => write!(f, "crashed with {how}"),
            Fault::Wrong(difference) => write!(f, "wrong answer: {difference}"),
        }
    }
}

impl Case {
    /// Every `NAME.in` in the folder, with its `NAME.out`, its `NAME.ans`, or each in turn.
    pub fn all_in(folder: &Path) -> Result<Vec<Case>, String> {
        let entries = fs::read_dir(folder);
        let entries = entries.map_err(|error| format!("{}: {error}", folder.display()))?;
        let mut inputs: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
        inputs.retain(|path| path.extension().is_some_and(|ending| ending == "in"));
        inputs.sort();
        let mut cases = Vec::new();
        for input in inputs {
            let answers = ["out", "ans"].map(|ending| input.with_extension(ending));
            if !answers.iter().any(|answer| answer.is_file()) {
                return Err(format!("{} has no .out or .ans file", input.display()));
            }
            for answer in answers.into_iter().filter(|answer| answer.is_file()) {
                let input = input.clone();
                cases.push(Case { input, answer });
            }
        }
        if cases.is_empty() {
            return Err(format!("{} has no .in file", folder.display()));
        }
        Ok(cases)
    }

    /// Writes the family to target/tmp/cases/, with the simulation's answer, and leaves it there.
    pub fn write(family: &Family) -> Case {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cases");
        let path = |ending| folder.join(family.name).with_extension(ending);
        let (input, answer, chips) = (path("in"), path("out"), family.chips());
        fs::create_dir_all(&folder).unwrap();
        fs::write(&input, input_of(&chips)).unwrap();
        fs::write(&answer, simulation::by_heap(&chips).answer()).unwrap();
        Case { input, answer }
    }

    pub fn report(&self, fault: &Fault) -> String {
        let name = self.input.file_stem().unwrap().to_string_lossy();
        format!("{name}: {fault}\n    input: {}", self.input.display())
    }

    pub fn judge(&self, command: &mut Command, patience: Duration) -> Result<(), Fault> {
        let run = process::run(command, &self.input, patience).map_err(Fault::Unfinished)?;
        if !run.status.success() {
            let said = run.stderr.trim_start().lines().next();
            let said = said.map_or(String::new(), |line| format!(", saying {line:.200}"));
            return Err(Fault::Crash(format!("{}{said}", run.status)));
        }
        let answer = text_of(&fs::read(&self.answer).unwrap()).replace('\x1a', " ");
        first_difference(&answer, &run.stdout).map_or(Ok(()), |at| Err(Fault::Wrong(at)))
    }
}

/// Judges every case and lists the failures. A run that does not finish ends the list, as
/// the cases after it would most likely keep everyone waiting for the same news.
pub fn failures(cases: &[Case], command: &mut Command, patience: Duration) -> Vec<String> {
    let mut failures = Vec::new();
    for case in cases {
        if let Err(fault) = case.judge(command, patience) {
            failures.push(case.report(&fault));
            if let Fault::Unfinished(_) = fault {
                break;
            }
        }
    }
    failures
}

/// Compares token by token. The answer may have the verdict in any letter case, and the
/// output in either of the two that judges use.
pub fn first_difference(answer: &str, output: &str) -> Option<String> {
    let (mut answer, mut output) = (answer.split_whitespace(), output.split_ascii_whitespace());
    let shown = |token: Option<&str>| match token {
        Some(token) => format!("{:?}", format!("{token:.30}")),
        None => "nothing".to_string(),
    };
    let mut position = 0;
    loop {
        position += 1;
        match (answer.next(), output.next()) {
            (None, None) => return None,
            (Some(verdict), Some("Recurrent" | "recurrent"))
                if verdict.eq_ignore_ascii_case("recurrent") => {}
            (expected, found) if expected == found => {}
            (expected, found) => {
                let (expected, found) = (shown(expected), shown(found));
                return Some(format!("value {position} is {found}, expected {expected}"));
            }
        }
    }
}
