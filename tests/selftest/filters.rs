//! The arguments that `cargo test` passes on, the stages and cases that they pick, and how
//! far the judge gets through those.

use crate::checkout::{sandpile, without_and_with_a_solution, Checkout, INPUT, WRONG};
use crate::problem::constraints::N;
use crate::problem::families::{Family, FAMILIES};
use crate::problem::{input_of, piles::ladder};
use std::fs;

#[test]
fn filters_and_flags_select_stages_as_libtest_would() {
    let checkout = Checkout::with(&[("x.in", INPUT), ("x.out", WRONG)]);
    let flags = "--nocapture --test-threads 1 --color never -q";
    for arguments in ["", "sample", "--exact samples", "other sample", flags] {
        checkout.judge(arguments).fails().saying("x.in ... FAILED");
    }
    let said = checkout.judge("--list --format terse").passes();
    assert_eq!(
        said.text,
        "samples: test\nsmall-piles: test\nladder: test\n"
    );
}

#[test]
fn judging_nothing_passes_only_without_a_solution() {
    let ours = Checkout::with(&[("x.in", INPUT), ("solver.md", "Notes")]);
    let theirs = Checkout::judging(&sandpile("")).and("samples/solver.md", "Notes");
    let skips = ["sample --skip amp", "--skip=s --skip ladder"];
    for arguments in ["solver", "--exact sample", "--ignored", skips[0], skips[1]] {
        let said = ours.judge(arguments).passes();
        said.saying("samples: filtered out");
        said.saying("0 passed; 0 failed; 0 ignored; 0 measured; 3 filtered out");
        theirs.judge(arguments).fails().saying(" to judge\n");
    }
}

#[test]
fn a_filter_that_picks_nothing_fails_with_advice_unless_it_could_name_another_crates_test() {
    let advice = "A solution goes in SOLUTION, and an input in samples/.\n";
    let for_a_variable = "Set a variable before the command, not after it.\n";
    let [ours, theirs] = without_and_with_a_solution(&[("x.in", INPUT)]);
    for word in ["solver::", "fast_path::reads_8", "größe"] {
        ours.judge(word).passes().saying("ok. 0 passed");
        theirs.judge(word).fails().saying(advice);
    }
    let files = ["mine.cpp", "my.in", "./tries/mine", "mine"];
    let slips = [
        "SOLUTION=mine.cpp",
        "mine.ccp",
        "longest-avalanch-6",
        "samples/gone.in",
        "zeros-9999",
    ];
    let folders = ["./tries", "samples/..", "samples/../tries"];
    for checkout in [ours, theirs] {
        for file in files {
            checkout.file(file, INPUT);
        }
        for filter in [&files[..], &slips, &folders].concat() {
            let error = format!("error: {filter:?} picks no stage or case to judge\n{advice}");
            for arguments in [filter, &format!("samples {filter}")] {
                let said = checkout.judge(arguments).fails();
                said.saying(&error).not_saying("Judging");
                let is_a_variable = filter == "SOLUTION=mine.cpp";
                assert_eq!(said.count(for_a_variable), usize::from(is_a_variable));
            }
        }
    }
}

#[test]
fn a_folder_or_a_file_that_picks_a_case_is_a_filter_like_any_other() {
    let checkout = Checkout::with(&[("x.in", INPUT), ("y.in", INPUT)]);
    let checkout = checkout.and("x.in", INPUT).and("solver/notes", "");
    for filter in ["x.in", "samples/x.in", "./samples/x.in"] {
        let said = checkout.judge(filter).passes();
        said.saying("samples: 1 ok, 1 filtered out;");
    }
    for arguments in ["solver", "x.in --ignored", "x.in --skip x"] {
        checkout.judge(arguments).passes().saying("ok. 0 passed");
    }
}

#[test]
fn a_filter_that_names_no_stage_picks_cases() {
    let checkout = Checkout::judging(&sandpile("")).and("samples/zeros-46342.in", INPUT);
    let said = checkout.judge("zeros-46342").passes();
    said.saying("samples: 1 ok, 1 filtered out;");
    said.saying("ladder: 1 ok, ")
        .saying("small-piles: filtered out");
}

