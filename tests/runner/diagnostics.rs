//! What a compiler said, cut down to about a screen.

use super::excerpt::printable;

const WARNING_LINES: usize = 10;
const ERROR_LINES: usize = 15;

/// Without the source that they quote.
pub fn first_warnings(said: &[&str]) -> String {
    let tells = |line: &&str| past_margin(line).starts_with(|c| c != '|');
    let lines: Vec<&str> = said.iter().copied().filter(tells).collect();
    shortened(&lines, WARNING_LINES, lines.len())
}

/// Warnings and a template's candidates may bury the errors. So, of a long text, only the errors
/// are shown, each with its place and the source that it quotes.
pub fn first_errors(said: &[&str]) -> String {
    const SIGNS: [&str; 3] = [" error:", "required from here", "undefined reference"];
    let (mut errors, mut is_in_error) = (Vec::new(), false);
    for &line in said {
        if !past_margin(line).starts_with(['|', '-', '=']) {
            is_in_error = line.starts_with("error") || SIGNS.iter().any(|sign| line.contains(sign));
        }
        errors.extend(is_in_error.then_some(line));
    }
    let is_buried = said.len() > ERROR_LINES && !errors.is_empty();
    let lines = if is_buried { &errors } else { said };
    shortened(lines, ERROR_LINES, said.len())
}

/// A quoted line has its number before it.
fn past_margin(line: &str) -> &str {
    line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit())
}

/// The first lines, each on a new line and indented, and how many of `all` that leaves out.
fn shortened(lines: &[&str], most: usize, all: usize) -> String {
    let first = lines.iter().take(most);
    let mut shown: Vec<String> = first.map(|line| printable(line, 300)).collect();
    if shown.len() < all {
        shown.push(format!("... and {} more lines", all - shown.len()));
    }
    shown.iter().flat_map(|line| ["\n    ", line]).collect()
}
