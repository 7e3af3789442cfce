//! The generated piles, smallest first. None is made before its turn.

use super::borders::BORDERS;
use super::common::families::{room, Family, FAMILIES, N};
use super::common::random::Random;

pub struct Pile {
    /// Fit for a file's name.
    pub name: String,
    pub n: u32,
    /// One of the large cases, which stay in target/tmp/cases.
    pub is_kept: bool,
    source: Source,
}

enum Source {
    Chips(Vec<u32>),
    Family(&'static Family),
}

impl Pile {
    pub fn chips(&self) -> Vec<u32> {
        match &self.source {
            Source::Chips(chips) => chips.clone(),
            Source::Family(family) => family.chips(self.n),
        }
    }
}

/// Every pile with n <= 5 and at most n(n-2) + 1 chips, in one shuffled order each.
pub fn small_piles() -> Vec<Pile> {
    let (mut piles, mut random) = (Vec::new(), Random::new(3));
    for n in 2..=5 {
        for total in 0..=room(n) as u32 + 1 {
            for mut chips in partitions(total, n, total) {
                random.shuffle(&mut chips);
                let counts: Vec<String> = chips.iter().map(u32::to_string).collect();
                let (name, source) = (format!("small-{}", counts.join("-")), Source::Chips(chips));
                piles.push(Pile {
                    name,
                    n,
                    is_kept: false,
                    source,
                });
            }
        }
    }
    piles
}

/// The ways to put `total` chips on `vertices`, at most `limit` on each, up to order.
fn partitions(total: u32, vertices: u32, limit: u32) -> Vec<Vec<u32>> {
    if vertices == 0 {
        return if total == 0 { vec![vec![]] } else { vec![] };
    }
    let starting_with = |tallest| {
        let others = partitions(total - tallest, vertices - 1, tallest);
        others
            .into_iter()
            .map(move |others| [vec![tallest], others].concat())
    };
    (0..=limit.min(total)).flat_map(starting_with).collect()
}

/// Every family comes at these sizes. n(n-2) passes 2^31 at 46,342 and 2^32 at 65,538.
const SIZES: [u32; 21] = [
    6, 7, 8, 9, 10, 13, 19, 30, 47, 64, 100, 173, 300, 555, 1_000, 2_047, 4_500, 10_000, 21_001,
    46_342, 65_538,
];

/// At other large sizes, time allows only some. These are (n, families).
#[rustfmt::skip]
const FEW: [(u32, &[&str]); 4] = [
    (50_000, &["zeros"]),
    (100_001, &["longest-avalanche", "half-full-stops", "few-tall-recurs"]),
    (250_007, &["tall-and-chain-recurs", "none-empty-stops"]),
    (N - 1, &["tall-and-chain-stops", "tall-and-chain-recurs"]),
];

/// The large cases are these, as (name, family, n), and `AT_FULL_SIZE`.
const NAMED: [(&str, &str, u32); 5] = [
    ("tower", "heavy", 31_623),
    ("full-65537", "full", 65_537),
    ("full-65537-plus-one", "full-plus-one", 65_537),
    ("full-65538", "full", 65_538),
    ("full-65538-plus-one", "full-plus-one", 65_538),
];

#[rustfmt::skip]
const AT_FULL_SIZE: [&str; 17] = [
    "staircase", "longest-avalanche", "notch-low", "notch-middle", "notch-high", "impostors",
    "buried", "full", "full-plus-one", "heavy", "widest", "wrap", "crowd", "maximum", "uniform",
    "uniform-stable", "mixed-lengths",
];

pub fn ladder() -> Vec<Pile> {
    let families = || FAMILIES.iter().chain(BORDERS);
    let named = |name| families().find(|family| family.name == name).unwrap();
    let large = NAMED
        .into_iter()
        .chain(AT_FULL_SIZE.map(|name| (name, name, N)));
    let large: Vec<(&str, &str, u32)> = large.collect();

    let mut rungs = Vec::new();
    for n in SIZES {
        rungs.extend(families().map(|family| (family, n)));
    }
    for (n, names) in FEW {
        rungs.extend(names.iter().map(|&name| (named(name), n)));
    }
    rungs.retain(|&(family, n)| {
        !large
            .iter()
            .any(|case| (case.1, case.2) == (family.name, n))
    });

    let pile = |name, family, n, is_kept| Pile {
        name,
        n,
        is_kept,
        source: Source::Family(family),
    };
    let rungs = rungs
        .into_iter()
        .map(|(family, n)| pile(format!("{}-{n}", family.name), family, n, false));
    let large = large
        .iter()
        .map(|&(name, family, n)| pile(name.to_string(), named(family), n, true));
    let mut piles: Vec<Pile> = rungs.chain(large).collect();
    piles.sort_by_key(|pile| pile.n);
    piles
}
