//! Wrong solutions that a contestant might write, kept to prove that the piles catch them.

use crate::problem::{constraints, line_of};
use std::collections::BinaryHeap;
use std::iter;

/// The final counts, or None for "Recurrent".
pub type Solver = fn(&[u32]) -> Option<Vec<u32>>;

pub fn output(solver: Solver, chips: &[u32]) -> String {
    solver(chips).map_or("Recurrent\n".to_string(), |chips| line_of(&chips))
}

/// Each with the n by which it must have been caught.
#[rustfmt::skip] // A table reads better with one row to a line.
pub const MISTAKES: &[(&str, u32, Solver)] = &[
    ("plain bisection on the equation", 5, |a| plain_bisection(a, 0)),
    ("plain bisection on F", 5, |a| plain_bisection(a, 1)),
    ("the least root", 3, |a| after(a, first_stop(&sums(a, 0, 32)))),
    ("the greatest root", 4, |a| correct(a).and(after(a, roots(a).last()))),
    ("the total alone decides", 3, |a| (total(a) <= room(a)).then(|| correct(a).unwrap_or(a.to_vec()))),
    ("a full pile is recurrent", 2, |a| correct_if(a, total(a) < room(a))),
    ("half full and unstable is recurrent", 4, |a| correct_if(a, is_stable(a) || total(a) <= n(a) * (n(a) - 1) / 2 + 1)),
    ("no empty vertex and unstable is recurrent", 5, |a| correct_if(a, is_stable(a) || a.contains(&0))),
    ("a vertex with 3n chips is recurrent", 5, |a| correct_if(a, a.iter().all(|&x| u64::from(x) < 3 * n(a)))),
    ("a vertex that fires twice is recurrent", 4, |a| correct_if(a, a.iter().all(|&x| u64::from(x) < 2 * n(a) - 1))),
    ("gives up one firing too early", 5, |a| after(a, firings(a).filter(|&x| x == 0 || x < n(a) - 2))),
    ("chips are taken mod n first", 3, |a| misread(a, |x, n| x % n)),
    ("the answer is left sorted", 5, |a| correct(a).map(sorted)),
    ("gives up after 20 rounds", 30, |a| in_rounds(a, 20)),
    ("gives up after 1,000 rounds", 2_047, |a| in_rounds(a, 1_000)),
    ("gives up after 100,000 firings", 250_007, |a| after(a, firings(a).filter(|&x| x <= 100_000))),
    ("batched firing in 32 bits", 10, batched_in_32_bits),
    ("a heap in 32 bits, unless all can fire at the start", 7, heap_in_32_bits),
    ("the total in 32 bits, signed", 46_342, |a| correct_if(a, total(a) as i32 <= room(a) as i32)),
    ("the total in 32 bits, unsigned", 65_538, |a| correct_if(a, total(a) as u32 <= room(a) as u32)),
    ("n(n-2) in 32 bits, signed", 46_342, |a| correct_if(a, total(a) as i64 <= (room(a) as i32).into())),
    ("the least X that keeps the total, in 32 bits", 262_144, keeping_the_total_in_32_bits),
    ("chips read as f32", 10_000, |a| misread(a, |x, _| x as f32 as u32)),
    ("a quotient taken in f32", 4_098, |a| misread(a, |x, n| (x as f32 / n as f32) as u32 * n + x % n)),
    ("a quotient taken by 1.0 / n", 49, |a| misread(a, |x, n| (x as f64 * (1.0 / n as f64)) as u32 * n + x % n)),
    ("a quicksort around the first value", 21_001, with_naive_quicksort),
    ("sweeps while 100 vertices fire, and then a heap", 500_000, with_sweeps_first),
    ("an 8-bit histogram", 300, |a| after(a, first_stop(&sums(a, 1, 8)))),
    ("a 16-bit histogram", 65_538, |a| after(a, first_stop(&sums(a, 1, 16)))),
    ("residues counted from 1 in blocks of 512", 8_192, in_blocks_of_512),
    ("the last block of 700 has n % 700 vertices", 4_200, in_blocks_of_700),
    ("counts printed from 16 bits", 65_538, |a| Some(correct(a)?.iter().map(|b| b % (1 << 16)).collect())),
    ("arrays of 200,005", 250_007, |a| correct(&a[..a.len().min(200_005)])),
    ("arrays of 500,000 counted from 1", 500_000, |a| correct(&a[..a.len().min(499_999)])),
    ("a tower is not looked at again", 5, towers_first),
    ("two vertices stop if they are equal", 2, |a| guess_for_two(a, a[0] == a[1])),
    ("two vertices stop if they are equal and even", 2, |a| guess_for_two(a, a[0] == a[1] && a[0] % 2 == 0)),
    ("two vertices stop if they are equal and at most 1", 2, |a| guess_for_two(a, a[0] == a[1] && a[0] <= 1)),
    ("two vertices stop if the first is empty", 2, |a| guess_for_two(a, a[0] == 0)),
    ("two vertices stop if the second is empty and the first not 1", 2, |a| guess_for_two(a, a[1] == 0 && a[0] != 1)),
];

