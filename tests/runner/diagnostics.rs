//! What a compiler or a solution said, cut down to about a screen, with a file that keeps more.

use super::excerpt::{both_ends, printable};
use super::folders;
use std::fs;
use std::sync::atomic::{AtomicU32, Ordering};

const WARNING_LINES: usize = 10;
/// Enough to get from an error inside the standard library back to the user's own line.
const ERROR_LINES: usize = 40;
const COMPILER_WIDTH: usize = 300;

const STDERR_TAIL: usize = 6;
const STDERR_WIDTH: usize = 200;
/// Only the end of a flood is searched.
const SEARCHED_LINES: usize = 10_000;
/// Only so much of either end of a flood is kept.
const KEPT_BYTES: usize = 500_000;

const WHOLE: &str = "All of it is";

/// Without the source that they quote.
pub fn first_warnings(said: &str) -> String {
    let is_margin = |c: char| c == ' ' || c.is_ascii_digit();
    let tells = |line: &&str| line.trim_start_matches(is_margin).starts_with(|c| c != '|');
    let lines: Vec<&str> = said.lines().filter(tells).collect();
    let start = shortened(&lines, WARNING_LINES);
    if lines.len() <= WARNING_LINES && lines.iter().all(|line| fits(line, COMPILER_WIDTH)) {
        return start;
    }
    format!("{start}\n{}", keep("compile-warnings.txt", said, WHOLE))
}

/// The start of `errors`, as it was said, and the file in which this keeps `everything`.
pub fn first_errors(errors: &str, everything: &str) -> String {
    let start = shortened(&Vec::from_iter(errors.lines()), ERROR_LINES);
    format!("{start}\n{}", keep("compile-error.txt", everything, WHOLE))
}

/// The first lines, each on a new line and indented, and how many that leaves out.
fn shortened(lines: &[&str], most: usize) -> String {
    let first = lines.iter().take(most);
    let mut shown: Vec<String> = first.map(|line| printable(line, COMPILER_WIDTH)).collect();
    if most < lines.len() {
        shown.push(format!("... and {} more lines", lines.len() - most));
    }
    shown.iter().flat_map(|line| ["\n    ", line]).collect()
}

/// The telling lines of stderr, with `...` at each cut. If anything is cut, this writes stderr to
/// a file, and adds a line that names the file.
pub fn excerpt_and_keep(stderr: &str) -> Vec<String> {
    let lines = stderr.lines().rev().filter(|line| !line.trim().is_empty());
    let from_last: Vec<&str> = lines.take(SEARCHED_LINES + 1).collect();
    let (telling, count) = (telling(&from_last), from_last.len());
    let (mut shown, mut is_whole) = (Vec::new(), telling.len() == count);
    for &i in telling.iter().rev() {
        if i + 1 < count && !telling.contains(&(i + 1)) {
            shown.push("...".to_string());
        }
        let line = from_last[i].replace('\t', "    ");
        is_whole &= fits(&line, STDERR_WIDTH);
        shown.push(both_ends(&line, STDERR_WIDTH));
    }
    if !is_whole {
        shown.push(keep_stderr(stderr));
    }
    shown
}

/// The indices of the lines to show. The last few come first. Then come those that name an error or
/// a source file, each with the line after it, as a backtrace or a legend may have buried them.
fn telling(from_last: &[&str]) -> Vec<usize> {
    #[rustfmt::skip]
    const SIGNS: [&str; 7] =
        ["error", "exception", "panicked", "assert", "terminate called", "summary:", "file \""];
    let has_sign = |line: &&str| SIGNS.iter().any(|sign| line.to_lowercase().contains(sign));
    let tells = |&i: &usize| i < STDERR_TAIL || from_last[i..].iter().take(2).any(has_sign);
    let indices = (0..from_last.len().min(SEARCHED_LINES)).filter(tells);
    indices.take(2 * STDERR_TAIL).collect()
}

fn fits(line: &str, width: usize) -> bool {
    line.chars().count() <= width
}

fn keep_stderr(stderr: &str) -> String {
    /// A run may make several reports, and each needs its own file.
    static FILES: AtomicU32 = AtomicU32::new(1);
    let name = format!("stderr-{}.txt", FILES.fetch_add(1, Ordering::Relaxed));
    if stderr.len() <= 2 * KEPT_BYTES {
        return keep(&name, stderr, WHOLE);
    }
    let boundary = |near| (near..).find(|&i| stderr.is_char_boundary(i)).unwrap();
    let [from, to] = [KEPT_BYTES, stderr.len() - KEPT_BYTES].map(boundary);
    let (start, cut, end) = (&stderr[..from], to - from, &stderr[to..]);
    let ends = format!("{start}\n... {cut} bytes are cut here ...\n{end}");
    keep(&name, &ends, "Its start and its end are")
}

/// Writes a file in target/tmp, and gives the line that says where `what` is.
fn keep(name: &str, text: &str, what: &str) -> String {
    let file = folders::tmp().join(name);
    let name = folders::shown(&file);
    match fs::write(&file, text) {
        Ok(()) => format!("{what} in {name}"),
        Err(error) => format!("It cannot be kept in {name}: {error}"),
    }
}
