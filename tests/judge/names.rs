//! What a path under samples/ says about its file.
//!
//! An answer's path is its input's, with the word `in` or `input` changed to `out`, `output`,
//! `ans` or `answer`, in any letter case and anywhere in the path; or with `.a` added.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    Answer,
}

fn role_of(word: &str) -> Option<Role> {
    match &*word.to_ascii_lowercase() {
        "in" | "input" | "inputs" => Some(Role::Input),
        "out" | "output" | "outputs" | "ans" | "answer" | "answers" => Some(Role::Answer),
        _ => None,
    }
}

/// Runs of letters and runs of anything else. A capital after a small letter starts a new run.
fn runs(text: &str) -> Vec<&str> {
    let (mut runs, mut start) = (Vec::new(), 0);
    for (before, (at, c)) in text.chars().zip(text.char_indices().skip(1)) {
        if before.is_alphabetic() != c.is_alphabetic() || before.is_lowercase() && c.is_uppercase()
        {
            runs.push(&text[start..at]);
            start = at;
        }
    }
    runs.push(&text[start..]);
    runs
}

pub struct Name {
    /// From the samples folder down.
    pub path: PathBuf,
    /// The file's own name, in lower case.
    file: String,
    /// The path's words that have a role, and the path with a hole for each.
    words: Vec<(Role, String)>,
    frame: String,
}

impl Name {
    pub fn new(path: PathBuf) -> Name {
        let file = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let (mut words, mut frame) = (Vec::new(), String::new());
        for run in runs(&path.to_string_lossy()) {
            let role = role_of(run);
            words.extend(role.map(|role| (role, run.to_string())));
            frame += if role.is_some() { "\0" } else { run };
        }
        Name {
            path,
            file,
            words,
            frame,
        }
    }

    pub fn mentions(&self, role: Role) -> bool {
        self.words.iter().any(|word| word.0 == role)
    }

    /// The role that its ending gives, with or without Notepad's `.txt` after that.
    pub fn ending(&self) -> Option<Role> {
        let file = self.file.strip_suffix(".txt").unwrap_or(&self.file);
        role_of(file.rsplit_once('.')?.1)
    }

    pub fn is_in_answer_folder(&self) -> bool {
        Name::new(self.path.parent().unwrap_or(Path::new("")).into()).mentions(Role::Answer)
    }

    /// For Polygon's `01.a`, the path `01`.
    pub fn polygon_input(&self) -> Option<PathBuf> {
        self.file
            .ends_with(".a")
            .then(|| self.path.with_extension(""))
    }

    /// It could be nothing but a sample's, whatever the file holds: `x.in`, `input1.txt`, `in/1`.
    pub fn is_unmistakable(&self) -> bool {
        let says_no_more = |run: &&str| {
            role_of(run).is_some()
                || ["txt", "a"].contains(run)
                || !run.contains(char::is_alphabetic)
        };
        let has_role = !self.words.is_empty() || self.polygon_input().is_some();
        self.ending().is_some() || has_role && runs(&self.file).iter().all(says_no_more)
    }

    /// Two names can be a pair only if they have the same key.
    pub fn key(&self) -> String {
        self.frame.to_lowercase()
    }

    /// If this is an answer to an `input` of the same key, how much had to change. An answer
    /// that fits several inputs belongs to the nearest: `out.out` to `out.in`, not to `in.in`,
    /// and `output1.txt` to `input1.txt`, not to `in1.txt`.
    pub fn distance_from(&self, input: &Name) -> Option<usize> {
        const NEW_WORD: usize = 10;
        let is_sibling = |ending| input.path.with_extension(ending) == self.path;
        if input.path.extension() == Some("in".as_ref())
            && ["out", "ans"].into_iter().any(is_sibling)
        {
            return Some(0);
        }
        let style = |word: &str| (word.starts_with(char::is_uppercase), word.len() > 3);
        let change = |(from, to): (&(Role, String), &(Role, String))| {
            let new_style = usize::from(style(&from.1) != style(&to.1));
            match (from.0, to.0) {
                (Role::Input, Role::Answer) => Some(NEW_WORD + new_style),
                _ => from.1.eq_ignore_ascii_case(&to.1).then_some(new_style),
            }
        };
        let changes: Option<usize> = input.words.iter().zip(&self.words).map(change).sum();
        Some(changes? + usize::from(self.frame != input.frame))
    }

    /// An editor's copy of a file, or a folder that holds only the records of a tool.
    pub fn is_leftover(&self) -> bool {
        let endings = ["~", "#", ".bak", ".old", ".orig", ".save", ".swp", ".swo"];
        endings.iter().any(|ending| self.file.ends_with(ending))
            || ["__macosx", ".git", ".hg", ".svn"].contains(&&*self.file)
    }

    /// What macOS and Emacs put beside a file, under its name with a prefix.
    pub fn is_companion(&self) -> bool {
        self.file.starts_with("._") || self.file.starts_with(".#")
    }

    /// Prose, which may well start with a number.
    pub fn is_prose(&self) -> bool {
        self.file.ends_with(".md") || self.file.contains("readme") || self.file.contains("note")
    }
}
