//! The judge reads only the start of a large side file, and still finds every valid input.

use crate::checkout::{Checkout, INPUT};
use crate::problem::constraints::N;
use crate::problem::{encodings, input_of};
use std::fs::File;

/// What the judge reads first.
const START_BYTES: usize = 64 << 10;

#[test]
fn a_full_size_input_runs_under_any_name_in_any_form() {
    let input = input_of(&vec![7; N as usize]);
    let forms = [
        input.replace('\n', " "),
        input.replace([' ', '\n'], "\r\n"),
        " ".repeat(5 * START_BYTES) + &input,
    ];
    let saved = forms.map(Vec::from).into_iter().chain(encodings(&input));
    let checkout = Checkout::with(&[]);
    for (index, bytes) in saved.enumerate() {
        checkout.file(&format!("samples/case{index}.dat"), bytes);
    }
    checkout.passes().saying("samples: 7 ok;");
}

/// One file for each byte of a blank and a number, so that the cut falls after each.
#[test]
fn a_character_or_a_number_that_is_cut_spoils_no_input() {
    let (checkout, value) = (Checkout::with(&[]), "\u{3000}+0");
    for shift in 0..value.len() {
        let input = format!("{}20000{}", " ".repeat(shift), value.repeat(20_000));
        checkout.file(&format!("samples/case{shift}.dat"), input);
    }
    checkout.passes().saying("samples: 5 ok;");
}

#[test]
fn a_line_that_is_cut_is_not_taken_for_a_line_of_numbers() {
    let (checkout, line) = (Checkout::with(&[("x.in", INPUT)]), "10 20 ms\n");
    for shift in 0..line.len() {
        let log = "\n".repeat(shift) + &line.repeat(START_BYTES / 8);
        checkout.file(&format!("samples/in/{shift}.log"), &log);
        checkout.file(&format!("samples/out/{shift}.log"), &log);
    }
    let (said, logs) = (checkout.passes(), 2 * line.len());
    assert_eq!(said.count("passed over as clutter"), logs);
    said.saying(&format!("1 ok, {logs} passed over;"));
}

#[test]
fn a_flaw_or_a_line_of_numbers_is_found_though_it_ends_far_in() {
    let values = "7 ".repeat(N as usize - 1);
    let said = Checkout::with(&[
        ("case.dat", &format!("{N}\n{values}x\n")),
        ("in/big.txt", &format!("Input\n{N} {values}7\n")),
        ("out/big.txt", "To do\n"),
    ])
    .fails();
    said.saying("case.dat ... passed over as clutter: not a valid input (line 2, column 999999");
    said.saying("in/big.txt ... FAILED: not a valid input (line 1, column 1");
}

/// The judge is given less memory than any one of them would take.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux's limit on data")]
fn an_archive_or_a_log_of_100_mb_is_not_read_whole() {
    let checkout = Checkout::with(&[("x.in", INPUT)]).under("-d 65536");
    for (name, start) in [
        ("inputs.zip", "PK\x03\x04".to_string()),
        ("outputs.zip", "PK\x03\x04".to_string()),
        ("run.log", "step 1 of 2\n".repeat(START_BYTES)),
        ("x.in.err", "100000\n".repeat(4 * START_BYTES)),
    ] {
        let path = checkout.file(&format!("samples/{name}"), start);
        let file = File::options().write(true).open(path).unwrap();
        file.set_len(100 << 20).unwrap();
    }
    let said = checkout.passes();
    assert_eq!(said.count("passed over as clutter"), 4);
    said.saying("1 ok, 4 passed over;");
}
