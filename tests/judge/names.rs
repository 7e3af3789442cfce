//! The words in a sample's path, and what they say of it.

use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Answer,
}

pub fn role_of(word: &str) -> Option<Role> {
    match &*word.to_ascii_lowercase() {
        "in" | "input" | "inputs" => Some(Role::Input),
        "out" | "output" | "outputs" | "ans" | "answer" | "answers" => Some(Role::Answer),
        _ => None,
    }
}

/// Runs of letters and runs of anything else. A capital after a small letter starts a new run.
pub fn runs(text: &str) -> Vec<&str> {
    let (mut runs, mut start) = (Vec::new(), 0);
    for (before, (at, c)) in text.chars().zip(text.char_indices().skip(1)) {
        let is_hump = before.is_lowercase() && c.is_uppercase();
        if is_hump || before.is_alphabetic() != c.is_alphabetic() {
            runs.push(&text[start..at]);
            start = at;
        }
    }
    runs.push(&text[start..]);
    runs
}

/// The words and numbers of a file's own name, without Notepad's `txt`.
pub struct Name(Vec<Part>);

struct Part {
    /// In lower case.
    text: String,
    /// It is an answer's word, or is joined to the front of one, as in `myOutput`.
    marks_output: bool,
}

impl Name {
    pub fn of(path: &Path) -> Name {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_answers = |run: &&str| role_of(run) == Some(Role::Answer);
        let mut parts = Vec::new();
        for runs in name.split(|c: char| !c.is_alphanumeric()).map(runs) {
            for (i, run) in runs.iter().enumerate() {
                let is_word = run.starts_with(char::is_alphabetic);
                parts.push(Part {
                    text: run.to_lowercase(),
                    marks_output: is_word && runs[i..].iter().take(2).any(is_answers),
                });
            }
        }
        parts.retain(|part| !matches!(&*part.text, "" | "txt"));
        Name(parts)
    }

    pub fn has(&self, role: Role) -> bool {
        self.0.iter().any(|part| role_of(&part.text) == Some(role))
    }

    /// It is the input's name, with any number of answer's words put in.
    pub fn comes_from(&self, input: &Name) -> bool {
        let mut wanted = input.0.iter().peekable();
        let fits = |part: &Part| {
            wanted.next_if(|next| next.text == part.text).is_some() || part.marks_output
        };
        self.0.iter().all(fits) && wanted.next().is_none()
    }
}
