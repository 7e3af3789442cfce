//! An input, and the answers that it is to get.

use super::folders::{self, Scratch};
use crate::problem::{input_of, piles::Pile, plain, simulation};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The folders in target/tmp for the full-size piles, and for any other that a solution failed.
const FULL_SIZE: &str = "cases";
const FAILED: &str = "failed";

pub struct Case {
    pub chips: Vec<u32>,
    /// What a solution is given.
    pub input: Vec<u8>,
    pub simulated: Answer,
    /// What a sample's answer files hold.
    pub saved: Vec<Answer>,
}

pub struct Answer {
    /// As a solution should print it.
    pub text: String,
    pub file: Option<PathBuf>,
}

impl Case {
    /// A pile as the contest gives it.
    pub fn new(chips: Vec<u32>) -> Case {
        let text = simulation::by_heap(&chips).answer();
        Case {
            input: input_of(&chips).into(),
            chips,
            simulated: Answer { text, file: None },
            saved: Vec::new(),
        }
    }

    /// Writes this case under its pile's name, as `NAME.in` and `NAME.out`, and gives the path of
    /// the first. Each file arrives whole, so another run may be reading the same folder.
    pub fn keep(&self, pile: &Pile) -> Result<PathBuf, String> {
        let folder = if pile.is_full_size() {
            FULL_SIZE
        } else {
            FAILED
        };
        let (folder, name) = (folders::tmp().join(folder), pile.name());
        let write_both = || -> io::Result<PathBuf> {
            let Scratch(drafts) = &Scratch::create()?;
            fs::create_dir_all(&folder)?;
            let write = |ending, content: &[u8]| {
                let (draft, path) = (drafts.join(&name), folder.join(format!("{name}.{ending}")));
                fs::write(&draft, content)?;
                fs::rename(&draft, &path).map(|()| path)
            };
            write("out", self.simulated.text.as_bytes())?;
            write("in", &self.input)
        };
        write_both()
            .map_err(|error| format!("cannot write to {}: {error}", folders::whole(&folder)))
    }
}

/// The pile's name, if this is a file that `Case::keep` writes, as typed from the root.
pub fn kept_name(file: &Path) -> Option<&str> {
    let folder = file.parent()?;
    let name = [FULL_SIZE, FAILED]
        .into_iter()
        .find(|name| folder.ends_with(name))?;
    let is_kept = folders::root().join(folder) == folders::tmp().join(name);
    file.file_stem()?.to_str().filter(|_| is_kept)
}

impl Answer {
    /// It may be saved in any way that an input may, and have the verdict in any letter case.
    pub fn read(file: &Path, bytes: &[u8]) -> Answer {
        let as_printed = |word: &str| match plain::number(word) {
            Some(value) => value.to_string(),
            None if word.eq_ignore_ascii_case("recurrent") => "Recurrent".to_string(),
            None => word.to_string(),
        };
        let text = plain::text_of(bytes);
        let words: Vec<String> = plain::words(&text).map(as_printed).collect();
        Answer {
            text: words.join(" "),
            file: Some(file.into()),
        }
    }

    /// The index of the first token that differs. Judges spell the verdict in two ways, and the
    /// output may have either.
    pub fn first_difference(&self, output: &str) -> Option<usize> {
        if output == self.text {
            return None;
        }
        let mut expected = self.text.split_ascii_whitespace();
        let mut found = output.split_ascii_whitespace();
        for index in 0.. {
            match (expected.next(), found.next()) {
                (None, None) => break,
                (Some("Recurrent"), Some("recurrent")) => {}
                (expected, found) if expected == found => {}
                _ => return Some(index),
            }
        }
        None
    }
}
