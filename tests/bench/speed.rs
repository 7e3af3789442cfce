//! Times whole processes, from a file to a file, against the cost of the I/O alone.

#[path = "../common/mod.rs"]
mod common;

use common::cases::Case;
use common::families::Family;
use common::process::{self, Scratch, PATIENCE, SANDPILE};
use std::env;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

const TURNS: usize = 101;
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

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments[..] {
        [flag, bytes] if flag == "--floor" => floor(bytes.parse().unwrap()).unwrap(),
        // `cargo bench` passes this flag, and `cargo test` does not.
        _ if arguments.iter().any(|flag| flag == "--bench") => {
            if let Err(failure) = table() {
                eprintln!("{failure}");
                return ExitCode::FAILURE;
            }
        }
        _ => {}
    }
    ExitCode::SUCCESS
}

/// The least that any solution does: read the input, and write as much as the answer has.
fn floor(mut bytes: usize) -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
    let (mut stdin, mut stdout) = (io::stdin().lock(), io::stdout().lock());
    while stdin.read(&mut buffer)? > 0 {}
    // With a newline last, std's line buffering passes each piece on in one system call.
    buffer.fill(b'\n');
    while bytes > 0 {
        bytes -= stdout.write(&buffer[..bytes.min(buffer.len())])?;
    }
    stdout.flush()
}

/// Each solver has two columns: its time, and that time over the time to its left.
fn table() -> Result<(), String> {
    let solvers: Vec<PathBuf> = [SANDPILE.into()]
        .into_iter()
        .chain(process::solution())
        .collect();
    let titles = [
        "floor ms",
        "sandpile ms",
        "/ floor",
        "SOLUTION ms",
        "/ sandpile",
    ];
    print_row("family", &titles[..1 + 2 * solvers.len()]);
    let mut means = vec![1.0; solvers.len()];
    for name in FAMILIES {
        let case = Case::write(Family::named(name));
        let times = median_milliseconds(&mut contestants(&case, &solvers)?, &case.input)?;
        let mut cells = vec![times[0]];
        for (pair, mean) in times.windows(2).zip(&mut means) {
            let ratio = pair[1] / pair[0];
            cells.extend([pair[1], ratio]);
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

/// The floor, and then each solver, once its answer has been checked.
fn contestants(case: &Case, solvers: &[PathBuf]) -> Result<Vec<Command>, String> {
    let mut commands = vec![Command::new(env::current_exe().unwrap())];
    let answer_bytes = fs::metadata(&case.answer).unwrap().len();
    commands[0].args(["--floor", &answer_bytes.to_string()]);
    for solver in solvers {
        let verdict = case.judge(&mut Command::new(solver), PATIENCE);
        verdict.map_err(|fault| format!("{} fails {}", solver.display(), case.report(&fault)))?;
        commands.push(Command::new(solver));
    }
    Ok(commands)
}

/// The commands take turns, so that a change in the machine's load falls on all of them.
fn median_milliseconds(commands: &mut [Command], input: &Path) -> Result<Vec<f64>, String> {
    let mut times = vec![Vec::new(); commands.len()];
    for _ in 0..TURNS {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            times.push(time(command, input)?);
        }
    }
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times[TURNS / 2].as_secs_f64() * 1000.0
    };
    Ok(times.into_iter().map(median).collect())
}

fn time(command: &mut Command, input: &Path) -> Result<Duration, String> {
    // A new file each time: some file systems flush a truncated one when it is closed.
    let scratch = Scratch::create();
    command.stdin(File::open(input).unwrap());
    command.stdout(File::create(scratch.0.join("stdout")).unwrap());
    command.stderr(Stdio::null());
    let start = Instant::now();
    match command.status() {
        Ok(status) if status.success() => Ok(start.elapsed()),
        failure => Err(format!("{command:?} on {}: {failure:?}", input.display())),
    }
}