pub fn correct(chips: &[u32]) -> Option<Vec<u32>> {
    after(chips, firings(chips))
}

fn correct_if(chips: &[u32], condition: bool) -> Option<Vec<u32>> {
    correct(chips).filter(|_| condition)
}

/// Right but for a special case of n = 2.
fn guess_for_two(chips: &[u32], stops: bool) -> Option<Vec<u32>> {
    match chips {
        [_, _] => stops.then(|| vec![0, 0]),
        _ => correct(chips),
    }
}

fn n(chips: &[u32]) -> u64 {
    chips.len() as u64
}

pub fn total(chips: &[u32]) -> u64 {
    chips.iter().map(|&a| u64::from(a)).sum()
}

fn room(chips: &[u32]) -> u64 {
    constraints::room(chips.len() as u32)
}

fn is_stable(chips: &[u32]) -> bool {
    chips.iter().all(|&a| u64::from(a) < n(chips) - 1)
}

fn sorted(mut chips: Vec<u32>) -> Vec<u32> {
    chips.sort_unstable();
    chips
}

/// The pile after that many firings.
fn after(chips: &[u32], firings: Option<u64>) -> Option<Vec<u32>> {
    let firings = firings?;
    Some(
        chips
            .iter()
            .map(|&a| ((u64::from(a) + firings) % n(chips)) as u32)
            .collect(),
    )
}

/// The sum of (a_i + x + lead) / n for each x in [0, n - 2], by a histogram of `bits`-bit counts.
fn sums(chips: &[u32], lead: usize, bits: u32) -> Vec<u64> {
    let n = chips.len();
    let mut sum: u64 = chips.iter().map(|&a| a as u64 / n as u64).sum();
    let mut histogram = vec![0u64; n + 1];
    for &a in chips {
        histogram[n - a as usize % n] += 1;
    }
    let add = |count: &u64| {
        sum += count % (1 << bits);
        sum
    };
    histogram[lead..n - 1 + lead].iter().map(add).collect()
}

fn first_stop(sums: &[u64]) -> Option<u64> {
    (0..).zip(sums).find(|&(x, &sum)| sum <= x).map(|(x, _)| x)
}

fn firings(chips: &[u32]) -> Option<u64> {
    first_stop(&sums(chips, 1, 32))
}

fn roots(chips: &[u32]) -> impl Iterator<Item = u64> {
    (0..)
        .zip(sums(chips, 1, 32))
        .filter(|(x, sum)| x == sum)
        .map(|(x, _)| x)
}

