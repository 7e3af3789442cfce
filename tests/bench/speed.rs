//! Races whole processes, from a file to a file, on one core.

#[path = "../common/mod.rs"]
mod common;
mod yardsticks;

use common::case::Case;
use common::families::{Family, N};
use common::folders::Scratch;
use common::process::{system, warden, Resources, PATIENT};
use common::solution::Solution;
use common::verdict::{self, Fault};
use std::env;
use std::fmt::Display;
use std::process::{Command, ExitCode};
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
/// A slow solution may race, so only a hang is stopped.
const LIMITS: Resources = Resources {
    clock: Duration::from_secs(20),
    ..PATIENT
};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments[..] {
        [flag, bytes] if flag == "--floor" => yardsticks::floor(bytes.parse().unwrap()).unwrap(),
        [flag] if flag == "--textbook" => yardsticks::textbook(),
        // `cargo bench` passes this flag, and `cargo test` does not.
        _ if arguments.iter().any(|flag| flag == "--bench") => {
            if let Err(failure) = print_table() {
                eprintln!("{failure}");
                return ExitCode::FAILURE;
            }
        }
        _ => {
            warden::serve_if_called();
            eprintln!("the race is not run: it takes cargo bench");
        }
    }
    ExitCode::SUCCESS
}

/// After the floor's time, each solver has two columns: its time, and a ratio. Ours is over the
/// floor, and the others are over ours.
fn print_table() -> Result<(), String> {
    let contestant = Solution::from_env()?;
    let mut titles = vec!["floor ms", "sandpile ms", "/ floor"];
    match &contestant {
        Some(solution) => {
            eprintln!("Racing {}", solution.title);
            titles.extend(["SOLUTION ms", "/ sandpile"]);
        }
        None => eprintln!("Racing this project's own binary, as SOLUTION is not set"),
    }
    titles.extend(["textbook ms", "/ sandpile"]);
    if !system::stay_on_one_core() {
        eprintln!("Note: the race cannot be kept on one core here, which may skew the ratios");
    }
    let textbook = yardstick("textbook", &[]);
    let solvers = [Some(Solution::ours()), contestant, Some(textbook)];
    let solvers: Vec<Solution> = solvers.into_iter().flatten().collect();

    print_row("family", titles);
    let mut means = vec![1.0; solvers.len()];
    for name in FAMILIES {
        let times = race(name, &solvers)?;
        let mut cells = vec![times[0]];
        for (index, mean) in means.iter_mut().enumerate() {
            let ratio = times[index + 1] / times[index.min(1)];
            cells.extend([times[index + 1], ratio]);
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

fn yardstick(name: &str, arguments: &[String]) -> Solution {
    let mut command = Command::new(env::current_exe().unwrap());
    command.arg(format!("--{name}")).args(arguments);
    Solution::new(name, command)
}

struct Racer<'a> {
    solution: &'a Solution,
    /// The floor's output is no answer.
    must_be_right: bool,
    times: Vec<Duration>,
    spent: Duration,
}

/// The median milliseconds of the floor, and of each solver. The next turn goes to whoever has
/// spent the least, so that a change in the machine's load falls on all of them.
fn race(family: &str, solvers: &[Solution]) -> Result<Vec<f64>, String> {
    let scratch = Scratch::create();
    let mut case = Case::generate(&scratch, family, &Family::named(family).chips(N));
    case.keep_in("cases")?;
    let floor = yardstick("floor", &[case.answers[0].text.len().to_string()]);
    let racer = |solution, must_be_right| Racer {
        solution,
        must_be_right,
        times: Vec::new(),
        spent: Duration::ZERO,
    };
    let mut racers = vec![racer(&floor, false)];
    racers.extend(solvers.iter().map(|solver| racer(solver, true)));
    while let Some(racer) = racers
        .iter_mut()
        .filter(|racer| racer.spent < BUDGET)
        .min_by_key(|racer| racer.spent)
    {
        racer.take_turn(family, &case)?;
    }
    Ok(racers.into_iter().map(Racer::median_milliseconds).collect())
}

impl Racer<'_> {
    fn take_turn(&mut self, family: &str, case: &Case) -> Result<(), String> {
        let start = Instant::now();
        let trial = verdict::judge(self.solution, case, &LIMITS)?;
        match &trial.fault {
            Some(Fault::Wrong { .. }) if !self.must_be_right => {}
            Some(fault) => {
                let report = verdict::report(case, &trial.run, fault);
                return Err(format!("{} fails {family}: {report}", self.solution.title));
            }
            None => {}
        }
        self.times.push(trial.run.used.clock);
        self.spent += start.elapsed();
        Ok(())
    }

    fn median_milliseconds(mut self) -> f64 {
        self.times.sort();
        self.times[self.times.len() / 2].as_secs_f64() * 1000.0
    }
}
