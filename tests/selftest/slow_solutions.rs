//! The piles make a solution pay, counted in steps, for looking through any set in `SETS`, and for
//! firing from a stack.
//!
//! A slow solution looks through some set in each wave, or in each of some kind, and pays the sum
//! of that set's sizes. Here a tower fires all it can in one wave, as a solution may have it do.

use crate::problem::constraints::N;
use crate::problem::families::Family;
use crate::problem::piles::{ladder, Pile};
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::sync::OnceLock;
use Set::{LargestWaveOf, Those};

const WIDE: usize = 30;
const NARROW: usize = 3;

#[rustfmt::skip] // A table reads better with one row to a line.
const SETS: &[(&str, Set)] = &[
    ("the short vertices",                   Those(|v| !v.is_tall())),
    ("those that have fired",                Those(|v| v.fired > 0)),
    ("those yet to fire",                    Those(|v| v.fired == 0)),
    ("the largest group that starts equal",  Those(|v| v.is_in_largest_group)),
    ("the tall vertices",                    Those(|v| v.is_tall())),
    ("as many as the largest wave so far",   LargestWaveOf(|_| true)),
    ("the same, with the tall cut down",     LargestWaveOf(|v| !v.is_tall())),
    ("those that have fired twice",          Those(|v| v.fired > 1)),
];

/// For each set, some pile must cost this many steps.
#[rustfmt::skip]
const COSTS: [(&str, u64, Cost); 3] = [
    ("in each wave",              10_000_000_000, |looks| sum(looks.iter())),
    ("in each wide wave",         500_000_000,    |looks| sum(looks.iter().filter(is_wide))),
    ("until a wave is not wide",  500_000_000,    |looks| sum(looks.iter().take_while(is_wide))),
];

type Cost = fn(&[Look]) -> u64;

/// What a solution looks through.
#[derive(Clone, Copy)]
enum Set {
    Those(fn(&Vertex) -> bool),
    /// As many as the most such vertices in any wave so far, as when a hash table is cleared.
    LargestWaveOf(fn(&Vertex) -> bool),
}

#[derive(Clone)]
struct Vertex {
    /// How many times it starts with n chips.
    height: usize,
    is_in_largest_group: bool,
    fired: u32,
}

impl Vertex {
    fn is_tall(&self) -> bool {
        self.height > 0
    }
}

/// One wave's look through a set.
struct Look {
    width: usize,
    steps: usize,
}

fn is_wide(look: &&Look) -> bool {
    look.width >= WIDE
}

fn sum<'a>(looks: impl Iterator<Item = &'a Look>) -> u64 {
    looks.map(|look| look.steps as u64).sum()
}

struct Avalanche {
    start: Vec<Vertex>,
    waves: Vec<Wave>,
}

/// Its vertices, and how often each fires.
type Wave = Vec<(usize, u32)>;

impl Avalanche {
    /// None if the pile is recurrent, as a solution may well see that early.
    fn of(chips: &[u32]) -> Option<Avalanche> {
        let mut groups = HashMap::new();
        for &a in chips {
            *groups.entry(a).or_insert(0) += 1;
        }
        let (commonest, _) = groups.into_iter().max_by_key(|&(a, size)| (size, a))?;
        let vertex = |&a: &u32| Vertex {
            height: a as usize / chips.len(),
            is_in_largest_group: a == commonest,
            fired: 0,
        };
        Some(Avalanche {
            waves: waves(chips)?,
            start: chips.iter().map(vertex).collect(),
        })
    }

    fn looks(&self, set: Set) -> Vec<Look> {
        let (Those(is_member) | LargestWaveOf(is_member)) = set;
        let mut vertices = self.start.clone();
        let mut members = vertices.iter().filter(|vertex| is_member(vertex)).count();
        let (mut looks, mut largest_wave) = (Vec::new(), 0);
        for wave in &self.waves {
            let (mut before, mut after) = (0, 0);
            for &(i, times) in wave {
                before += usize::from(is_member(&vertices[i]));
                vertices[i].fired += times;
                after += usize::from(is_member(&vertices[i]));
            }
            members = members - before + after;
            largest_wave = largest_wave.max(before);
            let steps = match set {
                Those(_) => members,
                LargestWaveOf(_) => largest_wave,
            };
            let width = wave.len();
            looks.push(Look { width, steps });
        }
        looks
    }
}

/// Plays as `simulation::by_heap` does, but a wave at a time.
fn waves(chips: &[u32]) -> Option<Vec<Wave>> {
    let n = chips.len() as i64;
    let mut heap: BinaryHeap<(i64, usize)> = chips.iter().map(|&a| a.into()).zip(0..).collect();
    let (mut waves, mut given) = (Vec::new(), 0);
    while given < n - 1 {
        let mut wave = Wave::new();
        while let Some(mut richest) = heap.peek_mut().filter(|top| top.0 + given >= n - 1) {
            let (own, vertex) = &mut *richest;
            let times = (*own + given + 1) / n;
            *own -= times * n;
            wave.push((*vertex, times as u32));
        }
        if wave.is_empty() {
            return Some(waves);
        }
        given += wave.iter().map(|&(_, times)| i64::from(times)).sum::<i64>();
        waves.push(wave);
    }
    None
}

