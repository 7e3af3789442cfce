//! The cases that the filters and flags ask for.

use crate::contest::has_contestant;
use crate::places::Place;
use crate::runner::case::kept_name;
use crate::runner::folders::{file_named, shown, spelt};
use crate::samples::FOLDER;
use crate::stages::{Stage, Task, NAMES};
use std::ffi::OsStr;

const FOR_A_FILE: &str = "A solution goes in SOLUTION, and an input in samples/.";
const FOR_A_VARIABLE: &str = "Set a variable before the command, not after it.";

#[derive(Default)]
pub struct Selection {
    pub filters: Vec<Filter>,
    pub skips: Vec<String>,
    pub exact: bool,
    /// Only the ignored tests are wanted, and there are none.
    pub ignored: bool,
}

impl Selection {
    /// Takes out of a stage all that is not asked for.
    pub fn narrow(&self, stage: &mut Stage) {
        let all = stage.tasks.len();
        stage.tasks.retain(|task| {
            let label = Label::new(stage.name, task);
            let picks = |filter| self.picks(filter, &label);
            let is_picked = self.filters.is_empty() || self.filters.iter().any(picks);
            let skips = |pattern: &String| self.skips(pattern, &label);
            is_picked && !self.ignored && !self.skips.iter().any(skips)
        });
        stage.tally.filtered_out = all - stage.tasks.len();
    }

    /// Refuses a filter that picks nothing. Two kinds do no harm: a word for another test crate,
    /// and what a glob finds in samples/ beside the samples, as their stage will list it.
    pub fn check_filters(&self, all: &[Stage; 3]) -> Result<(), String> {
        let [samples, ..] = all;
        let labels: Vec<Label> = all.iter().flat_map(Label::all).collect();
        let is_picked = |label| self.filters.iter().any(|it| self.picks(it, label));
        let picks_a_sample = labels[..samples.tasks.len()].iter().any(is_picked);
        let is_harmless = |filter: &Filter| match filter.place {
            Some(_) => picks_a_sample,
            None => filter.may_be_for_another_crate(),
        };
        let is_idle = |filter| !labels.iter().any(|label| self.picks(filter, label));
        let mut suspects = self.filters.iter().filter(|filter| !is_harmless(filter));
        match suspects.find(|filter| is_idle(filter)) {
            Some(filter) => Err(self.refusal(filter, samples)),
            None => Ok(()),
        }
    }

    /// With the reason for each listed file that the filter may have meant.
    fn refusal(&self, Filter { word, place }: &Filter, samples: &Stage) -> String {
        let mut lines = vec![format!("{word:?} picks no stage or case to judge")];
        for clutter in &samples.clutter {
            let listed = Place::of(&clutter.path);
            // A tool's folder is listed as a whole.
            let meets = |place: &Place| listed.is_in(place) || place.is_in(&listed);
            if place.iter().any(meets) || self.names(word, &shown(&clutter.path)) {
                lines.push(clutter.to_string());
            }
        }
        if place.is_none() {
            lines.push(FOR_A_FILE.into());
            lines.extend(word.contains('=').then(|| FOR_A_VARIABLE.into()));
        }
        lines.join("\n")
    }

    /// Every stage and case that a filter names, and every sample with a file at or under its path.
    fn picks(&self, Filter { word, place }: &Filter, label: &Label) -> bool {
        let has_a_file = |place| label.files.iter().any(|file| file.is_in(place));
        place.iter().any(has_a_file)
            || self.names(word, label.stage)
            || self.names(word, &label.name)
    }

    /// To skip a stage is to skip no more: `--skip small` still judges `samples/small-1.in`.
    fn skips(&self, pattern: &str, label: &Label) -> bool {
        if NAMES.iter().any(|name| self.names(pattern, name)) {
            self.names(pattern, label.stage)
        } else {
            self.names(pattern, &label.name)
        }
    }

    /// The file of a pile stands for its whole name.
    fn names(&self, pattern: &str, name: &str) -> bool {
        let whole = kept_name(pattern.as_ref()).unwrap_or(pattern);
        name == whole || !self.exact && name.contains(pattern)
    }
}

pub struct Filter {
    word: String,
    /// Where it leads, if it is the path of something in samples/.
    place: Option<Place>,
}

impl Filter {
    pub fn new(word: &OsStr) -> Filter {
        let place = Place::of(word.as_ref());
        Filter {
            word: spelt(word),
            place: place.is_in(&Place::of(FOLDER.as_ref())).then_some(place),
        }
    }

    /// Cargo hands a filter such as `solver::` to every test crate.
    fn may_be_for_another_crate(&self) -> bool {
        let fits_a_tests_name = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
        let is_a_file = file_named(self.word.as_ref()).is_some();
        !has_contestant() && self.word.chars().all(fits_a_tests_name) && !is_a_file
    }
}

/// All that a case can be picked by.
struct Label {
    stage: &'static str,
    name: String,
    /// A sample's input and answers.
    files: Vec<Place>,
}

impl Label {
    fn new(stage: &'static str, task: &Task) -> Label {
        let mut files = Vec::new();
        if let Task::Sample(input, answers) = task {
            files.push(Place::of(input));
            files.extend(answers.iter().flatten().map(|answer| Place::of(answer)));
        }
        let name = task.name();
        Label { stage, name, files }
    }

    fn all(stage: &Stage) -> impl Iterator<Item = Label> + '_ {
        stage.tasks.iter().map(|task| Label::new(stage.name, task))
    }
}
