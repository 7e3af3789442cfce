//! The filters and flags that `cargo test` hands to every test executable.

use crate::runner::case::kept_name;
use crate::runner::folders::{file_named, root};
use crate::stages::{Stage, Task, NAMES};
use std::ffi::OsString;

#[derive(Default)]
pub struct Arguments {
    /// Only name the tests.
    pub list: bool,
    filters: Vec<String>,
    skips: Vec<String>,
    exact: bool,
    /// Only the ignored tests are wanted, and there are none.
    ignored: bool,
}

/// Flags that change nothing here, but whose value must not be taken for a filter.
const WITH_A_VALUE: [&str; 6] = [
    "--color",
    "--format",
    "--logfile",
    "--shuffle-seed",
    "--test-threads",
    "-Z",
];

impl Arguments {
    pub fn parse(words: &[OsString]) -> Arguments {
        let mut words = words.iter().map(|word| word.to_string_lossy().into_owned());
        let mut arguments = Arguments::default();
        while let Some(word) = words.next() {
            match &*word {
                "--list" | "--help" | "-h" => arguments.list = true,
                "--exact" => arguments.exact = true,
                "--ignored" => arguments.ignored = true,
                "--skip" => arguments.skips.extend(words.next()),
                flag if WITH_A_VALUE.contains(&flag) => drop(words.next()),
                flag if flag.starts_with('-') => arguments
                    .skips
                    .extend(flag.strip_prefix("--skip=").map(String::from)),
                _ => arguments.filters.push(word),
            }
        }
        arguments
    }

    /// Takes out of a stage all that is not asked for.
    pub fn narrow(&self, stage: &mut Stage) {
        let all = stage.tasks.len();
        stage.tasks.retain(|task| {
            let picks = |pattern: &String| self.picks(pattern, stage.name, task);
            let is_picked = self.filters.is_empty() || self.filters.iter().any(picks);
            let skips = |pattern: &String| self.skips(pattern, stage.name, task);
            is_picked && !self.ignored && !self.skips.iter().any(skips)
        });
        stage.tally.filtered_out = all - stage.tasks.len();
    }

    /// Refuses a run that would judge nothing, or nothing of what one filter asks for.
    pub fn expect_cases(&self, stages: &[Stage]) -> Result<(), String> {
        match self.idle_filters(stages).first() {
            Some(filter) => Err(format!("{filter:?} picks no stage or case to judge")),
            None if stages.is_empty() => Err("the flags leave nothing to judge".into()),
            None => Ok(()),
        }
    }

    /// A filter that picks nothing may be meant for another test crate, but not if it is a file.
    pub fn expect_no_stray_file(&self, all: &[Stage]) -> Result<(), String> {
        let is_file = |filter: &&str| file_named(filter.as_ref()).is_some();
        match self.idle_filters(all).into_iter().find(is_file) {
            Some(file) => Err(format!(
                "{file:?} is a file, and as a filter it picks no stage or case to judge\n\
                 A solution goes in SOLUTION, and an input in samples/."
            )),
            None => Ok(()),
        }
    }

    fn idle_filters(&self, stages: &[Stage]) -> Vec<&str> {
        let is_idle = |filter: &&str| {
            stages.iter().all(|Stage { name, tasks, .. }| {
                !tasks.iter().any(|task| self.picks(filter, name, task))
            })
        };
        let filters = self.filters.iter().map(String::as_str);
        filters.filter(is_idle).collect()
    }

    /// A filter picks every stage and every case that it names. A sample's path may also be whole,
    /// or start with `./`, as a shell completes it.
    fn picks(&self, pattern: &str, stage: &str, task: &Task) -> bool {
        let is_its_path =
            matches!(task, Task::Sample(path, _) if root().join(path) == root().join(pattern));
        is_its_path || self.names(pattern, stage) || self.names(pattern, &task.name())
    }

    /// To skip a stage is to skip no more: `--skip small` still judges `samples/small-1.in`.
    fn skips(&self, pattern: &str, stage: &str, task: &Task) -> bool {
        if NAMES.iter().any(|name| self.names(pattern, name)) {
            self.names(pattern, stage)
        } else {
            self.names(pattern, &task.name())
        }
    }

    /// The file of a pile stands for its whole name.
    fn names(&self, pattern: &str, name: &str) -> bool {
        let whole = kept_name(pattern.as_ref()).unwrap_or(pattern);
        name == whole || !self.exact && name.contains(pattern)
    }
}
