//! A path in samples/ as a filter, as it is typed, completed or found by a shell's glob.

use crate::checkout::{without_and_with_a_solution, Checkout, INPUT, RIGHT};
use crate::said::Said;

const SAMPLES: &[(&str, &str)] = &[
    ("tower-1.in", INPUT),
    ("tower-1.out", RIGHT),
    ("tower-1.ans", RIGHT),
    ("tower-2.in", INPUT),
    ("tower-2.out", RIGHT),
    ("in/1.txt", INPUT),
    ("out/1.txt", RIGHT),
    ("mine/a.in", INPUT),
    ("mine/a.out", RIGHT),
    ("mine/more/b.in", INPUT),
    ("mine/notes.md", "Notes"),
    ("mine-too/c.in", INPUT),
    ("notes/plan.md", "Notes"),
    ("time-out.in", "3\n0 0\n"),
    (".git/HEAD", "main"),
];

/// The run passes, and judges each of these once and nothing else.
#[track_caller]
fn picks(checkout: &Checkout, filters: &str, inputs: &[&str]) -> Said {
    let said = checkout.judge(filters).passes();
    for input in inputs {
        said.saying(&format!("\nsamples/{input} ... ok"));
    }
    said.saying(&format!("\nsamples: {} ok,", inputs.len()));
    said.saying("small-piles: filtered out\nladder: filtered out\n");
    said
}

#[test]
fn a_sample_is_picked_once_by_its_input_and_its_answers() {
    let glob = "samples/tower-1.ans samples/tower-1.in samples/tower-1.out \
                samples/tower-2.in samples/tower-2.out";
    for checkout in without_and_with_a_solution(SAMPLES) {
        picks(&checkout, glob, &["tower-1.in", "tower-2.in"]);
        picks(&checkout, "samples/tower-1.out", &["tower-1.in"]);
        picks(&checkout, "--exact samples/tower-1.ans", &["tower-1.in"]);
        picks(&checkout, "samples/out", &["in/1.txt"]);
    }
}

/// Plain `samples/mine` is a part of names too, and so picks `samples/mine-too/` as well.
#[test]
fn a_path_that_is_part_of_no_name_picks_just_the_samples_at_or_under_it() {
    let checkout = Checkout::with(SAMPLES);
    for folder in [
        "./samples/mine",
        "./samples/mine/",
        "ROOT/samples/mine",
        "samples//mine/.",
        "samples/in/../mine",
        "samples/mine/more/..",
    ] {
        picks(&checkout, folder, &["mine/a.in", "mine/more/b.in"]);
        picks(&checkout, &format!("{folder}/a.in"), &["mine/a.in"]);
    }
    picks(&checkout, "ROOT/samples/tower-2.out", &["tower-2.in"]);
}

#[test]
#[cfg_attr(not(unix), ignore = "needs links")]
fn a_link_to_a_folder_is_one_more_spelling_and_a_link_to_a_file_one_more_sample() {
    let checkout = Checkout::with(SAMPLES).and("elsewhere/d.in", INPUT);
    checkout.shell("ln -s samples/mine short; ln -s ../../elsewhere samples/in/far");
    picks(&checkout, "short", &["mine/a.in", "mine/more/b.in"]);
    picks(&checkout, "short/a.out", &["mine/a.in"]);
    picks(&checkout, "./samples/in/far", &["in/far/d.in"]);
    picks(&checkout, "./samples/in", &["in/1.txt", "in/far/d.in"]);

    checkout.shell("cd samples; ln -s tower-2.in twin.in; ln -s nowhere mine/gone.in");
    picks(&checkout, "./samples/twin.in", &["twin.in"]);
    picks(&checkout, "./samples/tower-2.in", &["tower-2.in"]);
    let said = checkout.judge("./samples/mine").fails();
    said.saying("samples/mine/gone.in ... FAILED");
}

#[test]
fn what_is_only_listed_does_no_harm_beside_a_filter_that_picks_a_sample() {
    let glob = "samples/mine/a.in samples/mine/a.out samples/mine/more samples/mine/notes.md";
    for checkout in without_and_with_a_solution(SAMPLES) {
        let said = picks(&checkout, glob, &["mine/a.in", "mine/more/b.in"]);
        said.saying("samples/mine/notes.md ... passed over as clutter: a backup");
        let filters = "samples/notes samples/time-out.in samples/.git/HEAD tower-2";
        picks(&checkout, filters, &["tower-2.in"]);
    }
}

#[test]
fn what_is_only_listed_fails_with_its_reason_if_no_sample_is_picked() {
    let two_ways = "time-out.in ... passed over as clutter: a saved output, or else a damaged";
    for checkout in without_and_with_a_solution(SAMPLES) {
        for (filters, reason) in [
            ("samples/time-out.in", two_ways),
            ("ROOT/samples/time-out.in zeros-6", two_ways),
            (
                "./samples/notes",
                "plan.md ... passed over as clutter: a backup",
            ),
            (
                "samples/.git/HEAD",
                ".git ... passed over as clutter: a tool's",
            ),
        ] {
            let said = checkout.judge(filters).fails();
            said.saying("picks no stage or case to judge\nsamples/");
            said.saying(reason).not_saying("an input in samples/");
            assert_eq!(said.count("passed over"), 1, "{}", said.text);
        }
        checkout.judge("time-out").fails().saying(two_ways);
    }
}
