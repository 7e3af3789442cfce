//! What the tests and the benchmark share. Each of them uses only a part.

#![allow(dead_code)]

pub mod cases;
pub mod families;
pub mod process;
pub mod random;
pub mod simulation;

/// The shipped text itself, not a copy.
#[path = "../../src/main.rs"]
pub mod sandpile;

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

/// A pile as a judge would write it.
pub fn input_of(chips: &[u32]) -> String {
    format!("{}\n{}", chips.len(), line_of(chips))
}