/// Those of the full-size piles that stop.
fn avalanches() -> &'static [Avalanche] {
    static ALL: OnceLock<Vec<Avalanche>> = OnceLock::new();
    ALL.get_or_init(|| {
        let piles = ladder().into_iter().filter(Pile::is_full_size);
        piles
            .filter_map(|pile| Avalanche::of(&pile.chips()))
            .collect()
    })
}

/// With n = 100, the 30 tall vertices fire first, the 200 twice, and give 31 chips to each. That
/// sets off the 68, and the 168 again. Those two set off the forty 66s, and there it stops.
#[test]
fn a_tiny_pile_costs_what_is_counted_on_paper() {
    let chips = [&[200, 168, 68][..], &[100; 28], &[66; 40], &[0; 29]].concat();
    let avalanche = Avalanche::of(&chips).unwrap();
    let steps_in_each_wave: [[u64; 3]; SETS.len()] = [
        [70, 70, 70], // short
        [30, 31, 71], // fired
        [70, 69, 29], // yet to fire
        [40, 40, 40], // the 66s
        [30, 30, 30], // tall
        [30, 30, 40], // the largest wave
        [0, 1, 40],   // the same, without the tall
        [1, 2, 2],    // fired twice
    ];
    for (&(name, set), [first, narrow, last]) in SETS.iter().zip(steps_in_each_wave) {
        let costs = COSTS.map(|(_, _, cost)| cost(&avalanche.looks(set)));
        let on_paper = [first + narrow + last, first + last, first];
        assert_eq!(costs, on_paper, "{name}");
    }
}

/// `--nocapture` shows the table.
#[test]
fn for_each_set_in_the_table_some_pile_makes_a_solution_pay() {
    let mut too_cheap = Vec::new();
    for &(name, set) in SETS {
        let mut most = [0; COSTS.len()];
        for avalanche in avalanches() {
            let looks = avalanche.looks(set);
            for (most, (_, _, cost)) in most.iter_mut().zip(COSTS) {
                *most = cost(&looks).max(*most);
            }
        }
        for (most, (when, least, _)) in most.into_iter().zip(COSTS) {
            println!("{name:40}{when:30}{most:.1e}");
            too_cheap.extend((most < least).then_some((name, when)));
        }
    }
    assert_eq!(too_cheap, []);
}

/// A solution may rebuild something of size n at each such turn.
#[test]
fn some_avalanche_turns_from_wide_to_narrow_8000_times() {
    let is_turn = |pair: &&[Wave]| pair[0].len() >= WIDE && pair[1].len() <= NARROW;
    let turns = |it: &Avalanche| it.waves.windows(2).filter(is_turn).count();
    let most = avalanches().iter().map(turns).max().unwrap();
    assert!(most >= 8_000, "{most} turns");
}

/// A solution may rebuild its heap after each, which at this count takes seconds.
#[test]
fn some_avalanche_has_450_waves_that_are_over_1000_wide() {
    let wide = |it: &Avalanche| it.waves.iter().filter(|wave| wave.len() > 1_000).count();
    let most = avalanches().iter().map(wide).max().unwrap();
    assert!(most >= 450, "{most} waves");
}

/// The firings of a solution that takes its next vertex from a stack, and gives up once every
/// vertex has fired. The bottom of the stack has a long wait.
fn firings_from_a_stack(chips: &[u32]) -> i64 {
    let n = chips.len() as i64;
    let mut waiting: BinaryHeap<(i64, usize)> = chips.iter().map(|&a| a.into()).zip(0..).collect();
    let (mut stack, mut fired, mut given) = (Vec::new(), HashSet::new(), 0);
    while fired.len() < chips.len() {
        while waiting.peek().is_some_and(|top| top.0 + given >= n - 1) {
            stack.extend(waiting.pop());
        }
        let Some((own, vertex)) = stack.pop() else {
            break;
        };
        waiting.push((own - n, vertex));
        fired.insert(vertex);
        given += 1;
    }
    given
}

/// At full size that is 2.5e10 firings, too many to play here.
#[test]
fn a_family_that_comes_at_full_size_makes_a_stack_fire_a_tenth_of_n_squared_times() {
    let family @ Family(_, _, other_sizes, _) = Family::named("three-quarters-full");
    assert!(other_sizes.contains(&N));
    for n in [1_000, 2_047, 4_098] {
        let firings = firings_from_a_stack(&family.chips(n));
        assert!(firings > i64::from(n * n / 10), "{firings} at n = {n}");
        // On the border, each vertex sets off the next, and no more.
        let staircase = Family::named("staircase").chips(n);
        assert_eq!(firings_from_a_stack(&staircase), n.into());
    }
}
