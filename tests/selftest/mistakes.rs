//! The large families are fair test data: legal, what they claim to be, and hard to pass.

use crate::common::cases::first_difference;
use crate::common::families::{Family, Known, A, FAMILIES, N};
use crate::common::{line_of, simulation};

#[test]
fn every_family_is_legal_and_ends_as_it_is_known_to() {
    for family in FAMILIES {
        let (name, chips) = (family.name, family.chips());
        assert!((2..=N as usize).contains(&chips.len()), "{name}");
        assert!(chips.iter().all(|&a| a <= A), "{name}");
        let firings = simulation::by_heap(&chips).firings();
        let played = match firings {
            Some(_) if family.known == Known::Stops => Known::Stops,
            Some(firings) => Known::Firings(firings),
            None => Known::Recurrent,
        };
        assert_eq!(played, family.known, "{name}");
        // The mistakes below are departures from `correct`, so it has to deserve the name.
        assert_eq!(correct(&chips), firings.map(u64::from), "{name}");
    }
}

/// Finds X, or gives None for "Recurrent".
type Solver = fn(&[u32]) -> Option<u64>;

fn is_accepted(solver: Solver, family: &Family) -> bool {
    let chips = family.chips();
    let left = |x| -> Vec<u32> {
        let n = chips.len() as u64;
        chips.iter().map(|&a| ((a as u64 + x) % n) as u32).collect()
    };
    let output = solver(&chips).map_or("Recurrent".to_string(), |x| line_of(&left(x)));
    first_difference(&simulation::by_heap(&chips).answer(), &output).is_none()
}

/// The mistake must pass one family, or it might be broken in some other way, and fail another.
#[track_caller]
fn assert_caught(mistake: Solver, passes: &str, fails: &str) {
    assert!(
        is_accepted(mistake, Family::named(passes)),
        "fails {passes}"
    );
    assert!(
        !is_accepted(mistake, Family::named(fails)),
        "passes {fails}"
    );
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

fn first_at_most_x(sums: Vec<u64>) -> Option<u64> {
    (0..).zip(sums).find(|&(x, sum)| sum <= x).map(|(x, _)| x)
}

fn correct(chips: &[u32]) -> Option<u64> {
    first_at_most_x(sums(chips, 1, 32))
}

fn total(chips: &[u32]) -> u64 {
    chips.iter().map(|&a| a as u64).sum()
}

fn room(chips: &[u32]) -> u64 {
    chips.len() as u64 * (chips.len() as u64 - 2)
}

#[test]
fn plain_bisection_is_caught() {
    let mistake: Solver = |chips| {
        let sums = sums(chips, 0, 32);
        let (mut low, mut high) = (0, sums.len() - 1);
        while low < high {
            let middle = (low + high) / 2;
            if sums[middle] <= middle as u64 {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        (sums[low] == low as u64).then_some(low as u64)
    };
    assert_caught(mistake, "wrap", "buried");
}

#[test]
fn taking_the_least_root_is_caught() {
    let mistake: Solver = |chips| first_at_most_x(sums(chips, 0, 32));
    assert_caught(mistake, "impostors", "longest-avalanche");
}

#[test]
fn giving_up_one_firing_too_early_is_caught() {
    let mistake: Solver = |chips| correct(chips).filter(|&x| x < chips.len() as u64 - 2);
    assert_caught(mistake, "notch-low", "longest-avalanche");
}

#[test]
fn comparing_the_total_in_32_bits_is_caught() {
    let mistake: Solver = |c| correct(c).filter(|_| total(c) as u32 <= room(c) as u32);
    assert_caught(mistake, "tower", "crowd");
}

#[test]
fn a_16_bit_histogram_is_caught() {
    let mistake: Solver = |chips| first_at_most_x(sums(chips, 1, 16));
    assert_caught(mistake, "longest-avalanche", "crowd");
}

#[test]
fn deciding_by_the_total_alone_is_caught() {
    let mistake: Solver = |c| (total(c) <= room(c)).then(|| correct(c).unwrap_or(0));
    assert_caught(mistake, "full-plus-one", "staircase");
}
