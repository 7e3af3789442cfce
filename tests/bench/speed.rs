//! Times whole processes, from a file to a file, against the cost of the I/O alone.

#[path = "../common/mod.rs"]
mod common;

use common::cases::Case;
use common::families::Family;
use common::process::{self, Scratch, PATIENCE, SANDPILE};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};
use std::{env, slice};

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

fn table() -> Result<(), String> {
    let mut solvers = vec![SANDPILE.into()];
    solvers.extend(process::solution());
    print!(
        "{:18}{:>10}{:>13}{:>9}",
        "family", "floor ms", "sandpile ms", "/ floor"
    );
    if solvers.len() > 1 {
        print!("{:>13}{:>12}", "SOLUTION ms", "/ sandpile");
    }
    println!();

    // Each program is compared with the one to its left.
    let widths = [9, 12];
    let mut products = vec![1.0; solvers.len()];
    for name in FAMILIES {
        let case = Case::write(Family::named(name));
        let mut commands: Vec<Command> = solvers.iter().map(Command::new).collect();
        for command in &mut commands {
            if let Some(failure) =
                common::cases::failures(slice::from_ref(&case), command, PATIENCE).pop()
            {
                return Err(format!("{command:?} fails {failure}"));
            }
        }
        let mut floor = Command::new(env::current_exe().unwrap());
        let answer_bytes = fs::metadata(&case.answer).unwrap().len();
        floor.args(["--floor", &answer_bytes.to_string()]);
        commands.insert(0, floor);

        let times = median_milliseconds(&mut commands, &case.input)?;
        print!("{name:18}{:10.2}", times[0]);
        for ((pair, product), width) in times.windows(2).zip(&mut products).zip(widths) {
            print!("{:13.2}{:width$.2}", pair[1], pair[1] / pair[0]);
            *product *= pair[1] / pair[0];
        }
        println!();
    }
    print!("{:28}", "geometric mean");
    for (product, width) in products.into_iter().zip(widths) {
        print!(
            "{:13}{:width$.2}",
            "",
            f64::powf(product, 1.0 / FAMILIES.len() as f64)
        );
    }
    println!();
    Ok(())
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
    command.stderr(std::process::Stdio::null());
    let start = Instant::now();
    match command.status() {
        Ok(status) if status.success() => Ok(start.elapsed()),
        failure => Err(format!("{command:?} on {}: {failure:?}", input.display())),
    }
}
