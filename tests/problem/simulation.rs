//! Two ways to play the game out. Neither knows the solver's formulas.

use super::line_of;
use std::collections::{BinaryHeap, HashSet};

#[derive(Debug, PartialEq)]
pub enum Ending {
    /// What each vertex is left with, and how often it fired.
    Stable {
        chips: Vec<u32>,
        fired: Vec<u32>,
    },
    Recurrent,
}

impl Ending {
    /// What a solution must print.
    pub fn answer(&self) -> String {
        match self {
            Ending::Stable { chips, .. } => line_of(chips),
            Ending::Recurrent => "Recurrent\n".to_string(),
        }
    }

    /// What `--firings` must print.
    pub fn answer_with_firings(&self) -> String {
        match self {
            Ending::Stable { fired, .. } => {
                self.answer() + &line_of(&[fired.iter().sum()]) + &line_of(fired)
            }
            Ending::Recurrent => self.answer(),
        }
    }

    /// X, the total number of firings, if the game stops.
    pub fn firings(&self) -> Option<u32> {
        match self {
            Ending::Stable { fired, .. } => Some(fired.iter().sum()),
            Ending::Recurrent => None,
        }
    }
}

/// The rule to the letter, a chip at a time, until the pile is stable or repeats itself.
pub fn literally(start: &[u32]) -> Ending {
    let n = start.len();
    let (mut chips, mut fired) = (start.to_vec(), vec![0; n]);
    let is_ready = |count: u32| count as usize >= n - 1;
    let mut seen = HashSet::new();
    while chips.iter().copied().any(is_ready) {
        if !seen.insert(chips.clone()) {
            return Ending::Recurrent;
        }
        for vertex in 0..n {
            if is_ready(chips[vertex]) {
                fired[vertex] += 1;
                for other in (0..n).filter(|&other| other != vertex) {
                    chips[vertex] -= 1;
                    chips[other] += 1;
                }
            }
        }
    }
    Ending::Stable { chips, fired }
}

/// Always fires the richest vertex, in O(n log n): it pays n chips, and everyone is given one.
///
/// After n - 1 firings each vertex has fired or is able to, and a game in which every vertex
/// fires never ends (Tardos, 1988).
pub fn by_heap(start: &[u32]) -> Ending {
    let n = start.len() as i64;
    // An entry is chips * n + vertex. One number is quicker to sift than a pair.
    let entry = |(&chips, vertex): (&u32, i64)| i64::from(chips) * n + vertex;
    let unpack = |entry: i64| (entry.div_euclid(n), entry.rem_euclid(n) as usize);
    let mut heap: BinaryHeap<i64> = start.iter().zip(0..).map(entry).collect();
    let mut fired = vec![0; start.len()];
    for given in 0..n - 1 {
        let (richest, vertex) = unpack(*heap.peek().unwrap());
        if richest + given < n - 1 {
            let mut chips = vec![0; start.len()];
            for (own, vertex) in heap.into_iter().map(unpack) {
                chips[vertex] = u32::try_from(own + given).unwrap();
            }
            return Ending::Stable { chips, fired };
        }
        *heap.peek_mut().unwrap() -= n * n;
        fired[vertex] += 1;
    }
    Ending::Recurrent
}
