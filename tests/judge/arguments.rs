//! What the filters and flags that `cargo test` hands to every test executable mean to the judge.

use crate::runner::libtest::{self, Argument};
use crate::selection::{Filter, Selection};
use std::ffi::OsString;

pub struct Arguments {
    /// Only name the tests.
    pub list: bool,
    pub selection: Selection,
}

impl Arguments {
    pub fn parse(words: &[OsString]) -> Result<Arguments, String> {
        let (mut list, mut selection) = (false, Selection::default());
        for argument in libtest::parse(words)? {
            match argument {
                Argument::Flag("--list" | "--help" | "-h") => list = true,
                Argument::Flag("--exact") => selection.exact = true,
                Argument::Flag("--ignored") => selection.ignored = true,
                Argument::Setting("--skip", pattern) => selection.skips.push(pattern),
                Argument::Filter(word) => selection.filters.push(Filter::new(word)),
                Argument::Flag(_) | Argument::Setting(..) => {}
            }
        }
        Ok(Arguments { list, selection })
    }
}
