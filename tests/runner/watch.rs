//! The files that each run of a solution reads anew. If one changes, the runs before and after
//! were of different programs, and add up to no verdict.
//!
//! A command may also name a file that it writes, as `strace -o log ./mine` does. So of several
//! files, one that is written in each of the first runs is a *log*, and may change.

use super::folders;
use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A person may well save a file during one run, but hardly during the next too.
const RUNS_TO_TELL_A_LOG: u32 = 2;

#[derive(Default)]
pub struct Watch {
    files: RefCell<Vec<File>>,
    runs: Cell<u32>,
}

struct File {
    path: PathBuf,
    last_seen: Version,
    has_changed: bool,
    is_log: bool,
}

#[derive(PartialEq)]
struct Version {
    written: Option<SystemTime>,
    bytes: Option<Vec<u8>>,
}

impl Version {
    fn of(path: &Path) -> Version {
        Version {
            written: fs::metadata(path).and_then(|file| file.modified()).ok(),
            bytes: fs::read(path).ok(),
        }
    }
}

impl Watch {
    /// Over each of these words that names a file.
    pub fn over(words: &[OsString]) -> Watch {
        let paths = Vec::from_iter(
            words
                .iter()
                .filter_map(|word| folders::file_named(word.as_ref())),
        );
        let file = |path: &PathBuf| File {
            path: path.clone(),
            last_seen: Version::of(path),
            has_changed: false,
            is_log: paths.len() > 1,
        };
        Watch {
            files: RefCell::new(paths.iter().map(file).collect()),
            runs: Cell::new(0),
        }
    }

    /// To be called after every run.
    pub fn check(&self) -> Result<(), String> {
        self.runs.set(self.runs.get() + 1);
        for file in self.files.borrow_mut().iter_mut() {
            let now = Version::of(&file.path);
            file.has_changed |= now.bytes != file.last_seen.bytes;
            if self.runs.get() <= RUNS_TO_TELL_A_LOG {
                file.is_log &= now != file.last_seen;
            }
            if file.has_changed && !file.is_log {
                let name = folders::shown(&file.path);
                return Err(format!(
                    "{name} changed during the run, so there is no verdict"
                ));
            }
            file.last_seen = now;
        }
        Ok(())
    }

    /// The files that were allowed to change.
    pub fn logs(&self) -> Vec<String> {
        let files = self.files.borrow();
        let logs = files.iter().filter(|file| file.has_changed && file.is_log);
        logs.map(|file| folders::shown(&file.path)).collect()
    }
}
