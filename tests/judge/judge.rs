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

#[path = "../common/mod.rs"]
pub mod common;

mod arguments;
pub mod borders;
mod contest;
mod names;
pub mod piles;
mod samples;
mod stages;

use arguments::Arguments;
use contest::Contest;
use stages::{Stage, STAGES};
use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    common::process::warden::serve_if_called();
    let words = env::args_os().skip(1);
    if passes(words.map(|word| word.to_string_lossy().into_owned())) {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// Does all that the arguments ask for, and prints what it finds.
pub fn passes(words: impl Iterator<Item = String>) -> bool {
    let arguments = Arguments::parse(words);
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
