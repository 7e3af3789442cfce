//! A scratch checkout, and the whole judge run in it as a process of its own.

use crate::judge::common::folders::Scratch;
use crate::judge::common::process::{self, warden, PATIENT};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// An input, and the right answer and a wrong one to it.
pub const INPUT: &str = "3\n0 0 2\n";
pub const RIGHT: &str = "1 1 0\n";
pub const WRONG: &str = "0 0 2\n";

const ARGUMENTS: &str = "SANDPILE_JUDGE_ARGUMENTS";

pub struct Checkout {
    scratch: Scratch,
    variables: Vec<(&'static str, String)>,
}

impl Checkout {
    /// With these files in samples/.
    pub fn with(samples: &[(&str, &str)]) -> Checkout {
        let checkout = Checkout {
            scratch: Scratch::create(),
            variables: Vec::new(),
        };
        fs::create_dir(checkout.path("samples")).unwrap();
        for (name, content) in samples {
            checkout.file(&format!("samples/{name}"), content);
        }
        checkout
    }

    /// With one sample, `x`, and so much time that a busy machine changes no verdict.
    pub fn judging(solution: &str) -> Checkout {
        let checkout = Checkout::with(&[("x.in", INPUT), ("x.out", RIGHT)]);
        checkout.set("SOLUTION", solution).set("TIME_LIMIT", "25")
    }

    pub fn set(mut self, variable: &'static str, value: &str) -> Checkout {
        self.variables.push((variable, value.to_string()));
        self
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.scratch.0.join(name)
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        self.scratch.file(name, content)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = warden::as_this_executable(module_path!(), "a_right_sample_passes");
        command
            .current_dir(&self.scratch.0)
            .env(ARGUMENTS, arguments);
        command.env("CARGO_TARGET_TMPDIR", self.path("target/tmp"));
        command.env_remove("SOLUTION").env_remove("TIME_LIMIT");
        command.envs(self.variables.iter().cloned());
        command
    }

    pub fn judge(&self, arguments: &str) -> Said {
        let run = process::run(&self.command(arguments), None, &PATIENT).unwrap();
        assert!(run.stderr.is_empty(), "{run:?}");
        Said {
            code: run.code,
            text: run.stdout,
        }
    }

    pub fn judge_samples(&self) -> Said {
        self.judge("samples")
    }
}

pub struct Said {
    code: Option<i32>,
    text: String,
}

impl Said {
    #[track_caller]
    pub fn passes(self) -> Said {
        assert_eq!(self.code, Some(0), "{}", self.text);
        self
    }

    #[track_caller]
    pub fn fails(self) -> Said {
        assert_eq!(self.code, Some(1), "{}", self.text);
        self
    }

    /// Paths may have either kind of slash.
    #[track_caller]
    pub fn saying(self, part: &str) -> Said {
        let has_it = self
            .text
            .replace('\\', "/")
            .contains(&part.replace('\\', "/"));
        assert!(has_it, "{part:?} is not in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn not_saying(self, part: &str) -> Said {
        assert!(!self.text.contains(part), "{part:?} is in:\n{}", self.text);
        self
    }
}

/// This is also the way in for the judge that `Checkout::command` starts.
#[test]
fn a_right_sample_passes() {
    if let Ok(arguments) = env::var(ARGUMENTS) {
        let passes = crate::judge::passes(arguments.split_whitespace().map(String::from));
        std::process::exit(i32::from(!passes));
    }
    let said = Checkout::with(&[("x.in", INPUT), ("x.out", RIGHT)]).judge_samples();
    said.passes()
        .saying("samples/x.in ... ok\nsamples: 1 ok; slowest ");
}
