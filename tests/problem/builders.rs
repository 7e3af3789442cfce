//! The piles that take a few lines each. `families` names them, and puts them in order.

use super::constraints::{room, A};
use super::random::Random;

/// The staircase 0, 1, ..., n - 1, with one chip taken from a step.
pub fn notched(n: u32, step: u32) -> Vec<u32> {
    (0..n).map(|i| i - u32::from(i == step)).collect()
}

/// The staircase, with its steps below `end` in level pairs. Each pair is a false root.
pub fn paired_below(n: u32, end: u32) -> Vec<u32> {
    let step = |i| if i < end { i / 2 * 2 } else { i };
    (0..n).map(step).collect()
}

/// `total` chips on as few vertices as the limit allows.
pub fn towers(n: u32, total: u64) -> Vec<u32> {
    let height = |i| total.saturating_sub(u64::from(i) * u64::from(A));
    (0..n).map(|i| height(i).min(A.into()) as u32).collect()
}

/// A quarter of a full pile in towers, and less than n on each other vertex.
pub fn towers_among_uniform(n: u32, random: &mut Random) -> Vec<u32> {
    let mut chips = towers(n, room(n) / 4);
    chips.retain(|&a| a > 0);
    chips.resize_with(n as usize, || random.below(n));
    chips
}

/// One empty vertex, so that not all can fire at the start, and the others close to the limit.
pub fn all_huge_but_one(n: u32, random: &mut Random) -> Vec<u32> {
    [vec![0], drawn(n - 1, || A - random.below(n))].concat()
}

/// Towers that are `short` of a multiple of n, and fire n - 2 times in all, which is the most that
/// a pile can and still stop.
pub fn near_multiples(n: u32, short: u32, random: &mut Random) -> Vec<u32> {
    let mut firings_left = n - 2;
    drawn(n, || {
        let firings = random.below(firings_left.min(A / n) + 1);
        firings_left -= firings;
        (firings * n).saturating_sub(short)
    })
}

/// Towers of n, 2n, 3n, ... chips among zeros. A vertex fires at least as often as its *height*,
/// a_i / n, so no pile that stops has more distinct heights.
pub fn many_heights(n: u32) -> Vec<u32> {
    let towers = (1..).take_while(|height| height * (height + 1) / 2 <= n - 2);
    let mut chips: Vec<u32> = towers.map(|height| height * n).collect();
    chips.resize(n as usize, 0);
    chips
}

/// A stable pile, played backwards for 3n/4 firings. Each takes a chip from every vertex, and gives
/// n to a random one.
pub fn firings_undone(n: u32, random: &mut Random) -> Vec<u32> {
    let firings = 3 * n / 4;
    let mut chips = drawn(n, || random.below(n - 1 - firings));
    for _ in 0..firings {
        chips[random.below(n) as usize] += n;
    }
    chips
}

/// A full pile's chips in a row, cut into n parts at random.
pub fn random_cuts(n: u32, random: &mut Random) -> Vec<u32> {
    let mut cuts: Vec<u64> = (1..n).map(|_| random.below_u64(room(n) + 1)).collect();
    cuts.extend([0, room(n)]);
    cuts.sort_unstable();
    cuts.windows(2).map(|it| (it[1] - it[0]) as u32).collect()
}

/// About `tall` / h vertices have a height of h or more, up to 32, on a floor of up to `floor`.
pub fn long_tail(n: u32, tall: u32, floor: u32, random: &mut Random) -> Vec<u32> {
    drawn(n, || {
        let height = tall / (1 + random.below(n));
        n * height.min(32) + random.below(floor + 1)
    })
}

/// A few towers that are multiples of n - 1, and more that are lower, on a low floor.
pub fn random_towers(n: u32, random: &mut Random) -> Vec<u32> {
    let chips_on = |vertex| match vertex {
        _ if vertex <= n / 5_000 => (n - 1) * random.below(2_000),
        _ if vertex < n / 250 => random.below(250 * n),
        _ => random.below(n / 4),
    };
    (0..n).map(chips_on).collect()
}

/// The first block fires three times and sets off the second, which is not enough for the third.
pub fn three_blocks(n: u32) -> Vec<u32> {
    let (tall, full) = (n / 20, 4 * n / 5);
    runs(&[(tall, 3 * (n - 1)), (full, n - 2), (n - tall - full, 0)])
}

pub fn crowd(n: u32, size: u32, inside: u32, outside: u32) -> Vec<u32> {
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
pub fn of_any_length(n: u32, random: &mut Random) -> u32 {
    let digits = 1 + random.below(n.ilog10() + 1);
    random.below(10u32.pow(digits))
}
