//! Somebody's solution: built, run under limits, and given a verdict.

#![allow(dead_code)] // The judge and the benchmark each use only a part.
#![deny(unsafe_code)]

pub mod case;
mod command;
mod compiler;
mod cpp;
mod diagnostics;
pub mod excerpt;
pub mod folders;
mod languages;
pub mod libtest;
pub mod process;
pub mod solution;
pub mod verdict;
mod watch;
