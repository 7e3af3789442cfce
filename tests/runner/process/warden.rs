//! A warden is this same executable, started afresh to run one program and watch over it.
//!
//! It is there for two reasons. A program's peak memory counts that of the process it was forked
//! from, and a warden is small. And however its caller dies, Ctrl-C included, a warden sees its
//! stdin close, and is still there to stop the program.

use super::{disk_error, no_verdict, system, Attempt, Leftovers, Resources};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, thread};

/// A warden's arguments are this, the limits, `KILL` or `SPARE`, a folder, and the command.
pub const FLAG: &str = "--warden";
const KILL: &str = "kill";
const SPARE: &str = "spare";

const POLL: Duration = Duration::from_millis(10);

pub struct Exit {
    pub used: Resources,
    /// The exit status in words, unless that was success.
    pub failure: Option<String>,
}

/// Has a warden run the command on the files `stdin`, `stdout` and `stderr` in `folder`.
pub fn call(
    command: &[OsString],
    folder: &Path,
    limits: &Resources,
    leftovers: Leftovers,
) -> Result<Attempt<Exit>, String> {
    let word = match leftovers {
        Leftovers::Killed => KILL,
        Leftovers::Spared => SPARE,
    };
    let job = [
        FLAG.into(),
        encode(limits).into(),
        word.into(),
        folder.into(),
    ];
    let report = report_on(&[&job, command].concat())
        .map_err(|error| no_verdict("starting the judge's own executable", error))?;
    match Vec::from_iter(report.trim_end().split('\t'))[..] {
        ["ran", used, ref failure @ ..] => Ok(Attempt::Ran(Exit {
            used: decode(used).unwrap(),
            failure: failure.first().map(|status| status.to_string()),
        })),
        ["not started", reason] => Ok(Attempt::NotStarted(reason.into())),
        ["error", error] => Err(error.into()),
        _ => Err("the process that watched the run was ended, so there is no verdict".into()),
    }
}

/// The line that a warden with these arguments prints.
fn report_on(arguments: &[OsString]) -> io::Result<String> {
    let mut warden = Command::new(env::current_exe()?);
    system::shield_from_ctrl_c(&mut warden);
    let mut warden = warden
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let _lifeline = warden.stdin.take();
    // Not to the end: on Windows, what a compiler leaves may have inherited the pipe.
    let mut report = String::new();
    BufReader::new(warden.stdout.take().unwrap()).read_line(&mut report)?;
    warden.wait()?;
    Ok(report)
}

/// Takes the arguments after `FLAG`, and prints what `call` reads.
pub fn main(arguments: &[OsString]) -> ExitCode {
    let [limits, word, folder, program, arguments @ ..] = arguments else {
        return ExitCode::FAILURE;
    };
    let limits = limits.to_str().and_then(decode).unwrap();
    let leftovers = match word.to_str() {
        Some(SPARE) => Leftovers::Spared,
        _ => Leftovers::Killed,
    };
    let mut command = Command::new(program);
    command.args(arguments);
    let report = match watch(command, folder.as_ref(), &limits, leftovers) {
        Ok(Attempt::Ran(Exit { used, failure })) => {
            format!("ran\t{}\t{}", encode(&used), failure.unwrap_or_default())
        }
        Ok(Attempt::NotStarted(reason)) => format!("not started\t{reason}"),
        Err(error) => format!("error\t{error}"),
    };
    if writeln!(io::stdout(), "{report}").is_err() {
        // The caller has died, so no one else will remove the run's folder.
        let _ = fs::remove_dir_all(folder);
    }
    ExitCode::SUCCESS
}

enum Event {
    Exited(io::Result<ExitStatus>, Instant),
    CallerDied,
}

/// The command is dropped here, as Windows may not remove the folder while it holds files in it.
fn watch(
    mut command: Command,
    folder: &Path,
    limits: &Resources,
    mut leftovers: Leftovers,
) -> Result<Attempt<Exit>, String> {
    let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| folder.join(name));
    command.stdin(File::open(stdin).map_err(disk_error)?);
    command.stdout(File::create(&stdout).map_err(disk_error)?);
    command.stderr(File::create(&stderr).map_err(disk_error)?);
    // Containers often set this. No judge does, and it makes `print(*b)` five times as slow.
    command.env_remove("PYTHONUNBUFFERED");
    // Or numpy starts a thread for each core, and their idle spinning counts as CPU time.
    command.envs([("OPENBLAS_NUM_THREADS", "1"), ("OMP_NUM_THREADS", "1")]);
    let mut pen = system::Pen::around(&mut command)?;
    let size = |path| fs::metadata(path).map_or(0, |file| file.len());
    let output_bytes = || size(&stdout) + size(&stderr);

    let (on_exit, events) = mpsc::channel();
    let on_death = on_exit.clone();
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        on_death.send(Event::CallerDied)
    });
    let start = Instant::now();
    let mut child = match command.spawn() {
        Ok(child) => child,
        Err(reason) => return Ok(Attempt::NotStarted(reason.to_string())),
    };
    pen.admit(&child)?;
    let id = child.id();
    thread::spawn(move || on_exit.send(Event::Exited(child.wait(), Instant::now())));

    let (mut used, mut caller_died) = (Resources::default(), false);
    let (status, end) = loop {
        match events.recv_timeout(POLL) {
            Ok(Event::Exited(status, end)) => break (status, end),
            Ok(Event::CallerDied) => caller_died = true,
            Err(_) => used = used.max(pen.usage_so_far()?),
        }
        (used.clock, used.output_bytes) = (start.elapsed(), output_bytes());
        if caller_died || used.excess_over(limits).is_some() {
            leftovers = Leftovers::Killed;
            pen.kill(id)?;
        }
    };
    match leftovers {
        Leftovers::Killed => used = used.max(pen.finish(id)?),
        Leftovers::Spared => pen.release()?,
    }
    (used.clock, used.output_bytes) = (end - start, output_bytes());
    let status = status.map_err(|error| no_verdict("waiting for the program", error))?;
    let failure = (!status.success()).then(|| status.to_string());
    Ok(Attempt::Ran(Exit { used, failure }))
}

fn encode(resources: &Resources) -> String {
    let (clock, cpu) = (resources.clock.as_nanos(), resources.cpu.as_nanos());
    let (memory, output) = (resources.memory_bytes, resources.output_bytes);
    let error = resources.memory_error.map_or(0, |code| code as u32);
    format!("{clock} {cpu} {memory} {output} {error}")
}

fn decode(text: &str) -> Option<Resources> {
    let mut numbers = text.split(' ').map(|number| number.parse().ok());
    Some(Resources {
        clock: Duration::from_nanos(numbers.next()??),
        cpu: Duration::from_nanos(numbers.next()??),
        memory_bytes: numbers.next()??,
        output_bytes: numbers.next()??,
        memory_error: Some(numbers.next()?? as i32).filter(|&code| code != 0),
    })
}
