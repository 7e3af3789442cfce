//! The programs and scripts that each run of a solution reads anew. If one changes, the runs before
//! and after were of different solutions, and add up to no verdict.

use super::folders;
use std::cell::Cell;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Any other argument of a command may be a file that it writes, as in `time -o log ./mine`.
const SCRIPT_ENDINGS: [&str; 6] = ["py", "js", "sh", "rb", "pl", "jar"];

#[derive(Default)]
pub struct Watch(Vec<File>);

impl Watch {
    /// Over a command's first word and its scripts, where they name files.
    pub fn over(command: &[OsString]) -> Watch {
        let mut words = command.iter().map(Path::new);
        let program = words.next();
        let words = program.into_iter().chain(words.filter(|it| is_script(it)));
        let paths = words.filter_map(folders::file_named);
        Watch(paths.map(File::new).collect())
    }

    /// To be called after every run.
    pub fn check(&self) -> Result<(), String> {
        match self.0.iter().find(|file| file.has_changed()) {
            Some(file) => Err(format!(
                "{} changed during the run, so there is no verdict",
                folders::shown(&file.path)
            )),
            None => Ok(()),
        }
    }
}

fn is_script(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    SCRIPT_ENDINGS
        .iter()
        .any(|it| ending.eq_ignore_ascii_case(it))
}

struct File {
    path: PathBuf,
    /// From just before it was last read.
    stamp: Cell<Option<Stamp>>,
    bytes: Option<Vec<u8>>,
}

impl File {
    fn new(path: PathBuf) -> File {
        File {
            stamp: Cell::new(Stamp::of(&path)),
            bytes: fs::read(&path).ok(),
            path,
        }
    }

    /// An executable may have 100 MB, so an edit that keeps its stamp is let go unseen.
    fn has_changed(&self) -> bool {
        let now = Stamp::of(&self.path);
        self.stamp.replace(now) != now && fs::read(&self.path).ok() != self.bytes
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    size: u64,
    date: SystemTime,
}

impl Stamp {
    fn of(path: &Path) -> Option<Stamp> {
        let file = fs::metadata(path).ok()?;
        let (size, date) = (file.len(), file.modified().ok()?);
        Some(Stamp { size, date })
    }
}
