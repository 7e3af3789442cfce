//! A command as it is typed: its words, and the report if its program does not start.

use super::excerpt::printable;
use std::ffi::OsString;

/// Splits at white space, but not inside quotes of either kind. No shell takes part.
pub fn words_of(text: &str) -> Result<Vec<OsString>, String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for c in text.chars() {
        match quote {
            None if c.is_whitespace() => words.extend(word.take()),
            None if c == '"' || c == '\'' => {
                quote = Some(c);
                word.get_or_insert_with(String::new);
            }
            Some(open) if c == open => quote = None,
            _ => word.get_or_insert_with(String::new).push(c),
        }
    }
    match quote {
        Some(_) => Err(format!(
            "the command \"{}\" leaves a quote open",
            printable(text, usize::MAX)
        )),
        None => Ok(words.into_iter().chain(word).map(OsString::from).collect()),
    }
}

pub fn not_started(role: &str, command: &[OsString], reason: &str, advice: &str) -> String {
    let name = printable(&command[0].to_string_lossy(), usize::MAX);
    format!("the {role} {name} could not be started: {reason}\n{advice}")
}
