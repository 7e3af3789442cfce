//! The three stages, and the lines that each prints.

use super::common::case::Case;
use super::common::folders::{self, Scratch};
use super::common::process::{system, Resources, MB};
use super::common::verdict::{self, Fault, Trial};
use super::common::{input_of, plain};
use super::contest::Contest;
use super::piles::{self, Pile};
use super::samples::{self, Entry};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fmt, fs, thread};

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

const MAX_AT_ONCE: usize = 4;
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
        let outcome = match entry {
            Entry::Clutter => "passed over as clutter".to_string(),
            Entry::Problem(problem) => {
                tally.failed += 1;
                format!("FAILED: {problem}")
            }
            // The others would most likely keep everyone waiting for the same news.
            Entry::Sample(_) if has_run_away => {
                tally.not_run += 1;
                "not run, as an earlier sample passed a limit".to_string()
            }
            Entry::Sample(case) => {
                let trial = judge_sample(contest, &case)?;
                tally.add(&trial);
                has_run_away = matches!(trial.fault, Some(Fault::Excess(..)));
                sample_outcome(&case, &trial)
            }
        };
        say!("{} ... {outcome}", folders::shown(&path));
    }
    if tally.passed + tally.failed == 0 {
        tally.failed += 1;
        say!("{} ... FAILED: there is no sample in it", samples::FOLDER);
    }
    Ok(tally)
}

/// No contest would hand a contestant UTF-16 or no-break spaces, so it gets such a pile retyped.
fn judge_sample(contest: &Contest, case: &Case) -> Result<Trial, String> {
    let is_usual = |byte: &u8| byte.is_ascii_digit() || byte.is_ascii_whitespace();
    let bytes = contest
        .has_contestant
        .then(|| fs::read(&case.input).unwrap_or_default());
    let unusual = bytes.filter(|bytes| !bytes.iter().all(is_usual));
    let Some(Ok(chips)) = unusual.as_deref().map(plain::chips_of) else {
        return contest.judge(case);
    };
    let scratch = Scratch::create();
    let input = scratch.file("retyped.in", input_of(&chips));
    let answers = case.answers.clone();
    contest.judge(&Case { input, answers })
}

fn sample_outcome(case: &Case, trial: &Trial) -> String {
    let how = match case.answers[0].file {
        Some(_) => "",
        None => " (no answer file, so judged against the simulation)",
    };
    match &trial.fault {
        None => format!("ok{how}"),
        Some(fault) => format!("FAILED{how}: {}", verdict::report(case, &trial.run, fault)),
    }
}

/// Stops at the first failure, which is then the smallest. Starting processes takes most of the
/// time, so a few piles are tried at once.
fn judge_piles(contest: &Contest, piles: &[Pile]) -> Result<Tally, String> {
    let at_once = thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_AT_ONCE));
    let (mut tally, mut last_word) = (Tally::default(), Instant::now());
    let scratch = &Scratch::create();
    for batch in piles.chunks(at_once) {
        if last_word.elapsed() > PROGRESS_EVERY {
            say!(
                "  {} of {} so far, now at n = {}",
                tally.passed,
                piles.len(),
                batch[0].n
            );
            last_word = Instant::now();
        }
        let attempts = thread::scope(|scope| {
            let start = |pile| scope.spawn(move || try_pile(contest, pile, scratch));
            let threads: Vec<_> = batch.iter().map(start).collect();
            let results = threads.into_iter().map(|thread| thread.join().unwrap());
            results.collect::<Result<Vec<(Case, Trial)>, String>>()
        })?;
        for (pile, (mut case, trial)) in batch.iter().zip(attempts) {
            tally.add(&trial);
            let Some(fault) = &trial.fault else { continue };
            if !pile.is_kept {
                case.keep_in("failed")?;
            }
            say!(
                "{} ... FAILED: {}",
                pile.name,
                verdict::report(&case, &trial.run, fault)
            );
            tally.not_run = piles.len() - tally.passed - 1;
            return Ok(tally);
        }
    }
    Ok(tally)
}

fn try_pile(contest: &Contest, pile: &Pile, scratch: &Scratch) -> Result<(Case, Trial), String> {
    /// Runs side by side slow each other down, which could change the verdict on a large pile.
    static ONE_LARGE_RUN: Mutex<()> = Mutex::new(());
    let mut case = Case::generate(scratch, &pile.name, &pile.chips());
    if pile.is_kept {
        case.keep_in("cases")?;
    }
    let _turn = (pile.n > 10_000).then(|| ONE_LARGE_RUN.lock());
    let trial = contest.judge(&case)?;
    if trial.fault.is_none() && !pile.is_kept {
        let _ = fs::remove_file(&case.input);
    }
    Ok((case, trial))
}
