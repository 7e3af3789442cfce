//! Seeded random piles on the border between stopping and recurring, one chip apart.
//!
//! Uniform values are nearly always overfull or stable already, and teach little. So a shape
//! gives a low pile that stops and a high one that does not, and the border lies between them.

use super::builders::drawn;
use super::constraints::A;
use super::random::Random;

/// A pile that stops, and chips to add to it, vertex by vertex, that would make it recur.
pub struct Shape {
    low: Vec<u32>,
    extra: Vec<u32>,
}

/// Uniform and stable, which is about n(n-1)/2 chips, and then enough to fire each vertex.
pub fn half_full(n: u32, random: &mut Random) -> Shape {
    let low = drawn(n, || random.below(n - 1));
    let extra = drawn(n, || n - 1 + random.below(n));
    Shape { low, extra }
}

/// Just under n(n-2) chips.
pub fn nearly_full(n: u32, random: &mut Random) -> Shape {
    under_towers(drawn(n, || n - 2 - random.below(3)), random)
}

/// Towers on a floor that is all but empty.
pub fn few_tall(n: u32, random: &mut Random) -> Shape {
    under_towers(drawn(n, || random.below(2)), random)
}

/// Towers on an uneven floor with no empty vertex.
pub fn none_empty(n: u32, random: &mut Random) -> Shape {
    under_towers(drawn(n, || 1 + random.below(n / 2)), random)
}

/// A staircase with its top steps missing, and towers that have to fire for them. Each step then
/// sets off the next. In the pile that stops, one step on the way down is a chip too low.
pub fn tall_and_chain(n: u32, random: &mut Random) -> Shape {
    let missing = n / 4 + random.below(n / 4);
    let mut low: Vec<u32> = (0..n)
        .map(|i| if i < n - missing { i } else { 0 })
        .collect();
    let tower_firings = (A / n - 1).min(1 + missing / 2);
    for firing in 0..missing {
        // The towers stand on steps, so they fire again when the chain comes to them.
        low[(firing / tower_firings * 2 + 1) as usize] += n;
    }
    let notch = 1 + random.below(n / 4) as usize;
    low[notch] -= 1;
    let mut extra = vec![0; n as usize];
    extra[notch] = 1;
    Shape { low, extra }
}

/// Adds heights that let a few vertices take n^2 chips, or as few as the limit allows.
fn under_towers(low: Vec<u32>, random: &mut Random) -> Shape {
    let n = low.len() as u32;
    let tallest = (u64::from(n) * u64::from(n) / 2).min((A - n).into()) as u32;
    let extra = drawn(n, || tallest / 2 + random.below(tallest / 2));
    Shape { low, extra }
}

impl Shape {
    /// The last pile that stops, as the chips are added.
    pub fn stops(&self) -> Vec<u32> {
        self.with(self.chips_to_recur() - 1)
    }

    /// With one chip more.
    pub fn recurs(&self) -> Vec<u32> {
        self.with(self.chips_to_recur())
    }

    /// More chips never stop a pile, so bisection finds the border.
    fn chips_to_recur(&self) -> u64 {
        let n = self.low.len() as u64;
        let all: u64 = self.extra.iter().map(|&chips| u64::from(chips)).sum();
        let (mut too_few, mut enough) = (0, all.min(n * n));
        while too_few + 1 < enough {
            let middle = (too_few + enough) / 2;
            if will_stop(&self.with(middle)) {
                too_few = middle;
            } else {
                enough = middle;
            }
        }
        enough
    }

    /// The low pile, with the first `count` of the extra chips.
    fn with(&self, mut count: u64) -> Vec<u32> {
        let add = |(&low, &extra): (&u32, &u32)| {
            let added = count.min(extra.into());
            count -= added;
            low + added as u32
        };
        self.low.iter().zip(&self.extra).map(add).collect()
    }
}

/// By counting, as the simulation is too slow to aim with. The answers still come from that.
fn will_stop(chips: &[u32]) -> bool {
    let n = chips.len() as u32;
    let (mut due, mut falling_due) = (0, vec![0u32; n as usize]);
    for &a in chips {
        due += u64::from(a / n);
        falling_due[(n - 1 - a % n) as usize] += 1;
    }
    (0..n - 1).zip(falling_due).any(|(fired, count)| {
        due += u64::from(count);
        due <= fired.into()
    })
}
