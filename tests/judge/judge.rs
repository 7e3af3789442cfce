//! Judges our binary, or `SOLUTION`, in stages, and stops after the first stage that fails.

/// `println!`, but it ends the run quietly, not in a panic, once no one is reading.
macro_rules! say {
    ($($line:tt)*) => {{
        use std::io::Write;
        if writeln!(std::io::stdout(), $($line)*).is_err() {
            std::process::exit(1);
        }
    }};
}

#[path = "../problem/problem.rs"]
mod problem;
#[path = "../runner/runner.rs"]
mod runner;

mod arguments;
mod contest;
mod samples;
mod stages;

use arguments::Arguments;
use contest::Contest;
use runner::process::warden;
use stages::{Stage, STAGES};
use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    match &words[..] {
        [flag, job @ ..] if flag == warden::FLAG => warden::main(job),
        _ if passes(&Arguments::parse(&words)) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

/// Does all that the arguments ask for, and prints what it finds.
fn passes(arguments: &Arguments) -> bool {
    let is_selected = |stage: &&Stage| arguments.selects(stage.names);
    let selected: Vec<&Stage> = STAGES.iter().filter(is_selected).collect();
    if arguments.list {
        selected
            .iter()
            .for_each(|stage| say!("{}: test", stage.names[0]));
        return true;
    }
    say!();
    for stage in STAGES.iter().filter(|stage| !is_selected(stage)) {
        say!("{}: filtered out", stage.names[0]);
    }
    let passed = count_passes(&selected);
    let failed = usize::from(passed < selected.len());
    for stage in &selected[passed + failed..] {
        say!("{}: not run", stage.names[0]);
    }
    // The line that libtest ends with, for whatever reads that.
    let (result, filtered) = (["ok", "FAILED"][failed], STAGES.len() - selected.len());
    let ignored = selected.len() - passed - failed;
    say!(
        "\ntest result: {result}. {passed} passed; {failed} failed; {ignored} ignored; \
         0 measured; {filtered} filtered out\n"
    );
    failed == 0
}

/// How many of the stages pass before one fails.
fn count_passes(stages: &[&Stage]) -> usize {
    if stages.is_empty() {
        return 0;
    }
    let complain = |error: String| say!("error: {error}");
    let Ok(contest) = Contest::announce().map_err(complain) else {
        return 0;
    };
    let passes = |stage: &&&Stage| {
        let tally = (stage.run)(&contest).map_err(complain);
        tally.is_ok_and(|tally| {
            say!("{}: {tally}", stage.names[0]);
            tally.failed == 0
        })
    };
    stages.iter().take_while(passes).count()
}
