//! Can the judge be trusted? What it finds, what it catches, what it lets pass, and what it says.

#[allow(dead_code)]
#[path = "../judge/judge.rs"]
mod judge;

mod checkout;
mod mistakes;

mod coverage;
mod invocation;
mod reports;
mod sample_files;
mod verdicts;
