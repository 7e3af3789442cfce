//! A scratch checkout, and the judge's real executable run in it.

use crate::said::Said;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{self, Child, Command};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{iter, thread};

/// An input, and the right answer and a wrong one to it.
pub const INPUT: &str = "3\n0 0 2\n";
pub const RIGHT: &str = "1 1 0\n";
pub const WRONG: &str = "0 0 2\n";

/// Where the judge keeps all that a failed build said.
pub const COMPILE_ERROR: &str = "target/tmp/compile-error.txt";

/// The executable of `judge` or `sandpile`, built if need be.
pub fn executable(name: &str) -> PathBuf {
    static MESSAGES: OnceLock<String> = OnceLock::new();
    let messages = MESSAGES.get_or_init(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["test", "--test=judge", "--no-run", "--message-format=json"]);
        cargo.args((!cfg!(debug_assertions)).then_some("--release"));
        let output = cargo.output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    });
    let mut paths = messages.split(r#""executable":""#).skip(1).map(json_path);
    let is_it = |file: &OsStr| file.to_string_lossy().starts_with(name);
    paths
        .find(|path| path.file_name().is_some_and(is_it))
        .unwrap()
}

/// What stands before the closing quote.
fn json_path(json: &str) -> PathBuf {
    let mut chars = json.chars();
    let unescaped = iter::from_fn(|| match chars.next()? {
        '"' => None,
        '\\' => chars.next().map(|c| match c {
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            itself => itself,
        }),
        c => Some(c),
    });
    String::from_iter(unescaped).into()
}

/// Our own binary, as a command in a checkout. The whole path might hold quotes, or a `$`.
pub fn sandpile(arguments: &str) -> String {
    let profile = if cfg!(debug_assertions) {
        "debug"
    } else {
        "release"
    };
    format!("\"../../{profile}/sandpile\"  {arguments}")
}

/// Waits for something that a slow, busy machine would get to in two minutes.
pub fn comes_true(mut condition: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !condition() {
        if Instant::now() > deadline {
            return false;
        }
        thread::sleep(Duration::from_millis(5));
    }
    true
}

/// Says that this machine cannot run a check, past libtest, which hides `eprintln!`.
pub fn say_not_run(check: &str, reason: &str) {
    let line = format!("not run: {check}, as {reason}\n");
    io::stderr().write_all(line.as_bytes()).unwrap();
}

/// Two checkouts with these files in samples/, of which the second has a right `SOLUTION`.
pub fn without_and_with_a_solution(samples: &[(&str, &str)]) -> [Checkout; 2] {
    let theirs = Checkout::with(samples).set("SOLUTION", &sandpile(""));
    [Checkout::with(samples), theirs]
}

pub struct Checkout {
    root: PathBuf,
    variables: Vec<(&'static str, String)>,
    /// A command that prepares the ground, and then runs its last arguments.
    launcher: Vec<String>,
}

impl Checkout {
    /// With these files in samples/.
    pub fn with(samples: &[(&str, &str)]) -> Checkout {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("checkout-{}-{count}", process::id());
        let binary = executable("sandpile");
        let target = binary.ancestors().nth(2).unwrap();
        // The judge sees its folder with any links resolved.
        #[cfg(unix)]
        let target = target.canonicalize().unwrap();
        let root = target.join("tmp").join(name);
        // A run that was interrupted may have left one of the same name.
        let _ = fs::remove_dir_all(&root);
        fs::create_dir_all(root.join("samples")).unwrap();
        // So much time that a busy machine changes no verdict.
        let variables = vec![("TIME_LIMIT", "25".to_string())];
        let checkout = Checkout {
            root,
            variables,
            launcher: Vec::new(),
        };
        for (name, content) in samples {
            checkout.file(&format!("samples/{name}"), content);
        }
        checkout
    }

    /// With one sample, `x`.
    pub fn judging(solution: &str) -> Checkout {
        Checkout::with(&[("x.in", INPUT), ("x.out", RIGHT)]).set("SOLUTION", solution)
    }

