//! The words that Cargo hands to a test or a benchmark, read as libtest would read them.
//!
//! Editors and nextest pass libtest's flags, so all of those are taken. Any other is meant for some
//! other tool: to drop it would change what is judged, and leave its value to act as a filter.

use super::folders::spelt;
use std::ffi::{OsStr, OsString};

const PLAIN: &[&str] = &[
    "--bench",
    "--ensure-time",
    "--exact",
    "--exclude-should-panic",
    "--fail-fast",
    "--force-run-in-process",
    "--help",
    "--ignored",
    "--include-ignored",
    "--list",
    "--no-capture",
    "--nocapture",
    "--quiet",
    "--report-time",
    "--show-output",
    "--shuffle",
    "--test",
    "-h",
    "-q",
];

const WITH_A_VALUE: &[&str] = &[
    "--color",
    "--format",
    "--logfile",
    "--shuffle-seed",
    "--skip",
    "--test-threads",
    "-Z",
];

const ADVICE: &str = "SOLUTION and TIME_LIMIT are variables: set them before the command.";

pub enum Argument<'a> {
    Flag(&'static str),
    Setting(&'static str, String),
    Filter(&'a OsStr),
}

pub fn parse(words: &[OsString]) -> Result<Vec<Argument<'_>>, String> {
    let (mut words, mut arguments) = (words.iter(), Vec::new());
    while let Some(word) = words.next() {
        let text = spelt(word);
        match &*text {
            "--" => break,
            flags if flags.starts_with('-') && flags != "-" => {
                let flags = read_flags(flags, &mut words);
                arguments.extend(flags.map_err(|flaw| format!("{text:?} {flaw}"))?);
            }
            _ => arguments.push(Argument::Filter(word)),
        }
    }
    arguments.extend(words.map(|word| Argument::Filter(word)));
    Ok(arguments)
}

/// A value is the next word, unless it is joined on. Short flags may share a word: `-qZvalue`.
fn read_flags<'a>(
    word: &str,
    next_words: &mut impl Iterator<Item = &'a OsString>,
) -> Result<Vec<Argument<'a>>, String> {
    let is_long = word.starts_with("--");
    let (name, joined) = match (word.split_once('='), word.char_indices().nth(2)) {
        (Some((name, value)), _) if is_long => (name, Some(value)),
        (_, Some((end, _))) if !is_long => (&word[..end], Some(&word[end..])),
        _ => (word, None),
    };
    let among = |names: &[&'static str]| names.iter().copied().find(|&it| it == name);
    if let Some(name) = among(WITH_A_VALUE) {
        let next_word = || Some(spelt(next_words.next()?));
        let value = joined.map(String::from).or_else(next_word);
        return Ok(vec![Argument::Setting(name, value.ok_or("needs a value")?)]);
    }
    let flag = among(PLAIN).ok_or(format!("is not a flag of Rust's tests\n{ADVICE}"))?;
    let mut flags = vec![Argument::Flag(flag)];
    match joined {
        Some(rest) if is_long || rest.starts_with('-') => return Err("takes no value".into()),
        Some(letters) => flags.extend(read_flags(&format!("-{letters}"), next_words)?),
        None => {}
    }
    Ok(flags)
}
