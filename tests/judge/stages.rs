//! The three stages, and the lines that each prints.

use crate::contest::Contest;
use crate::problem::piles::{self, Pile};
use crate::problem::plain;
use crate::runner::case::{Answer, Case};
use crate::runner::folders;
use crate::runner::process::{system, Resources, MB};
use crate::runner::verdict::{Fault, Trial};
use crate::samples::{self, Entry};
use std::fmt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub struct Stage {
    /// Its name, and any other that a filter may know it by.
    pub names: &'static [&'static str],
    /// An error means that the judging itself cannot go on.
    pub run: fn(&Contest) -> Result<Tally, String>,
}

pub const STAGES: [Stage; 3] = [
    Stage {
        names: &["samples", "every_sample_gets_its_answer"],
        run: judge_samples,
    },
    Stage {
        names: &["small-piles"],
        run: |contest| judge_piles(contest, &piles::small_piles()),
    },
    Stage {
        names: &["ladder", "every_large_family_ends_as_in_the_simulation"],
        run: |contest| judge_piles(contest, &piles::ladder()),
    },
];

const PROGRESS_EVERY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Tally {
    passed: usize,
    pub failed: usize,
    not_run: usize,
    peak: Resources,
}

impl Tally {
    fn add(&mut self, trial: &Trial) {
        self.passed += usize::from(trial.fault.is_none());
        self.failed += usize::from(trial.fault.is_some());
        self.peak = self.peak.max(trial.run.used);
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ok", self.passed)?;
        for (count, label) in [(self.failed, "FAILED"), (self.not_run, "not run")] {
            if count > 0 {
                write!(f, ", {count} {label}")?;
            }
        }
        if system::MEASURES {
            let peak = self.peak.memory_bytes as f64 / MB as f64;
            write!(
                f,
                "; slowest {} ms, peak {peak:.1} MB",
                self.peak.cpu.as_millis()
            )
        } else {
            write!(
                f,
                "; slowest {} ms by the clock, memory not measured",
                self.peak.clock.as_millis()
            )
        }
    }
}

/// Every file gets its line, and a failure does not hide the others.
fn judge_samples(contest: &Contest) -> Result<Tally, String> {
    let (mut tally, mut has_run_away) = (Tally::default(), false);
    for (path, entry) in samples::survey() {
        let name = folders::shown(&path);
        let case = match entry {
            Entry::Clutter => {
                say!("{name} ... passed over as clutter");
                continue;
            }
            Entry::Problem(problem) => Err(problem),
            Entry::Sample(answers) => read_sample(contest, &path, &answers),
        };
        match case {
            Err(problem) => {
                tally.failed += 1;
                say!("{name} ... FAILED: {problem}");
            }
            // The others would most likely keep everyone waiting for the same news.
            Ok(_) if has_run_away => {
                tally.not_run += 1;
                say!("{name} ... not run, as an earlier sample passed a limit");
            }
            Ok(case) => {
                let trial = contest.judge(&case)?;
                tally.add(&trial);
                has_run_away = matches!(trial.fault, Some(Fault::Excess(_)));
                let how = match case.saved[..] {
                    [] => " (no answer file, so judged against the simulation)",
                    _ => "",
                };
                match trial.fault {
                    None => say!("{name} ... ok{how}"),
                    Some(_) => say!("{name} ... FAILED{how}: {}", trial.report(&path)),
                }
            }
        }
    }
    Ok(tally)
}

/// Our own binary gets the bytes that were saved, and a contestant what the contest would give.
fn read_sample(contest: &Contest, input: &Path, answers: &[PathBuf]) -> Result<Case, String> {
    let bytes = samples::read(input)?;
    let chips = plain::chips_of(&bytes).map_err(|flaw| format!("not a valid input ({flaw})"))?;
    let mut case = Case::new(chips);
    if !contest.has_contestant {
        case.input = bytes;
    }
    for file in answers {
        case.saved.push(Answer::read(file, &samples::read(file)?));
    }
    Ok(case)
}

/// Stops at the first failure, which is then the smallest.
fn judge_piles(contest: &Contest, piles: &[Pile]) -> Result<Tally, String> {
    let (mut tally, mut last_word) = (Tally::default(), Instant::now());
    for pile in piles {
        let (name, case) = (pile.name(), Case::new(pile.chips()));
        if last_word.elapsed() > PROGRESS_EVERY {
            let (done, all, n) = (tally.passed, piles.len(), case.chips.len());
            say!("  {done} of {all} so far, now at n = {n}");
            last_word = Instant::now();
        }
        let kept = pile.large_case().map(|name| case.keep("cases", &name));
        let kept = kept.transpose()?;
        let trial = contest.judge(&case)?;
        tally.add(&trial);
        if trial.fault.is_some() {
            let file = kept.map_or_else(|| case.keep("failed", &name), Ok)?;
            say!("{name} ... FAILED: {}", trial.report(&file));
            tally.not_run = piles.len() - tally.passed - 1;
            break;
        }
    }
    Ok(tally)
}
