//! Can the judge be trusted? What it finds, what it catches, what it lets pass, and what it says.

#[path = "../problem/problem.rs"]
mod problem;

mod checkout;
mod mistakes;
mod said;
mod statements;
mod systems;

mod broken_compilers;
mod compile_errors;
mod coverage;
mod cut_short;
mod dlls;
mod edits;
mod filters;
mod first_run;
mod flags;
mod full_disk;
mod headers;
mod invocation;
mod large_files;
mod leftovers;
mod memory_limit;
mod path_filters;
mod reports;
mod sample_files;
mod scripts;
mod side_files;
mod slow_solutions;
mod source_paths;
mod standards;
mod strangers;
mod stray_bytes;
mod time_limit;
mod verdicts;
