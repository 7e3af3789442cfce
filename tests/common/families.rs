//! Families of piles, as functions of n. For n from 6 to 500,000 all are within the judges' limits.

use super::random::Random;

/// The judges' limits on n and on a_i.
pub const N: u32 = 500_000;
pub const A: u32 = 1_000_000_000;

pub struct Family {
    pub name: &'static str,
    pub build: fn(u32, &mut Random) -> Vec<u32>,
}

impl Family {
    pub fn named(name: &str) -> &'static Family {
        let family = FAMILIES.iter().find(|family| family.name == name);
        family.unwrap_or_else(|| panic!("no family is named {name}"))
    }

    /// Seeded by n. Shuffled, because sorted input hides mistakes and is kind to caches.
    pub fn chips(&self, n: u32) -> Vec<u32> {
        let mut chips = (self.build)(n, &mut Random::new(u64::from(2 + N - n)));
        Random::new(1).shuffle(&mut chips);
        chips
    }
}

#[rustfmt::skip] // A table reads better with one row to a line.
pub static FAMILIES: &[Family] = &[
    Family { name: "zeros", build: |n, _| runs(&[(n, 0)]) },
    Family { name: "staircase", build: |n, _| (0..n).collect() },
    Family { name: "longest-avalanche", build: |n, _| notched(n, 1) },
    Family { name: "notch-low", build: |n, _| notched(n, 2) },
    Family { name: "notch-middle", build: |n, _| notched(n, n / 2) },
    Family { name: "notch-high", build: |n, _| notched(n, n - 2) },
    Family { name: "impostors", build: |n, _| paired_below(n, n) },
    Family { name: "buried", build: |n, _| paired_below(n, n / 4 * 2) },
    Family { name: "full", build: |n, _| runs(&[(n, n - 2)]) },
    Family { name: "full-plus-one", build: |n, _| runs(&[(1, n - 1), (n - 1, n - 2)]) },
    Family { name: "heavy", build: |n, _| towers(n, room(n)) },
    Family { name: "heavy-plus-one", build: |n, _| towers(n, room(n) + 1) },
    Family { name: "widest", build: |n, _| crowd(n, 2 * n / 5 - 1, 2 * n, n / 5) },
    Family { name: "wrap", build: |n, _| towers(n, 1 << 32) },
    Family { name: "crowd", build: |n, _| crowd(n, 16u32.pow((n - 2).ilog(16)), n - 1, 0) },
    Family { name: "maximum", build: |n, _| runs(&[(n, A)]) },
    Family { name: "uniform", build: |n, random| drawn(n, || random.below(A + 1)) },
    Family { name: "uniform-stable", build: |n, random| drawn(n, || random.below(n - 1)) },
    Family { name: "mixed-lengths", build: |n, random| drawn(n, || of_any_length(n, random)) },
];

/// The most chips that a stable pile can hold.
pub fn room(n: u32) -> u64 {
    u64::from(n) * u64::from(n - 2)
}

/// The staircase 0, 1, ..., n - 1, with one chip taken from a step.
fn notched(n: u32, step: u32) -> Vec<u32> {
    (0..n).map(|i| i - u32::from(i == step)).collect()
}

/// The staircase, with its steps below `end` in level pairs. Each pair is a false root.
fn paired_below(n: u32, end: u32) -> Vec<u32> {
    let step = |i| if i < end { i / 2 * 2 } else { i };
    (0..n).map(step).collect()
}

/// `total` chips on as few vertices as the limit allows.
fn towers(n: u32, total: u64) -> Vec<u32> {
    let height = |i| total.saturating_sub(u64::from(i) * u64::from(A));
    (0..n).map(|i| height(i).min(A.into()) as u32).collect()
}

fn crowd(n: u32, size: u32, inside: u32, outside: u32) -> Vec<u32> {
    runs(&[(size, inside), (n - size, outside)])
}

/// From pairs of (how many vertices, the chips on each).
pub fn runs(runs: &[(u32, u32)]) -> Vec<u32> {
    let run = |&(count, chips)| vec![chips; count as usize];
    runs.iter().flat_map(run).collect()
}

pub fn drawn(n: u32, draw: impl FnMut() -> u32) -> Vec<u32> {
    std::iter::repeat_with(draw).take(n as usize).collect()
}

/// Up to as many digits as n has, with each length about as likely.
fn of_any_length(n: u32, random: &mut Random) -> u32 {
    let digits = 1 + random.below(n.ilog10() + 1);
    random.below(10u32.pow(digits))
}
