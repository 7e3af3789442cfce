//! Long avalanches that stop. A *wave* is a round in which every vertex that can fire does so.

use super::random::Random;

/// Waves of these widths by turns, for as long as the pile still stops. The other vertices are
/// empty. It is the worst pile for a solution that sweeps the array while the waves are wide.
pub fn waves(n: u32, widths: &[u32], random: &mut Random) -> Vec<u32> {
    chain(n, 0, widths, random)
}

/// The same after one huge wave, for a solution that looks at only some vertices in each.
///
/// A quarter of the vertices are *tall*: they stand anywhere in the chain with n chips more, and
/// so fire twice. A crowd of an eighth falls due at once too, which keeps the first wave huge for
/// a solution that cuts the tall vertices down beforehand.
pub fn tall_waves(n: u32, widths: &[u32], random: &mut Random) -> Vec<u32> {
    let (tall, crowd) = (n / 4, n / 8);
    let mut chips = chain(n, tall + crowd, widths, random);
    let mut vertices: Vec<&mut u32> = chips.iter_mut().collect();
    random.shuffle(&mut vertices);
    let (empty, in_chain): (Vec<_>, Vec<_>) = vertices.into_iter().partition(|a| **a == 0);
    for a in in_chain.into_iter().take(tall as usize) {
        *a += n;
    }
    for a in empty.into_iter().take(crowd as usize) {
        *a = n - 1;
    }
    chips
}

/// Waves that start after `fired` firings, each set off by the last firing of the one before.
///
/// A wave of two or more has a vertex at either end of the array, outside all later waves. So among
/// such waves a sweep fires just one, in either direction, even if it sees its own firings.
fn chain(n: u32, mut fired: u32, widths: &[u32], random: &mut Random) -> Vec<u32> {
    let (mut rim, mut inside) = (Vec::new(), Vec::new());
    for width in widths.iter().cycle().map(|&width| width.min(n / 3)) {
        if fired + width > n - 2 {
            break;
        }
        let height = n - 1 - fired;
        if width == 1 {
            inside.push(height);
        } else {
            rim.push(height);
            inside.extend((2..width).map(|_| height));
        }
        fired += width;
    }
    inside.resize(n as usize - 2 * rim.len(), 0);
    random.shuffle(&mut inside);
    let whole = rim.iter().chain(&inside).chain(rim.iter().rev());
    whole.copied().collect()
}
