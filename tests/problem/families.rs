//! Families of piles, as functions of n. For n from 6 to 500,000 all are within the judges' limits.

use super::borders::{few_tall, half_full, nearly_full, none_empty, tall_and_chain};
use super::random::Random;

/// The judges' limits on n and on a_i.
pub const N: u32 = 500_000;
pub const A: u32 = 1_000_000_000;

/// Every family comes at these sizes. n(n-2) passes 2^31 at 46,342 and 2^32 at 65,538.
pub const SIZES: [u32; 21] = [
    6, 7, 8, 9, 10, 13, 19, 30, 47, 64, 100, 173, 300, 555, 1_000, 2_047, 4_500, 10_000, 21_001,
    46_342, 65_538,
];

/// Each family's name, its other sizes, and how it is built. Time allows only a few large piles.
#[rustfmt::skip] // A table reads better with one row to a line.
pub static FAMILIES: &[Family] = &[
    shuffled("zeros",                 &[50_000],         |n, _| runs(&[(n, 0)])),
    shuffled("staircase",             &[N],              |n, _| (0..n).collect()),
    shuffled("longest-avalanche",     &[100_001, N],     |n, _| notched(n, 1)),
    shuffled("notch-low",             &[N],              |n, _| notched(n, 2)),
    shuffled("notch-middle",          &[N],              |n, _| notched(n, n / 2)),
    shuffled("notch-high",            &[N],              |n, _| notched(n, n - 2)),
    shuffled("impostors",             &[N],              |n, _| paired_below(n, n)),
    shuffled("buried",                &[N],              |n, _| paired_below(n, n / 4 * 2)),
    shuffled("full",                  &[65_537, N],      |n, _| runs(&[(n, n - 2)])),
    shuffled("full-plus-one",         &[65_537, N],      |n, _| crowd(n, 1, n - 1, n - 2)),
    shuffled("heavy",                 &[31_623, N],      |n, _| towers(n, room(n))),
    shuffled("heavy-plus-one",        &[],               |n, _| towers(n, room(n) + 1)),
    shuffled("widest",                &[N],              |n, _| crowd(n, 2 * n / 5 - 1, 2 * n, n / 5)),
    shuffled("wrap",                  &[N],              |n, _| towers(n, 1 << 32)),
    shuffled("crowd",                 &[N],              |n, _| crowd(n, 16u32.pow((n - 2).ilog(16)), n - 1, 0)),
    shuffled("maximum",               &[N],              |n, _| runs(&[(n, A)])),
    shuffled("uniform",               &[N],              |n, r| drawn(n, || r.below(A + 1))),
    shuffled("uniform-stable",        &[N],              |n, r| drawn(n, || r.below(n - 1))),
    shuffled("mixed-lengths",         &[N],              |n, r| drawn(n, || of_any_length(n, r))),
    shuffled("half-full-stops",       &[100_001],        |n, r| half_full(n, r).stops()),
    shuffled("half-full-recurs",      &[],               |n, r| half_full(n, r).recurs()),
    shuffled("nearly-full-stops",     &[],               |n, r| nearly_full(n, r).stops()),
    shuffled("nearly-full-recurs",    &[],               |n, r| nearly_full(n, r).recurs()),
    shuffled("few-tall-stops",        &[],               |n, r| few_tall(n, r).stops()),
    shuffled("few-tall-recurs",       &[100_001],        |n, r| few_tall(n, r).recurs()),
    shuffled("none-empty-stops",      &[250_007],        |n, r| none_empty(n, r).stops()),
    shuffled("none-empty-recurs",     &[],               |n, r| none_empty(n, r).recurs()),
    shuffled("tall-and-chain-stops",  &[N - 1],          |n, r| tall_and_chain(n, r).stops()),
    shuffled("tall-and-chain-recurs", &[250_007, N - 1], |n, r| tall_and_chain(n, r).recurs()),
];

pub struct Family {
    pub name: &'static str,
    pub other_sizes: &'static [u32],
    build: Build,
}

type Build = fn(u32, &mut Random) -> Vec<u32>;

/// Sorted input hides most mistakes, and is kind to caches.
const fn shuffled(name: &'static str, other_sizes: &'static [u32], build: Build) -> Family {
    Family {
        name,
        other_sizes,
        build,
    }
}

impl Family {
    pub fn named(name: &str) -> &'static Family {
        let family = FAMILIES.iter().find(|family| family.name == name);
        family.unwrap_or_else(|| panic!("no family is named {name}"))
    }

    /// Seeded by n.
    pub fn chips(&self, n: u32) -> Vec<u32> {
        let mut chips = (self.build)(n, &mut Random::new(u64::from(2 + N - n)));
        Random::new(1).shuffle(&mut chips);
        chips
    }
}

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
