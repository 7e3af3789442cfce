//! The mathematics, against the firing rule and against counts from combinatorics.

use crate::binary::assert_same;
use crate::problem::builders::runs;
use crate::problem::random::Random;
use crate::problem::simulation::{self, Ending};
use crate::shipped::histogram::Histogram;
use crate::shipped::solver::{firings_by_vertex, stabilize, Outcome};

#[track_caller]
fn assert_ends(start: &[u32], expected: &Ending) {
    let ending = match stabilize(start.to_vec()) {
        Outcome::Recurrent => Ending::Recurrent,
        Outcome::Stable { firings, chips } => {
            let fired = firings_by_vertex(start, firings);
            assert_eq!(firings, fired.iter().sum(), "X is not the sum of the x_i");
            Ending::Stable { chips, fired }
        }
    };
    let case = format!("n = {}, {:?}", start.len(), &start[..start.len().min(50)]);
    assert_same(
        &ending.answer_with_firings(),
        &expected.answer_with_firings(),
        &case,
    );
}

/// Visits all of [0, most]^n.
fn for_every_pile(n: usize, most: u32, mut visit: impl FnMut(&[u32])) {
    let mut chips = vec![0; n];
    loop {
        visit(&chips);
        let Some(vertex) = chips.iter().position(|&a| a < most) else {
            return;
        };
        chips[..vertex].fill(0);
        chips[vertex] += 1;
    }
}

#[test]
fn every_small_pile_ends_as_the_rule_says() {
    let (mut piles, mut recurrent) = (0, 0);
    for n in 2..=5 {
        for_every_pile(n, 2 * n as u32, |chips| {
            let ending = simulation::literally(chips);
            assert_ends(chips, &ending);
            assert_eq!(simulation::by_heap(chips), ending, "{chips:?}");
            piles += 1;
            recurrent += u32::from(ending == Ending::Recurrent);
        });
    }
    assert_eq!(piles, 25 + 343 + 6_561 + 161_051);
    assert!(0 < recurrent && recurrent < piles);
}

/// Drops chips at random until one makes the pile recurrent, and checks both sides of it.
#[test]
fn piles_one_chip_from_the_other_verdict_end_as_the_rule_says() {
    for seed in 0..1000 {
        let mut random = Random::new(seed);
        let n = 2 + random.below(40);
        let (mut chips, landing) = (vec![0; n as usize], 1 + random.below(n));
        let mut before = chips.clone();
        while simulation::by_heap(&chips) != Ending::Recurrent {
            before.clone_from(&chips);
            chips[random.below(landing) as usize] += 1;
        }
        let (stable, recurrent) = (
            simulation::literally(&before),
            simulation::literally(&chips),
        );
        assert!(
            stable != Ending::Recurrent && recurrent == Ending::Recurrent,
            "seed {seed}"
        );
        assert_ends(&before, &stable);
        assert_ends(&chips, &recurrent);
    }
}

/// Crowds of equal vertices, each about as large as the wait of the next.
#[test]
fn avalanches_of_crowds_end_as_in_the_simulation() {
    let mut verdicts = [0, 0];
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let n = 1000 + random.below(2000);
        let (mut crowds, mut ahead) = (Vec::new(), 0);
        while ahead < n {
            let size = random
                .pick(&[1, 2, 255, 256, 257, 511, 512, 513])
                .min(n - ahead);
            let wait = ahead + random.pick(&[0, 0, 0, 0, 0, 1]);
            crowds.push((size, (n - 1).saturating_sub(wait)));
            ahead += size;
        }
        let chips = runs(&crowds);
        let ending = simulation::by_heap(&chips);
        assert_ends(&chips, &ending);
        verdicts[usize::from(ending == Ending::Recurrent)] += 1;
    }
    assert!(verdicts[0] > 200 && verdicts[1] > 200, "{verdicts:?}");
}

#[test]
fn the_verdicts_add_up_to_the_counts_known_from_combinatorics() {
    for n in 2..=7u32 {
        let (mut recurrent, mut tipped, mut stopped) = (0, 0, vec![0; n as usize - 1]);
        for_every_pile(n as usize, n - 1, |chips| match stabilize(chips.to_vec()) {
            Outcome::Stable { firings, .. } => stopped[firings as usize] += 1,
            Outcome::Recurrent => {
                recurrent += 1;
                tipped += u32::from(chips[0] == n - 1 && !chips[1..].contains(&(n - 1)));
            }
        });
        assert_eq!(recurrent, (n + 1).pow(n - 1), "parking functions, n = {n}");
        assert_eq!(tipped, n.pow(n - 2), "Cayley's trees, n = {n}");
        for (x, count) in (0..).zip(stopped) {
            let choose = (0..x).fold(1, |ways, i| ways * (n - i) / (i + 1));
            let known = choose * (x + 1).pow(x.saturating_sub(1)) * (n - 1 - x).pow(n - x);
            assert_eq!(count, known, "piles that stop after {x} firings, n = {n}");
        }
    }
}

/// The solver divides by multiplying, which is most at risk next to a large multiple of n.
#[test]
fn a_tower_next_to_a_multiple_of_n_ends_as_in_the_simulation() {
    for n in (2..300).chain([65_535, 65_536, 65_537, 65_538, 131_071, 999_983]) {
        let multiple = (u32::MAX / n).min(n - 1).max(2) * n - n;
        for height in [multiple - 1, multiple, multiple + (n - 1), u32::MAX] {
            let chips = runs(&[(1, height), (n - 1, 0)]);
            assert_ends(&chips, &simulation::by_heap(&chips));
        }
    }
}

#[test]
fn the_solver_needs_no_warning_that_a_pile_is_overfull() {
    for chips in [
        vec![u32::MAX; 2],
        [vec![u32::MAX; 3], vec![3]].concat(),
        vec![u32::MAX; 65_536],
    ] {
        assert_ends(&chips, &Ending::Recurrent);
    }
}

#[test]
fn the_histogram_is_exact_for_counts_that_outgrow_a_byte() {
    let counts: Vec<u32> = (0..=1025).chain([65_535, 65_536, 65_537, 0]).collect();
    let mut values = runs(&counts.iter().copied().zip(0..).collect::<Vec<_>>());
    Random::new(0).shuffle(&mut values);
    let histogram = Histogram::new(counts.len(), &values);
    for (value, count) in (0..).zip(counts) {
        assert_eq!(histogram.count(value), count as usize);
    }
}
