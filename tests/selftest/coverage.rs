//! The generated piles are fair test data: legal, what they claim to be, and hard to pass.

use crate::mistakes::{self, MISTAKES};
use crate::problem::constraints::{room, A, N};
use crate::problem::families::{Family, Order, FAMILIES, SIZES};
use crate::problem::piles::{ladder, small_piles, Pile, TWO_VERTICES};
use crate::problem::simulation::{self, Ending};
use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

/// What can be said of a pile without playing it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Known {
    Firings(u32),
    FiresAndStops,
    Recurrent,
}
use Known::{FiresAndStops, Firings, Recurrent};

/// Every full-size pile, and those that stand at the edge of a number's range.
const ENDINGS: &[(&str, u32, Known)] = &[
    ("heavy", 31_623, Firings(31_621)),
    ("full", 65_537, Firings(0)),
    ("full-plus-one", 65_537, Recurrent),
    ("full", 65_538, Firings(0)),
    ("full-plus-one", 65_538, Recurrent),
    ("staircase", N, Recurrent),
    ("longest-avalanche", N, Firings(N - 2)),
    ("notch-low", N, Firings(N - 3)),
    ("notch-middle", N, Firings(N / 2 - 1)),
    ("notch-high", N, Firings(1)),
    ("impostors", N, Firings(0)),
    ("buried", N, Firings(N / 2)),
    ("full", N, Firings(0)),
    ("full-plus-one", N, Recurrent),
    ("heavy", N, Firings(499_998)),
    ("widest", N, Firings(399_998)),
    ("wrap", N, Firings(8_589)),
    ("crowd", N, Firings(65_536)),
    ("maximum", N, Recurrent),
    ("uniform", N, Recurrent),
    ("uniform-stable", N, Firings(0)),
    ("mixed-lengths", N, FiresAndStops),
    ("rising-staircase", N, Recurrent),
    ("falling-staircase", N, Recurrent),
    ("rising-avalanche", N, Firings(N - 2)),
    ("falling-avalanche", N, Firings(N - 2)),
    ("33-wide-avalanche", N, Firings((N - 2) / 33 * 33)),
    ("101-wide-avalanche", N, Firings((N - 2) / 101 * 101)),
    ("1025-wide-avalanche", N, Firings((N - 2) / 1_025 * 1_025)),
    ("tall-narrow-avalanche", N, Firings(N - 2)),
    ("tall-wide-avalanche", N, Firings(3 * N / 8 + 9_469 * 33)),
    (
        "tall-uneven-avalanche",
        N,
        Firings(3 * N / 8 + 9_191 * 34 + 1),
    ),
    ("many-heights", N, Firings(999 * 1_000 / 2)),
    ("three-quarters-full", N, Recurrent),
    ("twice-full", N, Recurrent),
    ("four-fifths-tall", N, Recurrent),
    ("falling-high-stairs", N, Recurrent),
    ("firings-undone", N, Firings(3 * N / 4)),
    ("random-cuts", N, Recurrent),
    ("long-tail-low-floor", N, FiresAndStops),
    ("long-tail-high-floor", N, Recurrent),
    ("random-towers", N, FiresAndStops),
    ("three-blocks", N, Firings(475_000)),
    ("half-huge", N, Recurrent),
    ("one-huge-on-full", N, Recurrent),
];

#[test]
fn the_large_piles_end_as_they_are_known_to() {
    let mut piles = ladder();
    for &(family, n, known) in ENDINGS {
        let name = format!("{family}-{n}");
        let index = piles.iter().position(|pile| pile.name() == name);
        let chips = piles.remove(index.expect(&name)).chips();
        let played = match simulation::by_heap(&chips).firings() {
            Some(1..) if known == FiresAndStops => FiresAndStops,
            Some(firings) => Firings(firings),
            None => Recurrent,
        };
        assert_eq!((chips.len() as u32, played), (n, known), "{name}");
    }
    let unknown = piles.into_iter().find(Pile::is_full_size);
    assert_eq!(unknown.map(|pile| pile.name()), None);
}

