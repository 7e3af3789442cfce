//! The three stages, and the lines that each prints.

use crate::content::read;
use crate::contest::{has_contestant, Contest};
use crate::problem::piles::{ladder, small_piles, Pile};
use crate::problem::plain;
use crate::runner::case::{Answer, Case};
use crate::runner::folders::shown;
use crate::runner::verdict::Fault;
use crate::samples::{self, Sample};
use crate::tally::Tally;
use std::fmt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A stage that has taken this long reports after every so many cases, however slow they are.
const PROGRESS_AFTER: Duration = Duration::from_secs(2);
const PROGRESS_EVERY: usize = 200;
/// One mistake may fail every sample. After this many reports, the others get a line each.
const FULL_REPORTS: usize = 2;

pub struct Stage {
    pub name: &'static str,
    pub tasks: Vec<Task>,
    pub tally: Tally,
    pub clutter: Vec<Clutter>,
}

/// What is only listed.
pub struct Clutter {
    pub path: PathBuf,
    reason: String,
}

impl fmt::Display for Clutter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (name, reason) = (shown(&self.path), &self.reason);
        write!(f, "{name} ... passed over as clutter: {reason}")
    }
}

pub enum Task {
    Sample(PathBuf, Sample),
    Pile(Pile),
}

impl Task {
    pub fn name(&self) -> String {
        match self {
            Task::Sample(path, _) => shown(path),
            Task::Pile(pile) => pile.name(),
        }
    }
}

pub const NAMES: [&str; 3] = ["samples", "small-piles", "ladder"];

impl Stage {
    pub fn all() -> [Stage; 3] {
        let (samples, clutter) = samples::survey();
        let samples = samples.into_iter().map(|(path, it)| Task::Sample(path, it));
        let clutter = clutter
            .into_iter()
            .map(|(path, reason)| Clutter { path, reason });
        let piles = |piles: Vec<Pile>| piles.into_iter().map(Task::Pile).collect();
        let stage = |name, tasks, clutter| Stage {
            name,
            tasks,
            clutter,
            tally: Tally::default(),
        };
        [
            stage(NAMES[0], samples.collect(), clutter.collect()),
            stage(NAMES[1], piles(small_piles()), Vec::new()),
            stage(NAMES[2], piles(ladder()), Vec::new()),
        ]
    }

    pub fn has_passed(&self) -> bool {
        self.tally.passed == self.tasks.len()
    }

    pub fn run(&mut self, contest: &Contest) -> Result<(), String> {
        for clutter in &self.clutter {
            say!("{clutter}");
        }
        self.tally.passed_over = self.clutter.len();
        let (all, start) = (self.tasks.len(), Instant::now());
        for (done, task) in (1..).zip(&self.tasks) {
            let goes_on = match task {
                Task::Sample(path, sample) => try_sample(contest, path, sample, &mut self.tally)?,
                Task::Pile(pile) => try_pile(contest, pile, &mut self.tally)?,
            };
            if !goes_on {
                self.tally.not_run = all - done;
                break;
            }
            if done % PROGRESS_EVERY == 0 && start.elapsed() > PROGRESS_AFTER {
                say!("  {done} of {all} so far, now at {}", task.name());
            }
        }
        say!("{}: {}", self.name, self.tally);
        Ok(())
    }
}

type GoesOn = Result<bool, String>;

/// Only a limit ends the stage, as the others would keep everyone waiting for the same news.
fn try_sample(contest: &Contest, path: &Path, sample: &Sample, tally: &mut Tally) -> GoesOn {
    let name = shown(path);
    let case = match read_sample(path, sample) {
        Ok(case) => case,
        Err(problem) => {
            say!("{name} ... FAILED: {problem}");
            tally.invalid += 1;
            return Ok(true);
        }
    };
    let trial = contest.judge(&case)?;
    tally.add(&name, &trial);
    let how = match case.saved[..] {
        [] => " (no answer file, so judged against the simulation)",
        _ => "",
    };
    let is_over = matches!(trial.fault, Some(Fault::Excess(_)));
    let is_brief = trial.fault.is_some() && tally.faults > FULL_REPORTS && !is_over;
    if is_brief && tally.faults == FULL_REPORTS + 1 {
        say!("From here a failure gets one line. For its report, give its path as the filter");
    }
    match trial.fault {
        None => say!("{name} ... ok{how}"),
        Some(_) if is_brief => say!("{name} ... FAILED{how}: {}", trial.summary()),
        Some(_) => say!("{name} ... FAILED{how}: {}", contest.report(&trial, path)),
    }
    if is_over {
        say!("The samples end here, as that one went over a limit");
    }
    Ok(!is_over)
}

/// Our own binary gets the bytes that were saved, and a contestant what the contest would give.
fn read_sample(input: &Path, sample: &Sample) -> Result<Case, String> {
    let (answers, bytes) = (sample.as_ref()?, read(input, u64::MAX)?);
    let chips = plain::chips_of(&bytes).map_err(|flaw| format!("not a valid input ({flaw})"))?;
    let mut case = Case::new(chips);
    if !has_contestant() {
        case.input = bytes;
    }
    for file in answers {
        case.saved.push(Answer::read(file, &read(file, u64::MAX)?));
    }
    Ok(case)
}

/// The first failure ends the stage. It is the smallest, and so the best to debug with.
fn try_pile(contest: &Contest, pile: &Pile, tally: &mut Tally) -> GoesOn {
    let (name, case) = (pile.name(), Case::new(pile.chips()));
    let kept = pile.is_full_size().then(|| case.keep(pile)).transpose()?;
    let trial = contest.judge(&case)?;
    tally.add(&name, &trial);
    if trial.fault.is_some() {
        let file = kept.map_or_else(|| case.keep(pile), Ok)?;
        say!("{name} ... FAILED: {}", contest.report(&trial, &file));
    }
    Ok(trial.fault.is_none())
}
