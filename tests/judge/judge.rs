//! Judges the binary, or the program that `SOLUTION` names, on the samples and the families.

#[path = "../common/mod.rs"]
mod common;

use common::cases::{self, Case};
use common::families::FAMILIES;
use common::process::{self, PATIENCE, SANDPILE};
use std::path::Path;
use std::process::Command;

fn assert_accepted(cases: &[Case]) {
    let program = process::solution().unwrap_or(SANDPILE.into());
    let failures = cases::failures(cases, &mut Command::new(program), PATIENCE);
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_sample_gets_its_answer() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples");
    assert_accepted(&Case::all_in(&folder).unwrap_or_else(|reason| panic!("{reason}")));
}

#[test]
fn every_large_family_ends_as_in_the_simulation() {
    assert_accepted(&FAMILIES.iter().map(Case::write).collect::<Vec<Case>>());
}
