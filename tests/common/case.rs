//! An input file, and the answers that it is to get.

use super::folders::{self, Scratch};
use super::{input_of, plain, simulation};
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Case {
    pub input: PathBuf,
    /// One at least. A sample may have several answer files.
    pub answers: Vec<Answer>,
}

#[derive(Clone)]
pub struct Answer {
    /// As a solution should print it.
    pub text: String,
    /// The sample's file that it comes from. None if it comes from the simulation.
    pub file: Option<PathBuf>,
}

impl Answer {
    pub fn simulated(chips: &[u32]) -> Answer {
        Answer {
            text: simulation::by_heap(chips).answer(),
            file: None,
        }
    }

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
        let (mut expected, mut found) = (
            self.text.split_ascii_whitespace(),
            output.split_ascii_whitespace(),
        );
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

impl Case {
    /// Writes a pile as `NAME.in`, with the simulation as its judge.
    pub fn generate(folder: &Scratch, name: &str, chips: &[u32]) -> Case {
        let input = folder.file(format!("{name}.in"), input_of(chips));
        Case {
            input,
            answers: vec![Answer::simulated(chips)],
        }
    }

    /// Moves a generated case to a folder in target/tmp, and writes `NAME.out` beside it. Each
    /// file arrives whole, so another run may be reading the same folder.
    pub fn keep_in(&mut self, folder: &str) -> Result<(), String> {
        let folder = folders::tmp().join(folder);
        let kept = folder.join(self.input.file_name().unwrap());
        let answer = self.input.with_extension("out");
        let keep = || -> io::Result<()> {
            fs::create_dir_all(&folder)?;
            fs::write(&answer, &self.answers[0].text)?;
            fs::rename(&answer, kept.with_extension("out"))?;
            fs::rename(&self.input, &kept)
        };
        keep().map_err(|error| format!("cannot write {}: {error}", kept.display()))?;
        self.input = kept;
        Ok(())
    }
}
