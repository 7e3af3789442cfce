//! Can the judge be trusted? What it catches, what it lets pass, and what it says.

#[path = "../common/mod.rs"]
mod common;

mod mistakes;
mod verdicts;
