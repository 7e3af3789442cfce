//! What a file in samples/ holds, and how much that looks like a sample.

use crate::problem::plain;
use crate::runner::folders::shown;
use std::fs;
use std::path::Path;

pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    let unreadable = |reason: &str| format!("cannot read {}: {reason}", shown(path));
    match fs::metadata(path) {
        Err(_) if path.is_symlink() => Err(unreadable("it is a broken link")),
        Ok(kind) if !kind.is_file() => Err(unreadable("it is neither a file nor a folder")),
        _ => fs::read(path).map_err(|error| unreadable(&error.to_string())),
    }
}

/// Data is numbers and the verdict.
#[derive(PartialEq)]
pub enum Content {
    Data,
    MostlyData,
    /// It starts with a line of data, as an input does, or is mostly data once lists are split.
    LikeAnInput,
    /// Some line has no more words than numbers, as `n = 3` has.
    SomeData,
    Text,
    Binary,
}

impl Content {
    pub fn of(path: &Path) -> Result<Content, String> {
        let text = plain::text_of(&read(path)?);
        // Without its zeros, UTF-16 that has lost its mark is still seen to be data.
        let cleaned = text.replace('\0', "").to_lowercase();
        let has_words = |text: &&str| plain::words(text).next().is_some();
        let mut lines = cleaned.split(['\n', '\r']).filter(has_words);
        let Some(first_line) = lines.clone().next() else {
            return Ok(Content::Text);
        };
        Ok(if plain::words(&cleaned).all(is_datum) {
            Content::Data
        } else if text.contains('\0') {
            Content::Binary
        } else if lines.clone().any(starts_a_change) {
            Content::Text
        } else if is_mostly_data(plain::words(&cleaned)) {
            Content::MostlyData
        } else if plain::words(first_line).all(is_datum) || is_mostly_data(items(&cleaned)) {
            Content::LikeAnInput
        } else if lines.any(is_a_line_of_numbers) {
            Content::SomeData
        } else {
            Content::Text
        })
    }
}

/// In the digits of any script, as a keyboard may have been left in its full-width mode.
fn is_number(item: &str) -> bool {
    let digits = item.strip_prefix(['+', '-']).unwrap_or(item);
    !digits.is_empty() && digits.chars().all(char::is_numeric)
}

fn is_datum(item: &str) -> bool {
    is_number(item) || item == "recurrent"
}

/// Words, split further: people type `1,2,3` and `[1, 2, 3]`, and paste `<pre>3<br>`.
fn items(text: &str) -> impl Iterator<Item = &str> {
    let items = plain::words(text).flat_map(|word| word.split(|c| ",;[]{}<>".contains(c)));
    items.filter(|item| !item.is_empty())
}

fn is_mostly_data<'a>(parts: impl Iterator<Item = &'a str>) -> bool {
    let lead: i64 = parts.map(|part| if is_datum(part) { 1 } else { -1 }).sum();
    lead > 0
}

fn is_a_line_of_numbers(line: &str) -> bool {
    let numbers = items(line).filter(|item| is_number(item)).count();
    let words = items(line).filter(|item| item.contains(char::is_alphabetic));
    numbers >= words.count().max(1)
}

/// A diff only quotes samples. Its three formats mark a change by `1c1`, `@@ -1` and `*** 1 ****`.
fn starts_a_change(line: &str) -> bool {
    let is_range = |range: &str| range.split(',').all(is_number);
    let ranges = line.split_once(['a', 'c', 'd']);
    ranges.is_some_and(|(old, new)| is_range(old) && is_range(new))
        || line.starts_with("@@ -")
        || line
            .strip_prefix("*** ")
            .and_then(|rest| rest.strip_suffix(" ****"))
            .is_some_and(is_range)
}
