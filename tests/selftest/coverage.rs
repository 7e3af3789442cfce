//! The generated piles are fair test data: legal, what they claim to be, and hard to pass.

use crate::mistakes::{self, MISTAKES};
use crate::problem::families::{room, Family, Order, A, FAMILIES, N};
use crate::problem::piles::{ladder, small_piles, Pile, TWO_VERTICES};
use crate::problem::simulation::{self, Ending};
use std::collections::HashSet;

/// What can be said of a pile without playing it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Known {
    Firings(u32),
    Stops,
    Recurrent,
}
use Known::{Firings, Recurrent, Stops};

/// Each with its n, its ending, and the checksum of the chips in its released file.
const LARGE_CASES: [(&str, u32, Known, u32); 22] = [
    ("tower", 31_623, Firings(31_621), 0x7fcc_147d),
    ("full-65537", 65_537, Firings(0), 0xa010_ffff),
    ("full-65537-plus-one", 65_537, Recurrent, 0x4bc2_45de),
    ("full-65538", 65_538, Firings(0), 0x0020_0000),
    ("full-65538-plus-one", 65_538, Recurrent, 0xca97_7601),
    ("staircase", N, Recurrent, 0xe461_43c4),
    ("longest-avalanche", N, Firings(N - 2), 0xdca3_1503),
    ("notch-low", N, Firings(N - 3), 0x1f2b_2de5),
    ("notch-middle", N, Firings(N / 2 - 1), 0x29a1_db43),
    ("notch-high", N, Firings(1), 0xdaca_a1c3),
    ("impostors", N, Firings(0), 0xb57b_c2b8),
    ("buried", N, Firings(N / 2), 0x1c14_db06),
    ("full", N, Firings(0), 0xac33_9c00),
    ("full-plus-one", N, Recurrent, 0x3c76_5481),
    ("heavy", N, Firings(499_998), 0xb498_8e40),
    ("widest", N, Firings(399_998), 0x4e73_78a0),
    ("wrap", N, Firings(8_589), 0x160d_7c00),
    ("crowd", N, Firings(65_536), 0x368d_f43c),
    ("maximum", N, Recurrent, 0x1cb4_0000),
    ("uniform", N, Recurrent, 0x8b62_89a2),
    ("uniform-stable", N, Firings(0), 0xbcdc_8d5c),
    ("mixed-lengths", N, Stops, 0x2185_c688),
];

fn checksum(chips: &[u32]) -> u32 {
    chips
        .iter()
        .fold(0, |sum, &a| sum.wrapping_mul(31).wrapping_add(a))
}

#[test]
fn the_large_cases_keep_their_names_and_chips_and_end_as_they_are_known_to() {
    let mut kept = ladder();
    kept.retain(|pile| pile.large_case().is_some());
    assert_eq!(kept.len(), LARGE_CASES.len());
    for (pile, (name, n, known, released)) in kept.iter().zip(LARGE_CASES) {
        let chips = pile.chips();
        let played = match simulation::by_heap(&chips).firings() {
            Some(_) if known == Stops => Stops,
            Some(firings) => Firings(firings),
            None => Recurrent,
        };
        assert_eq!(
            (&*pile.name(), chips.len() as u32, played, checksum(&chips)),
            (name, n, known, released)
        );
    }
}

#[test]
fn the_small_piles_are_all_of_them_up_to_order() {
    let mut piles: Vec<Vec<u32>> = small_piles().iter().map(|pile| pile.chips()).collect();
    piles.retain(|chips| TWO_VERTICES.iter().all(|extra| chips != extra));
    assert!(piles
        .iter()
        .any(|chips| chips.windows(3).any(|a| a[0] < a[1] && a[1] > a[2])));
    let mut distinct = HashSet::new();
    for mut chips in piles {
        assert!(u64::from(chips.iter().sum::<u32>()) <= room(chips.len() as u32) + 1);
        chips.sort_unstable();
        assert!(distinct.insert(chips));
    }
    // The partitions of 0 to n(n-2) + 1 into at most n parts, for n = 2 to 5.
    assert_eq!(distinct.len(), 2 + 11 + 71 + 509);
}