#[test]
fn a_filter_that_names_a_stage_picks_cases_too_but_a_skip_leaves_them() {
    for (word, sample, stage) in [
        ("ladder", "ladder/1.in", "ladder"),
        ("small", "small-1.in", "small-piles"),
    ] {
        let checkout = Checkout::with(&[(sample, "3 0 0"), ("x.in", INPUT)]);
        let failure = format!("samples/{sample} ... FAILED");
        let said = checkout.judge(word).fails();
        said.saying(&failure).not_saying("x.in");
        said.saying(&format!("{stage}: not run\n"));
        let said = checkout.judge(&format!("--skip {word}")).fails();
        said.saying(&failure)
            .saying(&format!("{stage}: filtered out\n"));
    }
}

#[test]
fn a_failing_pile_is_the_smallest_and_its_file_reproduces_it() {
    let checkout = Checkout::judging(&sandpile("--firings"));
    let said = checkout.judge("--skip samples").fails();
    said.saying("small-0-0 ... FAILED: wrong answer");
    said.saying("target/tmp/failed/small-0-0.in\nsmall-piles: 0 ok, 1 FAILED, 609 not run;");
    assert_eq!(checkout.read("target/tmp/failed/small-0-0.in"), "2\n0 0\n");
    assert_eq!(checkout.read("target/tmp/failed/small-0-0.out"), "0 0\n");

    let said = checkout.judge("ladder").fails();
    said.saying("zeros-6 ... FAILED");
    said.saying(&format!(
        "ladder: 0 ok, 1 FAILED, {} not run;",
        ladder().len() - 1
    ));
    let is_early = checkout.path("target/tmp/cases").exists();
    assert!(!is_early, "a full-size pile was made before its turn");
}

#[test]
fn the_file_that_a_report_names_picks_that_case_and_no_other() {
    let checkout = Checkout::judging(&sandpile("--firings"));
    for name in ["small-0-0", "heavy-31623", "full-500000"] {
        let said = checkout.judge(&format!("--exact {name}")).fails();
        let (_, rest) = said.text.split_once("    file      ").unwrap();
        let file = rest.lines().next().unwrap();
        for filter in [file, &format!("./{file}"), &format!("--exact {file}")] {
            let said = checkout.judge(filter).fails();
            said.saying(&format!("\n{name} ... FAILED: wrong answer"));
            said.saying(": 0 ok, 1 FAILED, ").not_saying("not run");
        }
    }
    for filter in ["elsewhere/zeros-6.in", "target/tmp/failed/zeros.in"] {
        checkout.judge(filter).fails().saying("picks no stage");
    }
}

#[test]
fn no_stage_runs_after_one_has_failed() {
    let said = Checkout::judging(&sandpile("--firings")).judge("").fails();
    said.saying("small-piles: not run\nladder: not run\n");
    said.not_saying("small-0-0").not_saying("zeros-6");
    said.saying("FAILED. 0 passed; 1 failed; 2 ignored;");
}

#[test]
fn a_stage_whose_cases_did_not_run_has_not_passed() {
    let said = Checkout::judging("./missing").judge("").fails();
    said.saying("small-piles: not run\nladder: not run\n");
    said.saying("FAILED. 0 passed; 1 failed; 2 ignored;");
}

#[test]
fn the_filter_500000_picks_the_full_size_piles_and_only_those_are_kept_though_they_pass() {
    let checkout = Checkout::with(&[]);
    let said = checkout.judge("500000 heavy-31623").passes();
    let mut count = 0;
    for family @ Family(name, _, sizes, _) in FAMILIES {
        if sizes.contains(&N) {
            let kept = checkout.read(&format!("target/tmp/cases/{name}-500000.in"));
            assert!(kept == input_of(&family.chips(N)), "{name}");
            count += 1;
        }
    }
    said.saying(&format!("ladder: {} ok,", count + 1));
    let files = fs::read_dir(checkout.path("target/tmp/cases")).unwrap();
    assert_eq!(files.count(), 2 * count);
}
