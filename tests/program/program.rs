//! Does main.rs do what the README says?

#[path = "../problem/problem.rs"]
mod problem;

/// The shipped text itself, not a copy.
#[allow(dead_code)]
#[path = "../../src/main.rs"]
mod shipped;

mod binary;
mod messy;
mod readers;

mod command_line;
mod fast_path;
mod input_forms;
mod limits;
mod reading;
mod solver;
mod terminal;
mod writer;