#[test]
fn piles_rise_and_fall_at_full_size_with_either_verdict() {
    let mut kinds = HashSet::new();
    for pile in ladder() {
        if let Pile::Rung(Family(_, Order::Rising | Order::Falling, ..), N) = pile {
            let chips = pile.chips();
            let rises = chips.windows(2).all(|a| a[0] <= a[1]);
            let falls = chips.windows(2).all(|a| a[0] >= a[1]);
            assert_ne!(rises, falls, "{}", pile.name());
            kinds.insert((rises, mistakes::correct(&chips).is_some()));
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_wide_avalanche_keeps_its_width_to_the_end_in_either_direction() {
    let n = 10_000;
    for width in [33, 101] {
        let forwards = Family::named(&format!("{width}-wide-avalanche")).chips(n);
        let backwards = forwards.iter().rev().copied().collect();
        for chips in [forwards, backwards] {
            let fired: Vec<u32> = mistakes::sweeps(&chips).collect();
            assert_eq!(fired, vec![width; ((n - 2) / width) as usize]);
        }
    }
}

#[test]
fn the_two_sides_of_a_border_are_one_chip_apart() {
    let names = FAMILIES.iter().map(|Family(name, ..)| name);
    let shapes = names.filter_map(|name| name.strip_suffix("-stops"));
    assert_eq!(shapes.clone().count(), 5);
    for name in shapes {
        for n in (6..60).chain([555, 46_342]) {
            let side = |side| Family::named(&format!("{name}-{side}")).chips(n);
            let (stops, recurs) = (side("stops"), side("recurs"));
            let distance: u32 = stops.iter().zip(&recurs).map(|(a, b)| a.abs_diff(*b)).sum();
            let is_recurrent = |chips| simulation::by_heap(chips) == Ending::Recurrent;
            let found = (distance, is_recurrent(&stops), is_recurrent(&recurs));
            assert_eq!(found, (1, false, true), "{name}, n = {n}");
        }
    }
}

#[test]
fn the_piles_are_legal_and_in_order_and_catch_each_mistake_while_small() {
    let (mut uncaught, mut last_n) = (MISTAKES.to_vec(), 2);
    for pile in small_piles().iter().chain(&ladder()) {
        let (name, chips) = (pile.name(), pile.chips());
        let n = chips.len() as u32;
        assert!(chips.iter().all(|&a| a <= A), "{name}");
        assert!((last_n..=N).contains(&n), "{name}");
        last_n = n;
        // The mistakes are departures from `correct`, so it has to deserve the name.
        let answer = simulation::by_heap(&chips).answer();
        let is_right = |solver| mistakes::output(solver, &chips) == answer;
        assert!(is_right(mistakes::correct), "{name}");
        uncaught.retain(|&(mistake, by, solver)| {
            assert!(n <= by, "not caught by n = {by}: {mistake}");
            is_right(solver)
        });
    }
    assert_eq!(uncaught.first().map(|mistake| mistake.0), None);
}

/// One that fails everywhere would prove nothing.
#[test]
fn each_mistake_is_right_on_many_small_piles() {
    let piles: Vec<Vec<u32>> = small_piles().iter().map(|pile| pile.chips()).collect();
    for (mistake, _, solver) in MISTAKES {
        let is_right = |chips: &&Vec<u32>| solver(chips) == mistakes::correct(chips);
        let right = piles.iter().filter(is_right).count();
        assert!(right > piles.len() / 5, "{mistake}: right on {right}");
    }
}

#[test]
fn three_vertices_are_enough_to_overflow_batched_firing() {
    assert_eq!(simulation::by_heap(&[A; 3]), Ending::Recurrent);
    assert_ne!(mistakes::batched_in_32_bits(&[A; 3]), None);
}
