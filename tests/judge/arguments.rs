//! The filters and flags that `cargo test` hands to every test executable.

use crate::selection::{Filter, Selection};
use std::ffi::OsString;

pub struct Arguments {
    /// Only name the tests.
    pub list: bool,
    pub selection: Selection,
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
        let text = |word: &OsString| word.to_string_lossy().into_owned();
        let (mut words, mut list, mut selection) = (words.iter(), false, Selection::default());
        while let Some(word) = words.next() {
            match &*text(word) {
                "--list" | "--help" | "-h" => list = true,
                "--exact" => selection.exact = true,
                "--ignored" => selection.ignored = true,
                "--skip" => selection.skips.extend(words.next().map(text)),
                flag if WITH_A_VALUE.contains(&flag) => drop(words.next()),
                flag if flag.starts_with('-') => selection
                    .skips
                    .extend(flag.strip_prefix("--skip=").map(String::from)),
                _ => selection.filters.push(Filter::new(word)),
            }
        }
        Arguments { list, selection }
    }
}
