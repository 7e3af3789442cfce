//! Races whole processes, from a file to a file, on one core.

#[path = "../problem/problem.rs"]
mod problem;
#[path = "../runner/runner.rs"]
mod runner;

mod yardsticks;

use problem::constraints::N;
use problem::families::Family;
use problem::piles::Pile;
use runner::case::Case;
use runner::libtest;
use runner::process::{system, warden, Resources, MB, PATIENT};
use runner::solution::Solution;
use runner::verdict::{Fault, Trial};
use std::env;
use std::ffi::OsString;
use std::fmt::Display;
use std::process::ExitCode;
use std::time::{Duration, Instant};

const FAMILIES: [&str; 8] = [
    "maximum",
    "uniform",
    "staircase",
    "uniform-stable",
    "longest-avalanche",
    "heavy",
    "widest",
    "mixed-lengths",
];

/// What each racer may spend on each family. It gets one turn however slow it is.
const BUDGET: Duration = Duration::from_millis(650);
/// A slow solution may race, so only a hang is stopped, or a hog that would starve the machine.
const LIMITS: Resources = Resources {
    clock: Duration::from_secs(20),
    memory_bytes: 2048 * MB,
    ..PATIENT
};

fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    match &arguments[..] {
        [flag, job @ ..] if flag == warden::FLAG => return warden::main(job),
        [flag, bytes] if flag == "--floor" => {
            yardsticks::floor(bytes.to_string_lossy().parse().unwrap()).unwrap()
        }
        [flag] if flag == "--textbook" => yardsticks::textbook(),
        // `cargo bench` passes this flag, and `cargo test` does not.
        _ if arguments.iter().any(|flag| flag == "--bench") => {
            if let Err(failure) = libtest::parse(&arguments).and_then(|_| print_table()) {
                eprintln!("{failure}");
                return ExitCode::FAILURE;
            }
        }
        _ => eprintln!("the race is not run: it takes cargo bench"),
    }
    ExitCode::SUCCESS
}

/// After the floor's time, each solver has two columns: its time, and a ratio. Ours is over the
/// floor, and the others are over ours.
fn print_table() -> Result<(), String> {
    let contestant = Solution::from_env().transpose()?;
    let mut titles = vec!["floor ms", "sandpile ms", "/ floor"];
    match &contestant {
        Some(solution) => {
            eprintln!("Racing {}{}", solution.title, solution.warnings);
            titles.extend(["SOLUTION ms", "/ sandpile"]);
        }
        None => eprintln!("Racing this project's own binary, as SOLUTION is not set"),
    }
    titles.extend(["textbook ms", "/ sandpile"]);
    if !system::stay_on_one_core() {
        eprintln!("Note: the race cannot be kept on one core here, which may skew the ratios");
    }
    let textbook = yardstick("textbook", None);
    let solvers = [Some(Solution::ours()), contestant, Some(textbook)];
    let solvers: Vec<Solution> = solvers.into_iter().flatten().collect();

    print_row("family", titles);
    let mut means = vec![1.0; solvers.len()];
    for name in FAMILIES {
        let times = race(name, &solvers)?;
        let (floor, ours) = (times[0], times[1]);
        let mut cells = vec![floor];
        for (index, mean) in means.iter_mut().enumerate() {
            let (time, is_ours) = (times[index + 1], index == 0);
            let ratio = time / if is_ours { floor } else { ours };
            cells.extend([time, ratio]);
            *mean *= ratio.powf(1.0 / FAMILIES.len() as f64);
        }
        print_row(name, cells.iter().map(|cell| format!("{cell:.2}")));
    }
    let cells = means
        .iter()
        .flat_map(|mean| [String::new(), format!("{mean:.2}")]);
    print_row("geometric mean", [String::new()].into_iter().chain(cells));
    Ok(())
}

fn print_row(title: &str, cells: impl IntoIterator<Item = impl Display>) {
    print!("{title:17}");
    cells.into_iter().for_each(|cell| print!("{cell:>12}"));
    println!();
}

fn yardstick(name: &str, argument: Option<usize>) -> Solution {
    let mut command = vec![
        env::current_exe().unwrap().into(),
        format!("--{name}").into(),
    ];
    command.extend(argument.map(|number| number.to_string().into()));
    Solution::new(name, command)
}

/// What one racer has done so far on one family.
#[derive(Clone, Default)]
struct Record {
    times: Vec<Duration>,
    spent: Duration,
}

/// The median milliseconds of the floor, and of each solver. The next turn goes to whoever has
/// spent the least, so that a change in the machine's load falls on all of them.
fn race(family: &str, solvers: &[Solution]) -> Result<Vec<f64>, String> {
    let pile = Pile::Rung(Family::named(family), N);
    let case = Case::new(pile.chips());
    let floor = yardstick("floor", Some(case.simulated.text.len()));
    let racers: Vec<&Solution> = [&floor].into_iter().chain(solvers).collect();
    let mut records = vec![Record::default(); racers.len()];
    while records.iter().any(|record| record.spent < BUDGET) {
        let next = (0..racers.len()).min_by_key(|&i| records[i].spent).unwrap();
        let start = Instant::now();
        let trial = Trial::hold(racers[next], &case, LIMITS)?;
        let is_the_floor = next == 0;
        match trial.fault {
            Some(Fault::Wrong(..)) if is_the_floor => {}
            Some(_) => {
                let (title, report) = (&racers[next].title, trial.report(&case.keep(&pile)?));
                return Err(format!("{title} fails {family}: {report}"));
            }
            None => {}
        }
        records[next].times.push(trial.run.used.clock);
        records[next].spent += start.elapsed();
    }
    let median = |Record { mut times, .. }| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    };
    Ok(records.into_iter().map(median).collect())
}