/// At the largest size that they share. Some small piles are bound to be alike.
#[test]
fn no_family_has_anothers_chips_and_order() {
    let (mut names, n) = (HashMap::new(), SIZES[SIZES.len() - 1]);
    for family @ Family(name, order, ..) in FAMILIES {
        let mut chips = family.chips(n);
        chips.sort_unstable();
        let twin = names.insert((chips, discriminant(order)), name);
        assert_eq!(twin, None, "{name}");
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
        let is_light = mistakes::total(&chips) <= room(chips.len() as u32) + 1;
        assert!(is_light || chips.iter().all(|&a| a == 0 || a == A));
        chips.sort_unstable();
        assert!(distinct.insert(chips));
    }
    // For n = 2 to 5: the partitions of 0 to n(n-2) + 1 into at most n parts, and 1 to n of 10^9.
    assert_eq!(distinct.len(), (2 + 11 + 71 + 509) + (2 + 3 + 4 + 5));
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

/// Half full is the fewest chips that can recur, and past full the total gives the verdict away.
/// The pile of two values is 44/45 full.
#[test]
fn some_recurrent_piles_at_full_size_are_well_between_half_full_and_full() {
    let (mut has_many_values, mut has_two_values) = (false, false);
    for pile in ladder().into_iter().filter(Pile::is_full_size) {
        let chips = pile.chips();
        let fullness = mistakes::total(&chips) as f64 / room(N) as f64;
        if fullness > 0.6 && mistakes::correct(&chips).is_none() {
            let values = chips.iter().collect::<HashSet<_>>().len();
            has_many_values |= fullness < 0.95 && values > chips.len() / 2;
            has_two_values |= fullness < 0.98 && values == 2;
        }
    }
    assert_eq!((has_many_values, has_two_values), (true, true));
}

/// From n - 1 on, this sum means that the pile recurs. A solution that prints `Recurrent` only at
/// 10^6 firings plays on with such a pile, and may overflow a table.
#[test]
fn the_heights_of_some_full_size_pile_add_up_to_between_n_and_2n() {
    let heights = |pile: Pile| pile.chips().iter().map(|a| a / N).sum::<u32>();
    let piles = ladder().into_iter().filter(Pile::is_full_size);
    assert!(piles.map(heights).any(|sum| (N..2 * N).contains(&sum)));
}

/// With more than n(n-2) chips, a solution need not look at them.
#[test]
fn with_either_verdict_full_size_piles_have_many_distinct_tall_values() {
    let mut missing = Vec::new();
    for (height, count) in [(2, 50_000), (4, 15_000), (16, 4_000)] {
        missing.extend([true, false].map(|stops| (stops, height, count)));
    }
    for pile in ladder().into_iter().filter(Pile::is_full_size) {
        let chips = pile.chips();
        if mistakes::total(&chips) <= room(N) {
            let it_stops = mistakes::correct(&chips).is_some();
            missing.retain(|&(stops, height, count)| {
                let tall: HashSet<_> = chips.iter().filter(|&&a| a >= height * N).collect();
                stops != it_stops || tall.len() < count
            });
        }
    }
    assert_eq!(missing, []);
}

#[test]
fn the_ordinary_piles_all_recur_from_n_20() {
    for name in [
        "three-quarters-full",
        "twice-full",
        "towers-among-uniform",
        "all-huge-but-one",
        "four-fifths-tall",
        "falling-high-stairs",
    ] {
        let family = Family::named(name);
        for n in family.sizes().filter(|&n| n >= 20) {
            let firings = simulation::by_heap(&family.chips(n)).firings();
            assert_eq!(firings, None, "{name}-{n}");
        }
    }
}

#[test]
fn a_wide_avalanche_keeps_its_width_to_the_end_in_either_direction() {
    let n = 10_000;
    for width in [33, 101, 1_025] {
        let forwards = Family::named(&format!("{width}-wide-avalanche")).chips(n);
        let backwards = forwards.iter().rev().copied().collect();
        for chips in [forwards, backwards] {
            let fired: Vec<u32> = mistakes::sweeps(&chips).collect();
            assert_eq!(fired, vec![width; ((n - 2) / width) as usize]);
        }
    }
}

#[test]
fn many_heights_stops_at_every_size_and_would_not_with_one_more() {
    for n in SIZES.into_iter().chain([N]) {
        let mut chips = Family::named("many-heights").chips(n);
        assert_ne!(simulation::by_heap(&chips), Ending::Recurrent, "n = {n}");
        let heights: HashSet<u32> = chips.iter().map(|a| a / n).collect();
        *chips.iter_mut().min().unwrap() = heights.len() as u32 * n;
        assert_eq!(simulation::by_heap(&chips), Ending::Recurrent, "n = {n}");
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
