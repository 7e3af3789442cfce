//! The problem, known without main.rs: a plain reader, the simulations, and every pile.

#![allow(dead_code)] // Each crate uses only a part.
#![deny(unsafe_code)]

mod avalanches;
mod borders;
pub mod builders;
pub mod constraints;
pub mod families;
pub mod piles;
pub mod plain;
pub mod random;
pub mod simulation;

use std::fmt::Write;

/// Values with single spaces between them, and a newline.
pub fn line_of(values: &[u32]) -> String {
    let mut line = String::new();
    for value in values {
        write!(line, "{value} ").unwrap();
    }
    line.pop();
    line + "\n"
}

pub fn utf16_of(text: &str, split: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(split).collect()
}

/// The same text in every encoding that is read, with unmarked UTF-8 last.
pub fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let [little, big] = [u16::to_le_bytes, u16::to_be_bytes].map(|split| utf16_of(&marked, split));
    [little, big, marked.into(), text.into()]
}

/// A pile as a judge would write it.
pub fn input_of(chips: &[u32]) -> String {
    format!("{}\n{}", chips.len(), line_of(chips))
}
