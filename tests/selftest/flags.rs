//! Every flag of libtest's is taken, and no other is dropped.

use crate::checkout::{without_and_with_a_solution, Checkout, INPUT};

#[test]
fn another_tools_flag_is_named_and_fails_the_run_before_anything_is_judged() {
    let advice = "SOLUTION and TIME_LIMIT are variables: set them before the command.";
    for checkout in without_and_with_a_solution(&[("x.in", INPUT)]) {
        for (arguments, flag) in [
            ("--tle 2", "--tle"),
            ("-j 8", "-j"),
            ("--solution=mine.cpp", "--solution=mine.cpp"),
            ("samples --nocapture -t2", "-t2"),
            ("--list --exac", "--exac"),
            ("-qj 8", "-qj"),
            ("-é\x1b", r"-é\u{1b}"),
        ] {
            let error = format!("error: \"{flag}\" is not a flag of Rust's tests\n{advice}\n");
            assert_eq!(checkout.judge(arguments).fails().text, error);
        }
    }
}

#[test]
fn a_flag_fails_the_run_if_it_lacks_its_value_or_has_one_too_many() {
    let checkout = Checkout::with(&[("x.in", INPUT)]);
    for (arguments, error) in [
        ("samples --skip", r#""--skip" needs a value"#),
        ("samples -Z", r#""-Z" needs a value"#),
        ("samples --exact=no", r#""--exact=no" takes no value"#),
        ("samples -q-exact", r#""-q-exact" takes no value"#),
    ] {
        let said = checkout.judge(arguments).fails();
        said.saying(error).not_saying("Judging");
    }
}

/// These are the flags that libtest has in Rust 1.70 and 1.95. A later Rust may add more. Only
/// `.ci/run` looks for those, so that a new flag fails no contestant's `cargo test`.
#[test]
fn libtests_flags_are_taken_in_each_spelling_and_a_value_is_no_filter() {
    let checkout = Checkout::with(&[("x.in", INPUT)]);
    let plain = "--include-ignored --force-run-in-process --exclude-should-panic --test --bench \
        --fail-fast -h --help --nocapture --no-capture -q --quiet --exact --show-output \
        --report-time --ensure-time --shuffle -qh -Zunstable-options -qZunstable-options --";
    let mut spellings = Vec::from_iter(plain.split(' ').map(String::from));
    for flag in "--logfile --test-threads --skip --color --format --shuffle-seed".split(' ') {
        spellings.extend([format!("{flag} 2"), format!("{flag}=2")]);
    }
    spellings.push("-Z 2".into());
    for spelling in spellings {
        let said = checkout.judge(&format!("--list {spelling} samples"));
        assert_eq!(said.passes().text, "samples: test\n", "{spelling}");
    }
}

#[test]
fn a_joined_value_starts_after_the_first_equals_sign() {
    let checkout = Checkout::with(&[("n=2.in", "damaged"), ("2.in", INPUT)]);
    let said = checkout.judge("samples --skip=n=2").passes();
    said.saying("samples: 1 ok, 1 filtered out;");
}

#[test]
fn after_two_dashes_every_word_is_a_filter() {
    let said = Checkout::with(&[]).judge("-- --tle 2").fails();
    said.saying(r#""--tle" picks no stage or case"#);
}
