//! Judges our binary, or `SOLUTION`, in stages, and stops after the first stage that fails.

/// `println!`, but it ends the run quietly once no one is reading. It unwinds to `main`, with no
/// panic's message, so that what was built is removed.
macro_rules! say {
    ($($line:tt)*) => {{
        use std::io::Write;
        if writeln!(std::io::stdout(), $($line)*).is_err() {
            std::panic::resume_unwind(Box::new(()));
        }
    }};
}

#[path = "../problem/problem.rs"]
mod problem;
#[path = "../runner/runner.rs"]
mod runner;

mod arguments;
mod content;
mod contest;
mod places;
mod samples;
mod selection;
mod stages;
mod tally;

use arguments::Arguments;
use contest::Contest;
use runner::process::warden;
use stages::Stage;
use std::ffi::OsString;
use std::process::ExitCode;
use std::{env, panic};

fn main() -> ExitCode {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    match &words[..] {
        [flag, job @ ..] if flag == warden::FLAG => warden::main(job),
        _ if panic::catch_unwind(|| passes(&words)).unwrap_or(false) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

/// Does all that the arguments ask for, and prints what it finds.
fn passes(words: &[OsString]) -> bool {
    let arguments = Arguments::parse(words).map_err(|error| say!("error: {error}"));
    let Ok(Arguments { list, selection }) = arguments else {
        return false;
    };
    let mut stages = Stage::all();
    let filters_checked = selection.check_filters(&stages);
    stages.iter_mut().for_each(|stage| selection.narrow(stage));
    let is_wanted = |stage: &Stage| !stage.tasks.is_empty();
    let (mut wanted, filtered): (Vec<Stage>, _) = stages.into_iter().partition(is_wanted);
    let announce = |stages: &[Stage], news| {
        for stage in stages {
            say!("{}: {news}", stage.name);
        }
    };
    if list {
        announce(&wanted, "test");
        return true;
    }
    let outcome = filters_checked
        .and_then(|()| run(&mut wanted))
        .map_err(|error| say!("error: {error}"));
    let passed = wanted.iter().take_while(|stage| stage.has_passed()).count();
    let failed = usize::from(outcome.is_err() || passed < wanted.len());
    let not_run = wanted.get(passed + 1..).unwrap_or_default();
    announce(not_run, "not run");
    announce(&filtered, "filtered out");
    // The line that libtest ends with, for whatever reads that.
    let (result, ignored, filtered) = (["ok", "FAILED"][failed], not_run.len(), filtered.len());
    say!(
        "\ntest result: {result}. {passed} passed; {failed} failed; {ignored} ignored; \
         0 measured; {filtered} filtered out\n"
    );
    failed == 0
}

/// Runs the stages until one fails. An error means that the judging itself cannot go on.
fn run(stages: &mut [Stage]) -> Result<(), String> {
    match stages {
        [] if contest::has_contestant() => return Err("the flags leave nothing to judge".into()),
        [] => return Ok(()),
        _ => {}
    }
    let contest = Contest::announce()?;
    for stage in stages {
        stage.run(&contest)?;
        if !stage.has_passed() {
            break;
        }
    }
    Ok(())
}
