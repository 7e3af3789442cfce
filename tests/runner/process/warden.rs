//! A warden is this same executable, started afresh to run one program and watch over it.
//!
//! It is there for two reasons. A program's peak memory counts that of the process it was forked
//! from, and a warden is small. And however its caller dies, Ctrl-C included, a warden sees its
//! stdin close, and is still there to stop the program.

use super::{system, Resources};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, io, thread};

/// A warden's arguments are this, the limits, a folder, and the command.
pub const FLAG: &str = "--warden";

const POLL: Duration = Duration::from_millis(10);

/// Has a warden run the command on the files `stdin`, `stdout` and `stderr` in `folder`. Gives
/// what it used, and its exit status if that was a failure.
pub fn call(
    command: &[OsString],
    folder: &Path,
    limits: &Resources,
) -> io::Result<(Resources, Option<String>)> {
    let mut warden = Command::new(env::current_exe()?);
    warden
        .args([FLAG, &encode(limits)])
        .arg(folder)
        .args(command);
    system::shield_from_ctrl_c(&mut warden);
    let mut warden = warden
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let _lifeline = warden.stdin.take();
    let said = warden.wait_with_output()?.stdout;
    let said = String::from_utf8_lossy(&said);
    let mut lines = said.lines();
    match lines.next().and_then(decode) {
        Some(used) => Ok((used, lines.next().map(String::from))),
        None => Err(io::Error::new(io::ErrorKind::Other, said)),
    }
}

/// Takes the arguments after `FLAG`, and prints what `call` reads.
pub fn main(arguments: &[OsString]) -> ExitCode {
    let [limits, folder, program, arguments @ ..] = arguments else {
        return ExitCode::FAILURE;
    };
    let limits = limits.to_str().and_then(decode).unwrap();
    match watch(
        Command::new(program).args(arguments),
        folder.as_ref(),
        &limits,
    ) {
        Ok((status, used)) if status.success() => print!("{}", encode(&used)),
        Ok((status, used)) => print!("{}\n{status}", encode(&used)),
        Err(error) => print!("{error}"),
    }
    ExitCode::SUCCESS
}

enum Event {
    Exited(io::Result<ExitStatus>, Instant),
    CallerDied,
}

fn watch(
    command: &mut Command,
    folder: &Path,
    limits: &Resources,
) -> io::Result<(ExitStatus, Resources)> {
    let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| folder.join(name));
    command.stdin(File::open(stdin)?);
    command.stdout(File::create(&stdout)?);
    command.stderr(File::create(&stderr)?);
    // Containers often set this. No judge does, and it makes `print(*b)` five times as slow.
    command.env_remove("PYTHONUNBUFFERED");
    // Or numpy starts a thread for each core, and their idle spinning counts as CPU time.
    command.envs([("OPENBLAS_NUM_THREADS", "1"), ("OMP_NUM_THREADS", "1")]);
    system::confine(command);
    let size = |path| fs::metadata(path).map_or(0, |file| file.len());
    let output_bytes = || size(&stdout) + size(&stderr);

    let (on_exit, events) = mpsc::channel();
    let on_death = on_exit.clone();
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        on_death.send(Event::CallerDied)
    });
    let start = Instant::now();
    let mut child = command.spawn()?;
    let id = child.id();
    thread::spawn(move || on_exit.send(Event::Exited(child.wait(), Instant::now())));

    let (mut used, mut caller_died) = (Resources::default(), false);
    let (status, end) = loop {
        match events.recv_timeout(POLL) {
            Ok(Event::Exited(status, end)) => break (status?, end),
            Ok(Event::CallerDied) => caller_died = true,
            Err(_) => used = used.max(system::usage_so_far()),
        }
        (used.clock, used.output_bytes) = (start.elapsed(), output_bytes());
        if caller_died || used.excess_over(limits).is_some() {
            system::kill(id);
        }
    };
    used = used.max(system::finish(id));
    (used.clock, used.output_bytes) = (end - start, output_bytes());
    if caller_died {
        fs::remove_dir_all(folder)?;
        std::process::exit(1);
    }
    Ok((status, used))
}

fn encode(resources: &Resources) -> String {
    let (clock, cpu) = (resources.clock.as_nanos(), resources.cpu.as_nanos());
    let (memory, output) = (resources.memory_bytes, resources.output_bytes);
    format!("{clock} {cpu} {memory} {output}")
}

fn decode(text: &str) -> Option<Resources> {
    let mut numbers = text.split(' ').map(|number| number.parse().ok());
    Some(Resources {
        clock: Duration::from_nanos(numbers.next()??),
        cpu: Duration::from_nanos(numbers.next()??),
        memory_bytes: numbers.next()??,
        output_bytes: numbers.next()??,
    })
}
