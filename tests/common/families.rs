//! Large piles, named and seeded, all within the judges' limits.

use super::random::Random;

/// The judges' limits on n and on a_i.
pub const N: u32 = 500_000;
pub const A: u32 = 1_000_000_000;

/// What can be said of a family without playing it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    Firings(u32),
    Stops,
    Recurrent,
}
use Known::{Firings, Recurrent, Stops};

pub struct Family {
    pub name: &'static str,
    pub known: Known,
    build: fn() -> Vec<u32>,
}

impl Family {
    pub fn named(name: &str) -> &'static Family {
        let family = FAMILIES.iter().find(|family| family.name == name);
        family.unwrap_or_else(|| panic!("no family is named {name}"))
    }

    /// Shuffled, because sorted input is kind to caches and branch predictors.
    pub fn chips(&self) -> Vec<u32> {
        let mut chips = (self.build)();
        Random::new(1).shuffle(&mut chips);
        chips
    }
}

const fn family(name: &'static str, known: Known, build: fn() -> Vec<u32>) -> Family {
    Family { name, known, build }
}

#[rustfmt::skip] // A table reads better with one row to a line.
pub static FAMILIES: &[Family] = &[
    family("staircase", Recurrent, || (0..N).collect()),
    family("longest-avalanche", Firings(N - 2), || notched(1)),
    family("notch-low", Firings(N - 3), || notched(2)),
    family("notch-middle", Firings(N / 2 - 1), || notched(N / 2)),
    family("notch-high", Firings(1), || notched(N - 2)),
    family("impostors", Firings(0), || paired_below(N)),
    family("buried", Firings(N / 2), || paired_below(N / 2)),
    family("full", Firings(0), || full(N, 0)),
    family("full-plus-one", Recurrent, || full(N, 1)),
    family("full-65537", Firings(0), || full(65_537, 0)),
    family("full-65537-plus-one", Recurrent, || full(65_537, 1)),
    family("full-65538", Firings(0), || full(65_538, 0)),
    family("full-65538-plus-one", Recurrent, || full(65_538, 1)),
    family("tower", Firings(31_621), || runs(&[(1, 31_623 * 31_621), (31_622, 0)])),
    family("heavy", Firings(499_998), || runs(&[(249, A), (1, 999_000_000), (N - 250, 0)])),
    family("widest", Firings(399_998), || runs(&[(199_999, 1_000_000), (300_001, 100_000)])),
    family("wrap", Firings(8_589), || runs(&[(4, A), (1, 294_967_296), (N - 5, 0)])),
    family("crowd", Firings(65_536), || runs(&[(65_536, N - 1), (N - 65_536, 0)])),
    family("maximum", Recurrent, || runs(&[(N, A)])),
    family("uniform", Recurrent, || drawn(|random| random.below(A + 1))),
    family("uniform-stable", Firings(0), || drawn(|random| random.below(N - 1))),
    family("mixed-lengths", Stops, || drawn(up_to_six_digits)),
];

/// The staircase 0, 1, ..., n - 1, with one chip taken from a step.
fn notched(step: u32) -> Vec<u32> {
    (0..N).map(|i| i - u32::from(i == step)).collect()
}

/// The staircase, with its steps below `end` in level pairs. Each pair is a false root.
fn paired_below(end: u32) -> Vec<u32> {
    (0..N)
        .map(|i| if i < end { i / 2 * 2 } else { i })
        .collect()
}

/// The fullest stable pile, and `extra` chips more.
fn full(n: u32, extra: u32) -> Vec<u32> {
    runs(&[(1, n - 2 + extra), (n - 1, n - 2)])
}

/// From pairs of (how many vertices, the chips on each).
pub fn runs(runs: &[(u32, u32)]) -> Vec<u32> {
    let run = |&(count, chips)| vec![chips; count as usize];
    runs.iter().flat_map(run).collect()
}

fn drawn(draw: fn(&mut Random) -> u32) -> Vec<u32> {
    let mut random = Random::new(2);
    (0..N).map(|_| draw(&mut random)).collect()
}

fn up_to_six_digits(random: &mut Random) -> u32 {
    let digits = 1 + random.below(6);
    random.below(10u32.pow(digits))
}
