//! Accounts for every file in samples/: it is part of a sample, or clutter, or a problem.

use super::common::case::{Answer, Case};
use super::common::plain;
use super::names::{Name, Role};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

pub const FOLDER: &str = "samples";

pub enum Entry {
    Sample(Case),
    Clutter,
    Problem(String),
}

/// An entry for each input, and for each other file that is no input's answer, by path.
pub fn survey() -> Vec<(PathBuf, Entry)> {
    let mut survey = Survey::default();
    survey.visit(PathBuf::new(), &[]);
    let Survey { files, mut entries } = survey;
    entries.extend(pair_up(&files));
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    entries
}

struct File {
    name: Name,
    bytes: Vec<u8>,
}

impl File {
    fn path(&self) -> PathBuf {
        Path::new(FOLDER).join(&self.name.path)
    }

    /// Its first token is a number or the verdict. In prose, all of its first line must be.
    fn holds_data(&self) -> bool {
        let is_datum = |word: &str| {
            let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number || word.eq_ignore_ascii_case("recurrent")
        };
        let text = plain::text_of(&self.bytes);
        let first_line = text
            .trim_start_matches(plain::is_blank)
            .lines()
            .next()
            .unwrap_or("");
        let mut words = plain::words(first_line);
        words.next().is_some_and(is_datum) && (!self.name.is_prose() || words.all(is_datum))
    }

    /// It must not be passed over.
    fn matters(&self) -> bool {
        self.name.is_unmistakable() || self.holds_data()
    }

    fn role(&self, polygon_inputs: &HashSet<PathBuf>) -> Option<Role> {
        let name = &self.name;
        match (name.mentions(Role::Input), name.mentions(Role::Answer)) {
            _ if polygon_inputs.contains(&name.path) => Some(Role::Input),
            _ if name.polygon_input().is_some() => Some(Role::Answer),
            (false, false) => None,
            (true, false) => Some(Role::Input),
            (false, true) => Some(Role::Answer),
            // Both, as in `output.in` or `out/big-input.txt`. No right answer is a valid input:
            // its first value would have to be n - 1.
            _ if name.ending() == Some(Role::Answer) => Some(Role::Answer),
            _ if plain::chips_of(&self.bytes).is_ok() => Some(Role::Input),
            _ if name.is_in_answer_folder() => Some(Role::Answer),
            _ => name.ending().or(Some(Role::Answer)),
        }
    }
}

/// The files that have been read, and entries for what could not or need not be.
#[derive(Default)]
struct Survey {
    files: Vec<File>,
    entries: Vec<(PathBuf, Entry)>,
}

impl Survey {
    /// `above` has the real paths of the folders on the way here, so that a loop of links shows.
    fn visit(&mut self, path: PathBuf, above: &[PathBuf]) {
        let (name, path) = (Name::new(path.clone()), Path::new(FOLDER).join(path));
        let is_companion = name.is_companion();
        let entry = match self.read(name, &path, above) {
            Ok(true) => return,
            Ok(false) => Entry::Clutter,
            Err(_) if is_companion => Entry::Clutter,
            Err(error) if path.is_symlink() => Entry::Problem(format!("a broken link: {error}")),
            Err(error) => Entry::Problem(format!("cannot be read: {error}")),
        };
        self.entries.push((path, entry));
    }

    /// Takes in a file or all of a folder, or returns false if it is clutter.
    fn read(&mut self, name: Name, path: &Path, above: &[PathBuf]) -> io::Result<bool> {
        let refusal = |reason| Err(io::Error::new(io::ErrorKind::Other, reason));
        if name.is_leftover() {
            return Ok(false);
        }
        let kind = fs::metadata(path)?.file_type();
        if kind.is_dir() {
            let real = path.canonicalize()?;
            if above.contains(&real) {
                return refusal("it leads back to a folder above it");
            }
            let above = [above, &[real]].concat();
            for entry in fs::read_dir(path)? {
                self.visit(name.path.join(entry?.file_name()), &above);
            }
        } else if kind.is_file() {
            let file = File {
                name,
                bytes: fs::read(path)?,
            };
            if file.name.is_companion() && !file.holds_data() {
                return Ok(false);
            }
            self.files.push(file);
        } else {
            return refusal("it is neither a file nor a folder");
        }
        Ok(true)
    }
}

fn pair_up(files: &[File]) -> Vec<(PathBuf, Entry)> {
    let polygon_inputs = files
        .iter()
        .filter_map(|file| file.name.polygon_input())
        .collect();
    let roles: Vec<Option<Role>> = files
        .iter()
        .map(|file| file.role(&polygon_inputs))
        .collect();
    let with = |role| {
        files
            .iter()
            .zip(&roles)
            .filter(move |file| *file.1 == role)
            .map(|file| file.0)
    };

    let mut inputs: HashMap<String, Vec<(&File, Vec<&File>)>> = HashMap::new();
    for input in with(Some(Role::Input)) {
        inputs
            .entry(input.name.key())
            .or_default()
            .push((input, Vec::new()));
    }
    let mut entries = Vec::new();
    for answer in with(Some(Role::Answer)) {
        if !give_to_nearest(answer, &mut inputs) {
            entries.push(stray(answer, "an answer with no input"));
        }
    }
    for file in with(None) {
        let advice = "looks like a sample, but its name does not say which part; \
                      name an input NAME.in, and its answer NAME.out";
        entries.push(stray(file, advice));
    }
    for (input, mut answers) in inputs.into_values().flatten() {
        answers.sort_by_key(|answer| &answer.name.path);
        if input.matters() || answers.iter().any(|answer| answer.matters()) {
            entries.push((input.path(), sample(input, &answers)));
        } else {
            entries.extend(
                answers
                    .iter()
                    .chain([&input])
                    .map(|file| (file.path(), Entry::Clutter)),
            );
        }
    }
    entries
}

/// Adds the answer to the inputs that it fits best, or returns false if it fits none.
fn give_to_nearest<'a>(
    answer: &'a File,
    inputs: &mut HashMap<String, Vec<(&File, Vec<&'a File>)>>,
) -> bool {
    let polygon_input = answer.name.polygon_input().map(Name::new);
    let distance = |input: &File| match &polygon_input {
        Some(name) => (name.path == input.name.path).then_some(0),
        None => answer.name.distance_from(&input.name),
    };
    let key = polygon_input.as_ref().unwrap_or(&answer.name).key();
    let candidates = inputs.entry(key).or_default();
    let Some(least) = candidates
        .iter()
        .filter_map(|(input, _)| distance(input))
        .min()
    else {
        return false;
    };
    for (input, answers) in candidates {
        if distance(input) == Some(least) {
            answers.push(answer);
        }
    }
    true
}

fn stray(file: &File, problem: &str) -> (PathBuf, Entry) {
    let entry = if file.matters() {
        Entry::Problem(problem.to_string())
    } else {
        Entry::Clutter
    };
    (file.path(), entry)
}

fn sample(input: &File, answers: &[&File]) -> Entry {
    let read = |file: &&File| Answer::read(&file.path(), &file.bytes);
    let mut answers: Vec<Answer> = answers.iter().map(read).collect();
    if answers.is_empty() {
        match plain::chips_of(&input.bytes) {
            Ok(chips) => answers.push(Answer::simulated(&chips)),
            Err(flaw) => return Entry::Problem(format!("not a valid input ({flaw})")),
        }
    }
    Entry::Sample(Case {
        input: input.path(),
        answers,
    })
}
