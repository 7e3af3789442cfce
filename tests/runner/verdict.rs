//! A solution's verdict on one case, and the one way to report a failure.

use super::case::{Answer, Case};
use super::diagnostics::excerpt_and_keep;
use super::excerpt::{token, tokens_around, UNCUT};
use super::folders;
use super::process::{system, Excess, Resources, Run, MB};
use super::solution::Solution;
use crate::problem::constraints::{A, N};
use crate::problem::line_of;
use std::path::Path;
use std::time::Duration;

/// Windows' exit codes for a DLL that lacks a function, is missing, or is for another processor.
const DLL_CODES: [&str; 3] = ["0xc0000139", "0xc0000135", "0xc000007b"];
const DLL_NOTE: &str =
    "Windows could not load a DLL that the program needs; `-static` is the usual cure";

pub struct Trial<'a> {
    pub case: &'a Case,
    limits: Resources,
    pub run: Run,
    pub fault: Option<Fault<'a>>,
}

pub enum Fault<'a> {
    Excess(Excess),
    Crash,
    /// The answer that it differs from, and the index of the token.
    Wrong(&'a Answer, usize),
}

impl<'a> Trial<'a> {
    /// An error means that the solution could not be started or has changed, or that the judge
    /// itself could not go on.
    pub fn hold(solution: &Solution, case: &'a Case, limits: Resources) -> Result<Self, String> {
        let (run, files) = solution.run(&case.input, &limits)?;
        let mut answers = case.saved.iter().chain([&case.simulated]);
        let differs = |answer| Some(Fault::Wrong(answer, answer.first_difference(&run.stdout)?));
        let fault = match run.used.excess_over(&limits) {
            Some(excess) => Some(Fault::Excess(excess)),
            None if run.failure.is_some() => Some(Fault::Crash),
            None => answers.find_map(differs),
        };
        if fault.is_some() {
            // A write that does not fit may be refused whole, and leave the disk short of full.
            files.check_room_for(case.simulated.text.len())?;
        }
        Ok(Trial {
            case,
            limits,
            run,
            fault,
        })
    }

    /// The verdict on one line; under it the input, the expected answer, the output, and the file
    /// that has the input.
    pub fn report(&self, file: &Path) -> String {
        let Trial { case, run, .. } = self;
        let (answer, focus) = match self.fault {
            Some(Fault::Wrong(answer, index)) => (answer, index),
            _ => (&case.simulated, 0),
        };
        let mut report = self.verdict();
        let mut add = |label: &str, text: &str| report += &format!("\n    {label:10}{text}");
        add("input", &case.chips.len().to_string());
        add("", &tokens_around(&line_of(&case.chips), focus));
        if case.chips.len() > UNCUT {
            let largest = case.chips.iter().max().unwrap();
            let total: u64 = case.chips.iter().copied().map(u64::from).sum();
            add("", &format!("largest {largest}, total {total}"));
        }
        add("expected", &tokens_around(&answer.text, focus));
        add("output", &tokens_around(&run.stdout, focus));
        for (index, line) in excerpt_and_keep(&run.stderr).iter().enumerate() {
            add(if index == 0 { "stderr" } else { "" }, line);
        }
        for note in self.notes() {
            add("note", &note);
        }
        add("file", &folders::shown(file));
        report
    }

    /// The verdict and the notes, on one line.
    pub fn summary(&self) -> String {
        [vec![self.verdict()], self.notes()].concat().join("; ")
    }

    /// What may be to blame, beyond what the verdict says.
    fn notes(&self) -> Vec<String> {
        let (case, mut notes) = (self.case, Vec::new());
        let is_wrong = |saved: &&Answer| case.simulated.first_difference(&saved.text).is_some();
        let wrong_files = case.saved.iter().filter(is_wrong).flat_map(|it| &it.file);
        for file in wrong_files.map(|file| folders::shown(file)) {
            notes.push(format!("the simulation says that {file} is wrong"));
        }
        if case.chips.len() > N as usize || case.chips.iter().any(|&a| a > A) {
            notes.push("this input is beyond the contest's limits".into());
        }
        if matches!(self.fault, Some(Fault::Excess(Excess::Memory))) {
            notes.push("it may be a large array, or endless recursion, as the stack counts".into());
        }
        let status = self.run.failure.as_deref().unwrap_or_default();
        if DLL_CODES.iter().any(|code| status.ends_with(code)) {
            notes.push(DLL_NOTE.into());
        }
        notes
    }

    fn verdict(&self) -> String {
        match self.fault {
            None => "ok".to_string(),
            Some(Fault::Excess(excess)) => over_the_limit(excess, &self.run, &self.limits),
            Some(Fault::Crash) => format!("runtime error: {}", self.run.failure.as_ref().unwrap()),
            Some(Fault::Wrong(answer, index)) => wrong_answer(answer, &self.run.stdout, index),
        }
    }
}

fn over_the_limit(excess: Excess, run: &Run, limits: &Resources) -> String {
    let how = run.failure.as_ref().map_or("took", |_| "stopped after");
    let too_slow = |measure, used: Duration, limit: Duration| {
        let (used, limit) = (used.as_secs_f64(), limit.as_secs_f64());
        format!("time limit: {how} {used:.2} s {measure}, and {limit} s is allowed")
    };
    match excess {
        Excess::Cpu => too_slow("of CPU time", run.used.cpu, limits.cpu),
        Excess::Clock if system::MEASURES => {
            let verdict = too_slow("by the clock", run.used.clock, limits.clock);
            let cpu = run.used.cpu.as_secs_f64();
            format!("{verdict}; it used {cpu:.2} s of CPU time")
        }
        Excess::Clock => too_slow("by the clock", run.used.clock, limits.clock),
        Excess::Memory => {
            let used = (run.used.memory_bytes + MB - 1) / MB;
            let limit = limits.memory_bytes / MB;
            format!("memory limit: reached {used} MB, and {limit} MB is allowed")
        }
        Excess::Output => {
            let limit = limits.output_bytes / MB;
            format!("output limit: wrote more than {limit} MB")
        }
    }
}

fn wrong_answer(answer: &Answer, output: &str, index: usize) -> String {
    let shown = |text: &str| match text.split_ascii_whitespace().nth(index) {
        Some(word) => format!("\"{}\"", token(word)),
        None => "nothing".to_string(),
    };
    let (value, found, expected) = (index + 1, shown(output), shown(&answer.text));
    let source = answer.file.as_deref().map(folders::shown);
    let source = source.map_or(String::new(), |file| format!(" by {file}"));
    format!("wrong answer: value {value} is {found}, expected {expected}{source}")
}
