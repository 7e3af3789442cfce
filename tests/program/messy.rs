//! Seeded inputs in every accepted form, and the ways in which they get damaged.

use crate::problem::encodings;
use crate::problem::random::Random;
use crate::shipped::source::CHUNK_BYTES;

/// A legal input, with oddities at a rate of its own, so that some have long clean stretches.
pub fn generate(random: &mut Random) -> Vec<u8> {
    let most = random.pick(&[3, 40, 40, 400, 400, 400, 400, 20_000]);
    let n = 2 + random.below(most);
    let usual: &[&str] = random.pick(&[
        &[" "][..],
        &["\n"],
        &["\r\n"],
        &[" ", " ", " ", "  ", "\t", "\n", "\r", "\r\n"],
    ]);
    let gap = random
        .pick(&[" ", "\n", "\r", "\r\n"])
        .repeat(random.pick(&[70, 70, 300]));
    let odd = [
        "\x0b", "\x1a", "\u{a0}", "\u{2028}", "\u{3000}", "\u{200b}", "\u{feff}", &gap,
    ];
    let (rarity, digits) = (random.pick(&[3, 100, 10_000]), 1 + random.below(10));
    // Most piles are kept from being overfull, so that their values can be compared.
    let capacity = n as u64 * (n as u64 - 2);
    let mut room = random.pick(&[capacity, capacity, 1 << 60]);
    let mut text = n.to_string();
    for _ in 0..n {
        let blanks = if random.below(rarity) == 0 {
            &odd
        } else {
            usual
        };
        let bound = 10u64.pow(1 + random.below(digits)).min(room + 1);
        let value = random.any() as u64 % bound;
        room -= value;
        let sign = if random.below(rarity) == 0 { "+" } else { "" };
        let most = if random.below(rarity) == 0 {
            63
        } else {
            digits
        };
        let width = 1 + random.below(most) as usize;
        text += &format!("{}{sign}{value:0width$}", random.pick(blanks));
    }
    text += random.pick(&["", "\n", "\r\n", &gap]);
    // Unmarked UTF-8 seven times in ten.
    encodings(&text)[random.below(10).min(3) as usize].clone()
}

pub fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = match random.below(8) {
        0 => 0,
        1 | 2 => (CHUNK_BYTES - 40 + random.below(80) as usize).min(bytes.len() - 1),
        _ => random.index(bytes),
    };
    let splinters = [
        " 7 ",
        "-",
        " 4294967296 ",
        " 99999999999999999 ",
        "é",
        "😀",
        &"0".repeat(65),
    ];
    match random.below(4) {
        0 => bytes.truncate(at),
        1 => bytes[at] = random.any() as u8,
        2 => drop(bytes.remove(at)),
        _ => drop(bytes.splice(at..at, random.pick(&splinters).bytes())),
    }
}
