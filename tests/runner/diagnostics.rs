//! What a compiler said, cut down to about a screen.

use super::excerpt::printable;
use super::folders;
use std::fs;

const WARNING_LINES: usize = 10;
/// Enough to get from an error inside the standard library back to the user's own line.
const ERROR_LINES: usize = 40;

/// Without the source that they quote.
pub fn first_warnings(said: &str) -> String {
    let is_margin = |c: char| c == ' ' || c.is_ascii_digit();
    let tells = |line: &&str| line.trim_start_matches(is_margin).starts_with(|c| c != '|');
    let lines: Vec<&str> = said.lines().filter(tells).collect();
    shortened(&lines, WARNING_LINES)
}

/// The start of `errors`, as it was said, and the file in which this keeps `everything`.
pub fn first_errors(errors: &str, everything: &str) -> String {
    let file = folders::tmp().join("compile-error.txt");
    let name = folders::shown(&file);
    let start = shortened(&Vec::from_iter(errors.lines()), ERROR_LINES);
    match fs::write(&file, everything) {
        Ok(()) => format!("{start}\nAll of it is in {name}"),
        Err(error) => format!("{start}\nIt cannot be kept in {name}: {error}"),
    }
}

/// The first lines, each on a new line and indented, and how many that leaves out.
fn shortened(lines: &[&str], most: usize) -> String {
    let first = lines.iter().take(most);
    let mut shown: Vec<String> = first.map(|line| printable(line, 300)).collect();
    if most < lines.len() {
        shown.push(format!("... and {} more lines", lines.len() - most));
    }
    shown.iter().flat_map(|line| ["\n    ", line]).collect()
}
