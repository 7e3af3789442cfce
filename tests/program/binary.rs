//! Runs the real binary, and checks what every answer and every refusal must have.

use crate::common::folders::{sandpile_binary, Scratch};
use crate::common::process::{self, PATIENT};
use std::process::Command;

pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn sandpile(arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
    let scratch = Scratch::create();
    let input = scratch.file("stdin", input);
    let mut command = Command::new(sandpile_binary());
    let run = process::run(command.args(arguments), Some(&input), &PATIENT).unwrap();
    Finished {
        code: run.code,
        stdout: run.stdout,
        stderr: run.stderr,
    }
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