    pub fn judging_script(script: &str) -> Checkout {
        Checkout::judging("sh mine.sh").and("mine.sh", script)
    }

    pub fn judging_cpp(name: &str, source: impl AsRef<[u8]>) -> Checkout {
        Checkout::judging(name).and(name, source)
    }

    /// With one more file.
    pub fn and(self, name: &str, content: impl AsRef<[u8]>) -> Checkout {
        self.file(name, content);
        self
    }

    /// With one more file, which has the run bit. A shell writes it: what this process has just
    /// written may still be open in a child, and then cannot be run.
    pub fn and_runnable(self, name: &str, content: impl AsRef<[u8]>) -> Checkout {
        self.file("draft", content);
        self.shell(&format!("cp draft {name}; chmod +x {name}"));
        self
    }

    /// With one more Rust file, and the executable that it makes.
    pub fn and_built(self, name: &str, content: impl AsRef<[u8]>) -> Checkout {
        self.file(name, content);
        let mut rustc = Command::new("rustc");
        rustc.arg(name).current_dir(&self.root);
        assert!(rustc.status().unwrap().success());
        self
    }

    /// What the script prints, once it has succeeded.
    pub fn shell(&self, script: &str) -> String {
        let mut sh = Command::new("sh");
        let output = sh
            .args(["-ec", script])
            .current_dir(&self.root)
            .output()
            .unwrap();
        assert!(output.status.success(), "{script}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn set(mut self, variable: &'static str, value: &str) -> Checkout {
        self.variables.push((variable, value.to_string()));
        self
    }

    pub fn unset(mut self, variable: &str) -> Checkout {
        self.variables.retain(|(name, _)| *name != variable);
        self
    }

    /// The judge will start with these arguments to `ulimit` in force.
    pub fn under(self, ulimit: &str) -> Checkout {
        self.after(&["sh"], &format!("ulimit {ulimit}"))
    }

    /// The judge will start in the place of a shell that has run this script.
    pub fn after(mut self, shell: &[&str], script: &str) -> Checkout {
        let script = format!(r#"{script} && exec "$0" "$@""#);
        let words = shell.iter().copied().chain(["-c", &script]);
        self.launcher = words.map(String::from).collect();
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Writes a file, and any folders that its name has.
    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn start(&self, arguments: &str) -> Child {
        self.command(arguments).spawn().unwrap()
    }

    /// `ROOT` in an argument stands for this checkout's whole path.
    pub fn command(&self, arguments: &str) -> Command {
        let mut judge = Command::new(executable("judge"));
        if let [launcher, its_arguments @ ..] = &self.launcher[..] {
            judge = Command::new(launcher);
            judge.args(its_arguments).arg(executable("judge"));
        }
        let with_root = |word: &str| word.replace("ROOT", &self.root.to_string_lossy());
        judge.args(arguments.split_whitespace().map(with_root));
        judge.current_dir(&self.root);
        judge.env("CARGO_TARGET_TMPDIR", self.path("target/tmp"));
        for variable in ["SOLUTION", "TIME_LIMIT", "CXX", "CXXFLAGS"] {
            judge.env_remove(variable);
        }
        judge.envs(self.variables.iter().cloned());
        judge.stdout(File::create(self.path("said")).unwrap());
        judge.stderr(File::create(self.path("complaints")).unwrap());
        judge
    }

    pub fn judge(&self, arguments: &str) -> Said {
        self.finish(self.start(arguments))
    }

    pub fn finish(&self, mut judge: Child) -> Said {
        if !comes_true(|| judge.try_wait().unwrap().is_some()) {
            judge.kill().unwrap();
        }
        assert_eq!(self.read("complaints"), "");
        Said::new(judge.wait().unwrap().code(), &self.read("said"), &self.root)
    }

    /// Its samples do.
    #[track_caller]
    pub fn passes(&self) -> Said {
        self.judge("samples").passes()
    }

    #[track_caller]
    pub fn fails(&self) -> Said {
        self.judge("samples").fails()
    }
}

impl Drop for Checkout {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.root);
    }
}
