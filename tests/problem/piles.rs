//! The generated piles, smallest first. No large one is made before its turn.

use super::builders::crowd;
use super::constraints::{room, A, N};
use super::families::{Family, FAMILIES};
use super::random::Random;

pub enum Pile {
    Small(Vec<u32>),
    /// A family at one n.
    Rung(&'static Family, u32),
}

impl Pile {
    pub fn chips(&self) -> Vec<u32> {
        match self {
            Pile::Small(chips) => chips.clone(),
            Pile::Rung(family, n) => family.chips(*n),
        }
    }

    /// Fit for a file's name.
    pub fn name(&self) -> String {
        match self {
            Pile::Small(chips) => chips
                .iter()
                .fold("small".into(), |name, a| format!("{name}-{a}")),
            Pile::Rung(Family(name, ..), n) => format!("{name}-{n}"),
        }
    }

    pub fn is_full_size(&self) -> bool {
        matches!(self, Pile::Rung(_, N))
    }
}

/// With n = 2, only `0 0` stops. These piles catch a wrong rule for that case, such as "it stops
/// if the two counts are equal" or "if the second is 0".
pub const TWO_VERTICES: [[u32; 2]; 3] = [[1, 1], [2, 2], [A, 0]];

/// With n <= 5: every pile of at most n(n-2) + 1 chips, in one shuffled order each; `TWO_VERTICES`;
/// and every pile of zeros and then 10^9s. At so small an n, 10^9 chips pay for 200 million firings
/// or more, which is too many to make one by one.
pub fn small_piles() -> Vec<Pile> {
    let (mut piles, mut random) = (Vec::new(), Random::new(3));
    for n in 2..=5 {
        for total in 0..=room(n) as u32 + 1 {
            for mut chips in partitions(total, n, total) {
                random.shuffle(&mut chips);
                piles.push(Pile::Small(chips));
            }
        }
        if n == 2 {
            piles.extend(TWO_VERTICES.map(|chips| Pile::Small(chips.into())));
        }
        piles.extend((1..=n).map(|huge| Pile::Small(crowd(n, n - huge, 0, A))));
    }
    piles
}

/// The ways to put `total` chips on `vertices`, at most `limit` on each, up to order.
fn partitions(total: u32, vertices: u32, limit: u32) -> Vec<Vec<u32>> {
    if vertices == 0 {
        return if total == 0 { vec![vec![]] } else { vec![] };
    }
    let starting_with = |tallest| {
        let others = partitions(total - tallest, vertices - 1, tallest).into_iter();
        others.map(move |others| [vec![tallest], others].concat())
    };
    (0..=limit.min(total)).flat_map(starting_with).collect()
}

/// Every family at each of its sizes.
pub fn ladder() -> Vec<Pile> {
    let mut rungs = Vec::new();
    for family in FAMILIES {
        rungs.extend(family.sizes().map(|n| (family, n)));
    }
    rungs.sort_by_key(|&(_, n)| n);
    let piles = rungs.into_iter().map(|(family, n)| Pile::Rung(family, n));
    piles.collect()
}
