//! Runs the real binary, and checks what every answer and every refusal must have.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// Long enough to tell a hang from a slow, busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn sandpile(arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
    finish(command().args(arguments).spawn(), input)
}

/// With pipes for its streams. It is found from the project's root, so that a copy of a built
/// checkout runs its own binary.
pub fn command() -> Command {
    let built = Path::new(env!("CARGO_BIN_EXE_sandpile"));
    let mut command = Command::new(
        built
            .strip_prefix(env!("CARGO_MANIFEST_DIR"))
            .unwrap_or(built),
    );
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Serves whichever pipes the child has until it ends, or kills it if it hangs.
pub fn finish(child: io::Result<Child>, input: impl AsRef<[u8]>) -> Finished {
    let (mut child, input, start) = (child.unwrap(), input.as_ref(), Instant::now());
    let (stdin, stdout, stderr) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    thread::scope(|scope| {
        scope.spawn(|| stdin.map(|mut pipe| pipe.write_all(input)));
        let stdout = scope.spawn(|| text_from(stdout));
        let stderr = scope.spawn(|| text_from(stderr));
        while child.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(1));
        }
        let _ = child.kill();
        Finished {
            code: child.wait().unwrap().code(),
            stdout: stdout.join().unwrap(),
            stderr: stderr.join().unwrap(),
        }
    })
}

fn text_from(pipe: Option<impl Read>) -> String {
    pipe.map_or(String::new(), |pipe| io::read_to_string(pipe).unwrap())
}

impl Finished {
    /// Its stdout, once it is seen to have succeeded in silence.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!((self.code, &*self.stderr), (Some(0), ""));
        self.stdout
    }

    /// Its message, once it is seen to have ended with `code`, one line and no answer.
    #[track_caller]
    pub fn refusal(self, code: i32) -> String {
        assert_eq!(
            (self.code, &*self.stdout),
            (Some(code), ""),
            "{}",
            self.stderr
        );
        let line = self.stderr.strip_prefix("sandpile: ");
        let line = line.and_then(|line| line.strip_suffix('\n'));
        match line {
            Some(line) if line.len() < 200 && !line.contains(char::is_control) => line.to_string(),
            _ => panic!("not one short line: {:?}", self.stderr),
        }
    }
}

/// Compares exactly, and shows only the surroundings of the first difference.
#[track_caller]
pub fn assert_same(found: &str, expected: &str, case: &str) {
    let pairs = found.bytes().zip(expected.bytes());
    let at = pairs.take_while(|(a, b)| a == b).count();
    let around = |text: &str| {
        let bytes = &text.as_bytes()[at.saturating_sub(30)..text.len().min(at + 30)];
        String::from_utf8_lossy(bytes).into_owned()
    };
    assert_eq!(around(found), around(expected), "{case}, at byte {at}");
}
