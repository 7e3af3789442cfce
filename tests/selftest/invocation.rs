//! The forms of `SOLUTION`, `TIME_LIMIT`, and the arguments that `cargo test` passes on.

use crate::checkout::{executable, Checkout, INPUT, RIGHT, WRONG};
use std::env::consts::EXE_SUFFIX;
use std::fs;

/// Our own binary, as a command.
fn sandpile(arguments: &str) -> String {
    format!("\"{}\"  {arguments}", executable("sandpile").display())
}

#[test]
fn the_first_lines_say_what_is_judged_and_under_which_limits() {
    let misspelt = Checkout::with(&[("x.in", INPUT)]).set("SOLUTON", "./mine");
    let said = misspelt.set("TIME_LIMIT", "0.001").passes();
    said.saying("own binary, as SOLUTION is not set\nLimits: none.");

    let said = Checkout::judging("missing").unset("TIME_LIMIT").fails();
    said.saying("Judging the command missing\nLimits: 1 s of CPU time, 4 s by the clock, 256 MB");
}

#[test]
fn an_executables_path_comes_first_whatever_it_looks_like() {
    let names = ["mine", "my best/try 2", "sh -c false", "it's"];
    let names = names.into_iter().chain(cfg!(unix).then_some("built.cpp"));
    for name in names.map(|name| format!("{name}{EXE_SUFFIX}")) {
        let checkout = Checkout::judging(&name);
        // A link, as a file that this process has just written may still be open in a child.
        let path = checkout.file(&name, "");
        fs::remove_file(&path).unwrap();
        fs::hard_link(executable("sandpile"), path).unwrap();
        let said = checkout.passes();
        said.saying(&format!("Judging the executable {name}\n"));
    }
}

#[test]
fn a_command_is_split_at_spaces_outside_quotes() {
    Checkout::judging(&sandpile("--lower'case'")).passes();
    let said = Checkout::judging(&sandpile("'a \"b'")).fails();
    said.saying(r#"unexpected argument "a \"b""#);
}

#[test]
fn a_source_file_is_built_and_its_errors_are_shown() {
    let checkout = Checkout::judging("my try.v2.rs");
    checkout.file("my try.v2.rs", format!("fn main() {{ print!({RIGHT:?}) }}"));
    checkout.passes().saying("built by rustc -O");
    checkout.file("my try.v2.rs", "fn main() { no_such_function() }");
    let said = checkout.fails();
    said.saying("compile error in my try.v2.rs");
    said.saying("cannot find function `no_such_function`");
}

#[test]
fn a_solution_or_a_limit_that_makes_no_sense_is_an_error() {
    for (solution, error) in [
        ("./missing", "error: cannot run the command ./missing: "),
        ("missing.cpp", "SOLUTION may be an executable, a .cpp"),
        ("samples/x.in", "cannot run the executable samples/x.in: "),
        (" ", "error: SOLUTION is empty"),
        ("sh 'x", "leaves a quote open"),
    ] {
        Checkout::judging(solution).fails().saying(error);
    }
    for limit in ["", "0", "-1", "3s", "NaN", "1e300"] {
        let checkout = Checkout::judging("mine").set("TIME_LIMIT", limit);
        checkout.fails().saying("expected seconds from");
    }
}

#[test]
fn filters_and_flags_select_stages_as_libtest_would() {
    let checkout = Checkout::with(&[("x.in", INPUT), ("x.out", WRONG)]);
    for arguments in [
        "",
        "sample",
        "--exact samples",
        "--nocapture --test-threads 1 --color never -q",
        "other every_sample",
    ] {
        checkout.judge(arguments).fails().saying("x.in ... FAILED");
    }
    for arguments in [
        "other",
        "--exact sample",
        "--ignored",
        "sample --skip amp",
        "--skip=s --skip ladder",
    ] {
        let said = checkout.judge(arguments).passes();
        said.saying("samples: filtered out")
            .saying("0 passed; 0 failed; 0 ignored; 0 measured; 3 filtered out");
    }
    let said = checkout.judge("--list --format terse").passes();
    said.saying("samples: test\nsmall-piles: test\nladder: test\n")
        .not_saying("x.in");
}

#[test]
fn a_failing_pile_is_the_smallest_and_its_file_reproduces_it() {
    let checkout = Checkout::judging(&sandpile("--firings"));
    let said = checkout.judge("--skip samples").fails();
    said.saying("small-0-0 ... FAILED: wrong answer");
    said.saying("target/tmp/failed/small-0-0.in\nsmall-piles: 0 ok, 1 FAILED, 592 not run;");
    let kept = |name| fs::read_to_string(checkout.path("target/tmp/failed").join(name)).unwrap();
    assert_eq!(
        [kept("small-0-0.in"), kept("small-0-0.out")],
        ["2\n0 0\n", "0 0\n"]
    );

    checkout
        .judge("ladder")
        .fails()
        .saying("zeros-6 ... FAILED");
    assert!(
        !checkout.path("target/tmp/cases").exists(),
        "a large case was made before its turn"
    );
}
