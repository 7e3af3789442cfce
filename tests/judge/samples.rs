//! Accounts for every file in samples/.
//!
//! An answer's path is its input's, with the word `in`, `input` or `inputs` changed to an *answer's
//! word*: `out`, `output`, `outputs`, `ans`, `answer` or `answers`, in any letter case and anywhere
//! in the path. Or it has Polygon's `.a` added. A name is *plain* if it ends in any of these words
//! (`x.in`), or if its path has one and the name itself has no other letters but `.txt`
//! (`input1.txt`, `in/1.txt`, `01.a`). A byte that is not UTF-8 is read as it is shown: `{0xE0}`.
//!
//! 1. A pair with a plain name runs, or fails by name. So does a lone input with a plain name,
//!    unless its path has an answer's word too.
//! 2. Any other pair runs or fails too, if either file is just the verdict or has, in its first
//!    64 KB, an unindented line of only numbers.
//! 3. Any other valid input runs, and a file that cannot be read fails.
//! 4. The rest is only listed, with the reason, and counted, as are backups, scripts and Markdown.
//!
//! So a damaged `time-out.in` with no answer is listed with both readings, not failed: no name
//! can tell it from a saved output such as `out/x.in`, and without an answer it can judge nothing.

use crate::content::Content;
use crate::runner::folders::{spelt, suffixed};
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::{fs, io, iter};

pub const FOLDER: &str = "samples";

const BACKUP_ENDINGS: [&str; 8] = ["~", "#", ".bak", ".old", ".orig", ".save", ".swp", ".swo"];
/// Scripts and sources, Markdown, and what git and file managers leave in a folder.
#[rustfmt::skip]
const ENDINGS: &[&str] = &[
    "py", "pyc", "sh", "bash", "bat", "cmd", "ps1", "pl", "rb", "js",
    "c", "cc", "cpp", "cxx", "h", "go", "java", "kt", "rs", "md", "markdown",
    "gitkeep", "keep", "gitignore", "gitattributes", "ds_store", "db", "ini",
];
/// macOS and Emacs put the first two before a file's name.
const PREFIXES: [&str; 3] = ["._", ".#", "readme"];
const TOOLS_FOLDERS: [&str; 4] = [".git", ".hg", ".svn", "__MACOSX"];

/// The paths of an input's answers, or what is wrong with a file.
pub type Sample = Result<Vec<PathBuf>, String>;

enum Fate {
    Counts(Sample),
    Clutter(String),
}

/// Each file is a key of the first, or an answer in it, or else clutter, with the reason.
pub fn survey() -> (BTreeMap<PathBuf, Sample>, BTreeMap<PathBuf, String>) {
    let (mut samples, mut clutter) = (BTreeMap::new(), BTreeMap::new());
    let (mut unseen, mut files) = (vec![PathBuf::from(FOLDER)], Vec::new());
    while let Some(path) = unseen.pop() {
        if !path.is_dir() {
            files.push(File::new(path));
        } else if let Err(error) = contents(&path).map(|paths| unseen.extend(paths)) {
            samples.insert(path, Err(format!("cannot be read: {error}")));
        }
    }
    for (file, answers) in pair_up(files) {
        let mut pair = iter::once(&file).chain(&answers);
        if !answers.is_empty() && pair.any(File::counts_in_a_pair) {
            let answers = answers.into_iter().map(|answer| answer.path);
            samples.insert(file.path, Ok(answers.collect()));
            continue;
        }
        for file in answers.into_iter().chain([file]) {
            let is_a_tools = |above: &&Path| TOOLS_FOLDERS.iter().any(|name| above.ends_with(name));
            if let Some(folder) = file.path.ancestors().find(is_a_tools) {
                clutter.insert(folder.into(), "a tool's folder".into());
                continue;
            }
            match file.alone() {
                Fate::Counts(sample) => drop(samples.insert(file.path, sample)),
                Fate::Clutter(reason) => drop(clutter.insert(file.path, reason)),
            }
        }
    }
    if samples.is_empty() {
        samples.insert(FOLDER.into(), Err("there is no sample in it".into()));
    }
    (samples, clutter)
}

fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let real = folder.canonicalize()?;
    let is_the_same = |above: &Path| above.canonicalize().is_ok_and(|above| above == real);
    if folder.ancestors().skip(1).any(is_the_same) {
        let reason = "it leads back to a folder above it";
        return Err(io::Error::new(io::ErrorKind::Other, reason));
    }
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    paths.collect()
}

/// Gives each answer to the input whose path is nearest, and lists all other files with theirs.
fn pair_up(mut files: Vec<File>) -> impl Iterator<Item = (File, Vec<File>)> {
    // In this order, an input comes before its answers.
    files.sort_by(|a, b| a.path.cmp(&b.path));
    files.sort_by_key(|file| (file.is_polygons, file.count(Role::Answer)));
    let mut by_frame: HashMap<String, Vec<(File, Vec<File>)>> = HashMap::new();
    for file in files {
        let kin = by_frame.entry(file.frame.to_lowercase()).or_default();
        let inputs = kin.iter_mut();
        let fits = inputs.filter_map(|(input, answers)| Some((file.distance(input)?, answers)));
        match fits.min_by_key(|fit| fit.0) {
            Some((_, answers)) if !file.is_an_input_itself() => answers.push(file),
            _ => kin.push((file, Vec::new())),
        }
    }
    by_frame.into_values().flatten()
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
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
        let is_hump = before.is_lowercase() && c.is_uppercase();
        if is_hump || before.is_alphabetic() != c.is_alphabetic() {
            runs.push(&text[start..at]);
            start = at;
        }
    }
    runs.push(&text[start..]);
    runs
}