fn plain_bisection(chips: &[u32], lead: usize) -> Option<Vec<u32>> {
    let sums = sums(chips, lead, 32);
    let (mut low, mut high) = (0, sums.len() - 1);
    while low < high {
        let middle = (low + high) / 2;
        if sums[middle] <= middle as u64 {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    after(chips, (sums[low] == low as u64).then_some(low as u64))
}

/// In each round, all that has fallen due is fired at once.
fn in_rounds(chips: &[u32], rounds: u32) -> Option<Vec<u32>> {
    let (sums, mut fired) = (sums(chips, 1, 32), 0);
    for _ in 0..rounds {
        match *sums.get(fired as usize)? {
            due if due == fired => return after(chips, Some(fired)),
            due => fired = due,
        }
    }
    None
}

/// Fires the richest vertex as often as it can at once, up to 1,000 times, and lets `int` wrap.
fn batched_in_32_bits(chips: &[u32]) -> Option<Vec<u32>> {
    let n = chips.len() as i32;
    let mut chips: Vec<i32> = chips.iter().map(|&a| a as i32).collect();
    for _ in 0..1000 {
        let richest = (0..chips.len()).max_by_key(|&i| chips[i])?;
        let times = chips[richest] / (n - 1);
        if times <= 0 {
            return Some(chips.iter().map(|&b| b as u32).collect());
        }
        chips.iter_mut().for_each(|a| *a = a.wrapping_add(times));
        chips[richest] = chips[richest].wrapping_sub(times.wrapping_mul(n));
    }
    None
}

/// Fires the richest vertex as often as it can at once, up to n times, and lets `int` wrap. Its
/// shortcut is sound, and hides the overflow on a pile that is huge all over.
fn heap_in_32_bits(chips: &[u32]) -> Option<Vec<u32>> {
    let n = chips.len() as i32;
    if chips.iter().all(|&a| a as i32 >= n - 1) {
        return None;
    }
    let mut heap: BinaryHeap<(i32, usize)> = chips.iter().map(|&a| a as i32).zip(0..).collect();
    let mut given = 0i32;
    for _ in 0..n {
        let (own, _) = *heap.peek()?;
        let times = own.wrapping_add(given) / (n - 1);
        if times <= 0 {
            let mut left = vec![0; chips.len()];
            for (own, vertex) in heap {
                left[vertex] = own.wrapping_add(given) as u32;
            }
            return Some(left);
        }
        heap.peek_mut()?.0 = own.wrapping_sub(times.wrapping_mul(n));
        given = given.wrapping_add(times);
    }
    None
}

/// Takes the least X that leaves no vertex with n - 1 chips, and the total as it was in an `int`.
/// Its shortcut is sound, and hides the overflow on a pile that is tall all over.
fn keeping_the_total_in_32_bits(chips: &[u32]) -> Option<Vec<u32>> {
    let (n, before) = (n(chips), total(chips));
    let (fired, due) = (sums(chips, 0, 32), sums(chips, 1, 32));
    if fired[0] > n - 2 {
        return None;
    }
    let fits = |&x: &u64| {
        let (fired, due) = (fired[x as usize], due[x as usize]);
        let left = before + n * x - n * fired;
        left as i32 == before as i32 && fired == due
    };
    after(chips, (0..n - 1).find(fits))
}

/// Solves the pile in which each a_i is taken for `reading(a_i, n)`.
fn misread(chips: &[u32], reading: fn(u32, u32) -> u32) -> Option<Vec<u32>> {
    let read = |&a: &u32| reading(a, chips.len() as u32);
    correct(&chips.iter().map(read).collect::<Vec<_>>())
}

/// It is stopped, with nothing printed, once its sort has looked at 10^8 values.
fn with_naive_quicksort(chips: &[u32]) -> Option<Vec<u32>> {
    let (mut parts, mut steps) = (vec![chips.to_vec()], 0);
    while let Some(part) = parts.pop() {
        steps += part.len();
        if steps > 100_000_000 {
            return Some(Vec::new());
        }
        if let Some(&pivot) = part.first() {
            parts.push(part.iter().copied().filter(|&a| a < pivot).collect());
            parts.push(part.iter().copied().filter(|&a| a > pivot).collect());
        }
    }
    correct(chips)
}

/// It is stopped, with nothing printed, once its sweeps have looked at 10^9 values. With a lower
/// threshold than 100 it would only sweep for longer.
fn with_sweeps_first(chips: &[u32]) -> Option<Vec<u32>> {
    let mut wide_sweeps = sweeps(chips).take_while(|&fired| fired >= 100);
    match wide_sweeps.nth(1_000_000_000 / chips.len()) {
        Some(_) => Some(Vec::new()),
        None => correct(chips),
    }
}

/// How many vertices fire in each sweep of the array, until the pile is stable or known to be
/// recurrent. A sweep sees its own firings.
pub fn sweeps(chips: &[u32]) -> impl Iterator<Item = u32> {
    let n = chips.len() as i32;
    let mut chips: Vec<i32> = chips.iter().map(|&a| a as i32).collect();
    let mut firings = 0;
    iter::from_fn(move || {
        let before = firings;
        for a in &mut chips {
            if *a >= n - 1 - firings {
                *a -= n;
                firings += 1;
            }
        }
        (before < firings && firings < n - 1).then_some((firings - before) as u32)
    })
}

/// Counted from 1, the highest residue needs one block more when 512 divides n, and is lost.
fn in_blocks_of_512(chips: &[u32]) -> Option<Vec<u32>> {
    let n = chips.len() as u32;
    let places = (n + 511) / 512 * 512;
    let lost = chips.iter().filter(|&a| a % n + 1 >= places).count() as u64;
    let due: Vec<u64> = sums(chips, 1, 32).iter().map(|sum| sum - lost).collect();
    after(chips, first_stop(&due))
}

/// When 700 divides n, the last block is taken to be empty, and none of its vertices fires.
fn in_blocks_of_700(chips: &[u32]) -> Option<Vec<u32>> {
    let n = chips.len();
    let mut seen = chips[..(n - 1) / 700 * 700 + n % 700].to_vec();
    seen.resize(n, 0);
    after(chips, firings(&seen))
}

/// Fires the towers down, and then follows the chain through the other vertices only.
fn towers_first(chips: &[u32]) -> Option<Vec<u32>> {
    let n = chips.len() as u32;
    let without_residue = |&a: &u32| if a >= n { a / n * n } else { a };
    after(
        chips,
        firings(&chips.iter().map(without_residue).collect::<Vec<_>>()),
    )
}
