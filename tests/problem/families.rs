//! Families of piles, as functions of n. For n from 6 to 500,000 all are within the judges' limits.

use super::avalanches::{tall_waves, waves};
use super::borders::{few_tall, half_full, nearly_full, none_empty, tall_and_chain};
use super::builders::*;
use super::constraints::{room, A, N};
use super::random::Random;
use Order::{AsBuilt, Falling, Rising, Shuffled};

/// Every family comes at these sizes. 49 times 1.0 / 49 is less than 1, and n(n-2) passes 2^24,
/// 2^31 and 2^32 at 4,098, 46,342 and 65,538. Blocks fill 8,192 exactly if their size is a power of
/// two, and 4,200 if it is 700, which is near the square root of 500,000.
pub const SIZES: [u32; 25] = [
    6, 7, 8, 9, 10, 13, 19, 30, 47, 49, 64, 100, 173, 300, 555, 1_000, 2_047, 4_098, 4_200, 4_500,
    8_192, 10_000, 21_001, 46_342, 65_538,
];

/// Time allows only a few piles larger than `SIZES`.
#[rustfmt::skip] // A table reads better with one row to a line.
pub static FAMILIES: &[Family] = &[
    // The first piles that anyone would try.
    Family("zeros",                 Shuffled, &[50_000],         |n, _| runs(&[(n, 0)])),
    Family("maximum",               Shuffled, &[N],              |n, _| runs(&[(n, A)])),
    Family("uniform",               Shuffled, &[N],              |n, r| drawn(n, || r.below(A + 1))),
    Family("uniform-stable",        Shuffled, &[N],              |n, r| drawn(n, || r.below(n - 1))),
    Family("mixed-lengths",         Shuffled, &[N],              |n, r| drawn(n, || of_any_length(n, r))),
    Family("one-firing",            Shuffled, &[],               |n, _| crowd(n, 1, n, 0)),
    // Long chains, in which each firing sets off the next. A scan of the array for each firing is
    // quadratic.
    Family("staircase",             Shuffled, &[N],              |n, _| (0..n).collect()),
    Family("longest-avalanche",     Shuffled, &[100_001, N],     |n, _| notched(n, 1)),
    Family("notch-low",             Shuffled, &[N],              |n, _| notched(n, 2)),
    Family("notch-middle",          Shuffled, &[N],              |n, _| notched(n, n / 2)),
    // The chain breaks after one firing, though the pile is one chip short of recurring.
    Family("notch-high",            Shuffled, &[N],              |n, _| notched(n, n - 2)),
    // Many values of X fit the equation, and a plain bisection lands on a wrong one.
    Family("impostors",             Shuffled, &[N],              |n, _| paired_below(n, n)),
    Family("buried",                Shuffled, &[N],              |n, _| paired_below(n, n / 4 * 2)),
    // For errors by one: within a chip of the most that a stable pile holds, or with the most
    // firings after which a pile can stop.
    Family("full",                  Shuffled, &[65_537, N],      |n, _| runs(&[(n, n - 2)])),
    Family("full-plus-one",         Shuffled, &[65_537, N],      |n, _| crowd(n, 1, n - 1, n - 2)),
    Family("heavy",                 Shuffled, &[31_623, N],      |n, _| towers(n, room(n))),
    Family("heavy-plus-one",        Shuffled, &[],               |n, _| towers(n, room(n) + 1)),
    Family("heavy-minus-one",       Shuffled, &[],               |n, _| towers(n, room(n) - 1)),
    Family("multiples",             Shuffled, &[],               |n, r| near_multiples(n, 0, r)),
    Family("under-multiples",       Shuffled, &[],               |n, r| near_multiples(n, 1, r)),
    // For what is sized too small. At full size these have the longest answer, a total of 2^32, and
    // a count of 2^16.
    Family("widest",                Shuffled, &[N],              |n, _| crowd(n, 2 * n / 5 - 1, 2 * n, n / 5)),
    Family("wrap",                  Shuffled, &[N],              |n, _| towers(n, 1 << 32)),
    Family("crowd",                 Shuffled, &[N],              |n, _| crowd(n, 16u32.pow((n - 2).ilog(16)), n - 1, 0)),
    // Sorted already, for a naive sort.
    Family("rising-staircase",      Rising,   &[N],              |n, _| (0..n).collect()),
    Family("falling-staircase",     Falling,  &[N],              |n, _| (0..n).collect()),
    Family("rising-avalanche",      Rising,   &[N],              |n, _| notched(n, 1)),
    Family("falling-avalanche",     Falling,  &[N],              |n, _| notched(n, 1)),
    // Pairs that differ by one chip and in their verdict, for a solution that guesses it.
    Family("half-full-stops",       Shuffled, &[100_001],        |n, r| half_full(n, r).stops()),
    Family("half-full-recurs",      Shuffled, &[],               |n, r| half_full(n, r).recurs()),
    Family("nearly-full-stops",     Shuffled, &[],               |n, r| nearly_full(n, r).stops()),
    Family("nearly-full-recurs",    Shuffled, &[],               |n, r| nearly_full(n, r).recurs()),
    Family("few-tall-stops",        Shuffled, &[],               |n, r| few_tall(n, r).stops()),
    Family("few-tall-recurs",       Shuffled, &[100_001],        |n, r| few_tall(n, r).recurs()),
    Family("none-empty-stops",      Shuffled, &[250_007],        |n, r| none_empty(n, r).stops()),
    Family("none-empty-recurs",     Shuffled, &[],               |n, r| none_empty(n, r).recurs()),
    Family("tall-and-chain-stops",  Shuffled, &[N - 1],          |n, r| tall_and_chain(n, r).stops()),
    Family("tall-and-chain-recurs", Shuffled, &[250_007, N - 1], |n, r| tall_and_chain(n, r).recurs()),
    // A wave is all the vertices that can fire at one time, and each name says how many that is.
    // Some solutions scan the array, or rebuild their heap, in every wave wider than a cutoff, such
    // as 1,000 or 100. A vectorized scan gets through the 4,950 waves of 101 in time, so it takes
    // the 15,151 waves of 33 to fail it; `tall-wide-avalanche` has only 9,469 of those.
    Family("1025-wide-avalanche",   AsBuilt,  &[N],              |n, r| waves(n, &[1_025], r)),
    Family("101-wide-avalanche",    AsBuilt,  &[N],              |n, r| waves(n, &[101], r)),
    Family("33-wide-avalanche",     AsBuilt,  &[N],              |n, r| waves(n, &[33], r)),
    // For a solution that scans only a part in each wave, such as the vertices that have fired.
    Family("tall-narrow-avalanche", AsBuilt,  &[N],              |n, r| tall_waves(n, &[1], r)),
    Family("tall-wide-avalanche",   AsBuilt,  &[N],              |n, r| tall_waves(n, &[33], r)),
    Family("tall-uneven-avalanche", AsBuilt,  &[N],              |n, r| tall_waves(n, &[1, 33], r)),
    // For a solution that makes a pass over the array for each distinct height, a_i / n.
    Family("many-heights",          Shuffled, &[N],              |n, _| many_heights(n)),
    // Ordinary piles, where a solution has to know when to give up. From n = 20 they all recur.
    // The first comes at n = 2^18 too, where a total off by n times 2^14 looks right in 32 bits.
    Family("three-quarters-full",   Shuffled, &[262_144, N],     |n, r| drawn(n, || r.below(3 * n / 2))),
    Family("twice-full",            Shuffled, &[N],              |n, r| drawn(n, || r.below(4 * n))),
    Family("towers-among-uniform",  Shuffled, &[],               towers_among_uniform),
    Family("all-huge-but-one",      Shuffled, &[],               all_huge_but_one),
    Family("four-fifths-tall",      Shuffled, &[N],              |n, _| crowd(n, 4 * n / 5, 11 * n / 9, 0)),
    Family("falling-high-stairs",   Falling,  &[N],              |n, _| (n / 3..n / 3 + n).collect()),
    // Many tall vertices of mixed heights, for a solution that keeps them sorted by insertion. One
    // that has fired may belong anywhere among the rest.
    Family("firings-undone",        Shuffled, &[N],              firings_undone),
    Family("random-cuts",           Shuffled, &[N],              random_cuts),
    Family("long-tail-low-floor",   Shuffled, &[N],              |n, r| long_tail(n, n / 5, n / 8, r)),
    Family("long-tail-high-floor",  Shuffled, &[N],              |n, r| long_tail(n, n / 6, 3 * n / 5, r)),
    Family("random-towers",         Shuffled, &[N],              random_towers),
    // Large blocks of equal values, for a solution that walks past ties, or that waits for every
    // vertex to fire.
    Family("three-blocks",          Shuffled, &[N],              |n, _| three_blocks(n)),
    Family("half-huge",             Shuffled, &[N],              |n, _| crowd(n, n / 2, A, 0)),
    Family("one-huge-on-full",      Shuffled, &[N],              |n, _| crowd(n, 1, A, n - 2)),
];

/// Its name, its order, its sizes beside `SIZES`, and how it is built.
pub struct Family(pub &'static str, pub Order, pub &'static [u32], pub Build);

type Build = fn(u32, &mut Random) -> Vec<u32>;

/// Sorted input hides most mistakes, and is kind to caches, but it is the worst for a naive sort.
pub enum Order {
    Shuffled,
    Rising,
    Falling,
    AsBuilt,
}

impl Family {
    pub fn named(name: &str) -> &'static Family {
        let family = FAMILIES
            .iter()
            .find(|Family(its_name, ..)| *its_name == name);
        family.unwrap_or_else(|| panic!("no family is named {name}"))
    }

    pub fn sizes(&self) -> impl Iterator<Item = u32> {
        let &Family(_, _, other_sizes, _) = self;
        SIZES.iter().chain(other_sizes).copied()
    }

    pub fn chips(&self, n: u32) -> Vec<u32> {
        let Family(_, order, _, build) = self;
        let mut chips = build(n, &mut Random::new(n.into()));
        match order {
            Shuffled => Random::new(1).shuffle(&mut chips),
            Rising => chips.sort(),
            Falling => chips.sort_by(|a, b| b.cmp(a)),
            AsBuilt => {}
        }
        chips
    }
}
