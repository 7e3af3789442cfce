//! Runs a program from a file to files, and stops it if it runs away.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};
use std::{env, fmt, io, thread};

pub const SANDPILE: &str = env!("CARGO_BIN_EXE_sandpile");

/// Twenty times what the judges allow. It tells a hang from a slow machine, no more.
pub const PATIENCE: Duration = Duration::from_secs(20);
const MAX_OUTPUT_BYTES: u64 = 256 << 20;

/// The program that `SOLUTION` names. Cargo runs tests from the project's root, so a
/// relative path starts there.
pub fn solution() -> Option<PathBuf> {
    Some(Path::new(env!("CARGO_MANIFEST_DIR")).join(env::var_os("SOLUTION")?))
}

/// A folder of its own under target/, removed when dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn create() -> Scratch {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("scratch-{}-{count}", std::process::id());
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&folder).unwrap();
        Scratch(folder)
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.join(name);
        fs::write(&path, content).unwrap();
        path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

pub struct Finished {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Debug)]
pub enum Unfinished {
    CannotRun(PathBuf, io::Error),
    Hung(Duration),
    Flooded,
}

impl fmt::Display for Unfinished {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CannotRun(program, error) => write!(
                f,
                "cannot run {}: {error}; SOLUTION must be the path of an executable",
                program.display()
            ),
            Self::Hung(patience) => write!(f, "still running after {patience:?}"),
            Self::Flooded => write!(f, "wrote more than {} MiB", MAX_OUTPUT_BYTES >> 20),
        }
    }
}

pub fn run(
    command: &mut Command,
    input: &Path,
    patience: Duration,
) -> Result<Finished, Unfinished> {
    let scratch = Scratch::create();
    let (stdout, stderr) = (scratch.0.join("stdout"), scratch.0.join("stderr"));
    let mut child = command
        .stdin(File::open(input).unwrap())
        .stdout(File::create(&stdout).unwrap())
        .stderr(File::create(&stderr).unwrap())
        .spawn()
        .map_err(|error| Unfinished::CannotRun(command.get_program().into(), error))?;
    let size = |path| fs::metadata(path).unwrap().len();
    let text = |path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let start = Instant::now();
    let reason = loop {
        if let Some(status) = child.try_wait().unwrap() {
            let (stdout, stderr) = (text(&stdout), text(&stderr));
            return Ok(Finished {
                status,
                stdout,
                stderr,
            });
        } else if start.elapsed() > patience {
            break Unfinished::Hung(patience);
        } else if size(&stdout) + size(&stderr) > MAX_OUTPUT_BYTES {
            break Unfinished::Flooded;
        }
        thread::sleep(Duration::from_millis(1));
    };
    child.kill().and_then(|()| child.wait()).unwrap();
    Err(reason)
}
