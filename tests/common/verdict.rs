//! A solution's verdict on one case, and the one way to report a failure.

use super::case::{Answer, Case};
use super::excerpt::{printable, telling_lines, tokens_around};
use super::process::{self, Excess, Resources, Run, MB};
use super::solution::Solution;
use super::{folders, plain};
use std::fs;

pub struct Trial {
    pub run: Run,
    pub fault: Option<Fault>,
}

pub enum Fault {
    Excess(Excess, Resources),
    Crash,
    /// Which of the case's answers it differs from, and at which token.
    Wrong {
        answer: usize,
        token: usize,
    },
}

/// An error means that the solution could not be started.
pub fn judge(solution: &Solution, case: &Case, limits: &Resources) -> Result<Trial, String> {
    let run = process::run(&solution.command, Some(&case.input), limits).map_err(|error| {
        let forms = "an executable, a .cpp, .rs or .py file, or a command";
        format!(
            "cannot run {}: {error}\nSOLUTION may be {forms}.",
            solution.title
        )
    })?;
    let differs = |(index, answer): (usize, &Answer)| {
        let token = answer.first_difference(&run.stdout)?;
        Some(Fault::Wrong {
            answer: index,
            token,
        })
    };
    let fault = match run.used.excess_over(limits) {
        Some(excess) => Some(Fault::Excess(excess, *limits)),
        None if run.code != Some(0) => Some(Fault::Crash),
        None => case.answers.iter().enumerate().find_map(differs),
    };
    Ok(Trial { run, fault })
}

/// The verdict on one line; under it the input, the expected answer, the output, and the file.
pub fn report(case: &Case, run: &Run, fault: &Fault) -> String {
    let (answer, focus) = match *fault {
        Fault::Wrong { answer, token } => (&case.answers[answer], token),
        _ => (&case.answers[0], 0),
    };
    let bytes = fs::read(&case.input).unwrap_or_default();
    let text = plain::text_of(&bytes);
    let input: Vec<&str> = plain::words(&text).collect();
    let (n, chips) = input.split_at(input.len().min(1));
    let expected: Vec<&str> = answer.text.split_ascii_whitespace().collect();
    // Enough of a flood to show where it starts.
    let output = run
        .stdout
        .split_ascii_whitespace()
        .take(expected.len() + 1_000_000);
    let output: Vec<&str> = output.collect();

    let mut report = match fault {
        Fault::Excess(excess, limits) => over_the_limit(*excess, &run.used, limits),
        Fault::Crash => format!("runtime error: {}", run.status),
        Fault::Wrong { .. } => wrong_answer(answer, focus, &expected, &output),
    };
    let mut add = |label: &str, text: &str| report += &format!("\n    {label:10}{text}");
    add("input", &tokens_around(n, 0));
    add("", &tokens_around(chips, focus));
    add("expected", &tokens_around(&expected, focus));
    add("output", &tokens_around(&output, focus));
    if let Fault::Crash = fault {
        for (index, line) in telling_lines(&run.stderr).iter().enumerate() {
            add(if index == 0 { "stderr" } else { "" }, line);
        }
    }
    if answer.file.is_some() {
        match plain::chips_of(&bytes).map(|chips| Answer::simulated(&chips)) {
            Err(flaw) => add("note", &format!("this is not a valid input ({flaw})")),
            Ok(simulated) if simulated.first_difference(&answer.text).is_some() => {
                add("note", "the simulation says that the answer file is wrong")
            }
            Ok(_) => {}
        }
    }
    add("file", &folders::shown(&case.input));
    report
}

fn over_the_limit(excess: Excess, used: &Resources, limits: &Resources) -> String {
    match excess {
        Excess::Memory => {
            let (used, limit) = ((used.memory_bytes + MB - 1) / MB, limits.memory_bytes / MB);
            format!("memory limit: reached {used} MB, and {limit} MB is allowed")
        }
        Excess::Output => format!(
            "output limit: wrote more than {} MB",
            limits.output_bytes / MB
        ),
        Excess::Cpu => {
            let (used, limit) = (used.cpu.as_secs_f64(), limits.cpu.as_secs_f64());
            format!("time limit: reached {used:.2} s of CPU time, and {limit} s is allowed")
        }
        Excess::Clock => {
            let limit = limits.clock.as_secs_f64();
            format!("time limit: still running after {limit} s by the clock")
        }
    }
}

fn wrong_answer(answer: &Answer, index: usize, expected: &[&str], output: &[&str]) -> String {
    let shown = |tokens: &[&str]| match tokens.get(index) {
        Some(token) => format!("\"{}\"", printable(token, 30)),
        None => "nothing".to_string(),
    };
    let (value, found, expected) = (index + 1, shown(output), shown(expected));
    let source = answer.file.as_deref().map(folders::shown);
    let source = source.map_or(String::new(), |file| format!(" by {file}"));
    format!("wrong answer: value {value} is {found}, expected {expected}{source}")
}
