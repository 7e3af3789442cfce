//! A warden is this same executable, started afresh to run one program and watch over it.
//!
//! It is there for two reasons. A program's peak memory counts that of the process it was forked
//! from, and a warden is small. And however its caller dies, Ctrl-C included, a warden sees its
//! stdin close, and is still there to stop the program.

use super::{system, Resources};
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, io, thread};

const POLL: Duration = Duration::from_millis(10);

pub struct Report {
    pub code: Option<i32>,
    pub status: String,
    pub used: Resources,
}

/// Has a warden run the command, with `stdout` and `stderr` in `folder` as its output.
pub fn call(
    command: &Command,
    input: &Path,
    folder: &Path,
    limits: &Resources,
) -> Result<Report, String> {
    let mut warden = as_this_executable(module_path!(), "a_warden_reports_the_exit_code");
    let limits = OsString::from(encode(limits));
    let job = [
        &limits,
        input.as_os_str(),
        folder.as_os_str(),
        command.get_program(),
    ];
    warden.envs(
        (0..)
            .map(job_variable)
            .zip(job.into_iter().chain(command.get_args())),
    );
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => warden.env(name, value),
            None => warden.env_remove(name),
        };
    }
    warden.current_dir(command.get_current_dir().unwrap_or(Path::new(".")));
    warden
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    system::shield_from_ctrl_c(&mut warden);
    let mut child = warden.spawn().map_err(|error| error.to_string())?;
    let _lifeline = child.stdin.take();
    let said = child
        .wait_with_output()
        .map_err(|error| error.to_string())?
        .stderr;
    let said = String::from_utf8_lossy(&said);
    parse_report(&said).ok_or_else(|| said.trim().to_string())
}

/// A command that starts this executable again. If libtest owns `main`, the way in is a test.
pub fn as_this_executable(module: &str, test: &str) -> Command {
    let (_crate, module) = module.split_once("::").unwrap();
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", &format!("{module}::{test}"), "--nocapture"]);
    command
}

/// The first thing for `main` to do. In a warden, it does not return.
pub fn serve_if_called() {
    let job: Vec<OsString> = (0..).map(job_variable).map_while(env::var_os).collect();
    let [limits, input, folder, program, arguments @ ..] = &job[..] else {
        return;
    };
    let limits = limits.to_str().and_then(decode).unwrap();
    let mut command = Command::new(program);
    command.args(arguments);
    for index in 0..job.len() {
        command.env_remove(job_variable(index));
    }
    match watch(command, Path::new(input), Path::new(folder), &limits) {
        Ok((status, used)) => {
            let code = status.code().map_or(String::new(), |code| code.to_string());
            eprint!("{}\n{code}\n{status}", encode(&used));
        }
        Err(error) => eprint!("{error}"),
    }
    process::exit(0);
}

enum Event {
    Exited(io::Result<ExitStatus>, Instant),
    CallerDied,
}

fn watch(
    mut command: Command,
    input: &Path,
    folder: &Path,
    limits: &Resources,
) -> io::Result<(ExitStatus, Resources)> {
    let outputs: [PathBuf; 2] = ["stdout", "stderr"].map(|name| folder.join(name));
    let output_bytes = || {
        outputs
            .iter()
            .flat_map(fs::metadata)
            .map(|file| file.len())
            .sum()
    };
    command.stdin(File::open(input)?);
    command.stdout(File::create(&outputs[0])?);
    command.stderr(File::create(&outputs[1])?);
    system::confine(&mut command);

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
        process::exit(1);
    }
    Ok((status, used))
}

fn job_variable(index: usize) -> String {
    format!("SANDPILE_WARDEN_{index}")
}

fn encode(resources: &Resources) -> String {
    let nanos = |time: Duration| u64::try_from(time.as_nanos()).unwrap_or(u64::MAX);
    let (clock, cpu) = (nanos(resources.clock), nanos(resources.cpu));
    format!(
        "{clock} {cpu} {} {}",
        resources.memory_bytes, resources.output_bytes
    )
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

fn parse_report(text: &str) -> Option<Report> {
    let mut lines = text.lines();
    Some(Report {
        used: decode(lines.next()?)?,
        code: lines.next()?.parse().ok(),
        status: lines.next()?.to_string(),
    })
}

/// This is also a warden's way in.
#[test]
fn a_warden_reports_the_exit_code() {
    serve_if_called();
    let mut command = Command::new(super::super::folders::sandpile_binary());
    let run = super::run(command.arg("?"), None, &super::PATIENT).unwrap();
    assert_eq!(run.code, Some(2), "{run:?}");
}
