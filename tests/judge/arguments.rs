//! The filters and flags that `cargo test` hands to every test executable.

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

    /// Is a test that goes by these names to run?
    pub fn selects(&self, names: &[&str]) -> bool {
        let matches = |pattern: &String| {
            let fits = |name: &&str| {
                if self.exact {
                    name == pattern
                } else {
                    name.contains(pattern)
                }
            };
            names.iter().any(fits)
        };
        let is_wanted = self.filters.is_empty() || self.filters.iter().any(matches);
        is_wanted && !self.ignored && !self.skips.iter().any(matches)
    }
}