fn has_polygons_answer(path: &Path) -> bool {
    suffixed(path, ".a").exists()
}

struct File {
    path: PathBuf,
    /// Its own name, in lower case and without Notepad's `.txt`.
    name: String,
    /// Its name ends in `.a`, as Polygon's answers do.
    is_polygons: bool,
    /// The words of its path that have a role.
    words: Vec<String>,
    /// Its path, with a hole for each of those and with no `.a`. A pair has the same frame.
    frame: String,
}

impl File {
    fn new(path: PathBuf) -> File {
        let name = spelt(path.file_name().unwrap()).to_lowercase();
        let is_polygons = name.ends_with(".a") && !has_polygons_answer(&path);
        let stem = is_polygons.then(|| path.with_extension(""));
        let (mut words, mut frame) = (Vec::new(), String::new());
        for run in runs(&spelt(stem.as_ref().unwrap_or(&path).as_ref())) {
            if role_of(run).is_some() {
                words.push(run.to_string());
                frame.push('\0');
            } else {
                frame.push_str(run);
            }
        }
        File {
            path,
            name: name.trim_end_matches(".txt").to_string(),
            is_polygons,
            words,
            frame,
        }
    }

    fn holds(&self, is_it: impl Fn(&Content) -> bool) -> bool {
        Content::of(&self.path).as_ref().is_ok_and(is_it)
    }

    fn ending(&self) -> &str {
        self.name.rsplit_once('.').map_or("", |(_, ending)| ending)
    }

    fn count(&self, role: Role) -> usize {
        let has_it = |word: &&String| role_of(word) == Some(role);
        self.words.iter().filter(has_it).count()
    }

    /// If this is an answer to `input`, how many words were changed, and how many restyled. So
    /// `out.out` is nearer to `out.in` than to `in.in`, and `output1` to `input1` than to `in1`.
    fn distance(&self, input: &File) -> Option<(usize, usize)> {
        if self.is_polygons {
            return (self.path.with_extension("") == input.path).then_some((0, 0));
        }
        let style = |word: &str| (word.starts_with(char::is_uppercase), word.len() > 3);
        let (mut changed, mut restyled) = (0, usize::from(self.frame != input.frame));
        for (from, to) in input.words.iter().zip(&self.words) {
            if (role_of(from), role_of(to)) == (Some(Role::Input), Some(Role::Answer)) {
                changed += 1;
            } else if !from.eq_ignore_ascii_case(to) {
                return None;
            }
            restyled += usize::from(style(from) != style(to));
        }
        (changed > 0).then_some((changed, restyled))
    }

    fn is_named_as_input(&self) -> bool {
        let ends_as_answer = self.is_polygons || role_of(self.ending()) == Some(Role::Answer);
        self.count(Role::Input) > 0 && !ends_as_answer
    }

    /// Beside `in.in`, `out.in` may be its answer or another input. No right answer is a valid
    /// input, as its first value would have to be n - 1.
    fn is_an_input_itself(&self) -> bool {
        has_polygons_answer(&self.path)
            || self.is_named_as_input() && self.holds(|content| content.flaw.is_none())
    }

    /// A script, a backup or the like, by its own name. `in/1.md` is none, if it is all data.
    fn is_foreign(&self) -> bool {
        let is_backup = BACKUP_ENDINGS.iter().any(|end| self.name.ends_with(end));
        let has_prefix = PREFIXES.iter().any(|start| self.name.starts_with(start));
        let is_sample = || !self.words.is_empty() && self.holds(Content::is_data);
        is_backup || (has_prefix || ENDINGS.contains(&self.ending())) && !is_sample()
    }

    fn has_role(&self) -> bool {
        self.is_polygons || !self.words.is_empty()
    }

    /// It can only be meant as a sample: `x.in`, `input1.txt` or `in/1`.
    fn is_plainly_named(&self) -> bool {
        let says_more = |run: &str| run.contains(char::is_alphabetic) && role_of(run).is_none();
        let is_bare = !runs(self.name.trim_end_matches(".a"))
            .into_iter()
            .any(says_more);
        role_of(self.ending()).is_some() || self.has_role() && is_bare
    }

    /// Files come in twos for many reasons: archives, notes, and what a download leaves behind.
    fn counts_in_a_pair(&self) -> bool {
        let is_side_file = |it: &Content| !it.is_data() && !it.has_a_line_of_numbers();
        !self.is_foreign() && (self.is_plainly_named() || !self.holds(is_side_file))
    }

    fn alone(&self) -> Fate {
        let may_be_answer = self.is_polygons || self.count(Role::Answer) > 0;
        if self.is_foreign() {
            return Fate::Clutter("a backup, a script or the like".into());
        } else if self.is_plainly_named() && !may_be_answer {
            return Fate::Counts(Ok(Vec::new()));
        }
        let content = match Content::of(&self.path) {
            Ok(content) => content,
            Err(problem) => return Fate::Counts(Err(problem)),
        };
        Fate::Clutter(match &content.flaw {
            None => return Fate::Counts(Ok(Vec::new())),
            Some(flaw) if may_be_answer && self.is_named_as_input() => {
                format!("a saved output, or else a damaged input ({flaw})")
            }
            // A compiler's `a.out` is no answer.
            Some(_) if content.is_binary() => "not text".into(),
            Some(_) if may_be_answer => "an answer that pairs with no valid input".into(),
            Some(flaw) if content.is_data() && !self.has_role() => format!(
                "not a valid input ({flaw}). It looks like a sample, but its name does not say \
                 which part; name an input NAME.in, and its answer NAME.out"
            ),
            Some(flaw) => format!("not a valid input ({flaw})"),
        })
    }
}
