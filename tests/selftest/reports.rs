//! What counts as a difference, and how a failure is shown.

use crate::checkout::{sandpile, Checkout, INPUT, RIGHT, WRONG};
use crate::problem::{input_of, line_of};

const KEPT: &str = "target/tmp/stderr-1.txt";

/// A solution that always prints `output`, and one sample.
fn printing(output: &str, input: &str) -> Checkout {
    let checkout = Checkout::with(&[("x.in", input)]).and("output", output);
    checkout.set("SOLUTION", "cat output")
}

fn crashing_with(stderr: &str) -> Checkout {
    Checkout::judging_script("cat stderr >&2; exit 1").and("stderr", stderr)
}

#[test]
#[cfg_attr(not(unix), ignore = "needs cat")]
fn any_other_token_or_count_of_tokens_is_a_difference() {
    for (output, input, verdict) in [
        ("1 5 6", INPUT, r#"2 is "5", expected "1""#),
        ("1 1", INPUT, r#"3 is nothing, expected "0""#),
        ("1 1 0 0", INPUT, r#"4 is "0", expected nothing"#),
        ("01 1 0", INPUT, r#"1 is "01""#),
        ("1\u{a0}1 0", INPUT, r#"1 is "1\u{a0}1""#),
        ("Recurrent", INPUT, r#"1 is "Recurrent""#),
        ("RECURRENT", "2 1 0", r#"1 is "RECURRENT""#),
    ] {
        let said = printing(output, input).fails();
        said.saying(&format!("wrong answer: value {verdict}"));
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs cat")]
fn layout_and_the_two_spellings_of_the_verdict_are_no_difference() {
    printing(" 1\n1\t0 \r\n\r\n", INPUT).passes();
    printing("Recurrent", "2 1 0").passes().not_saying("wants");
    let twice = printing("recurrent", "2 1 0").and("samples/y.in", "2 0 1");
    assert_eq!(twice.passes().count("the contest wants `Recurrent`"), 1);
}

#[test]
#[cfg_attr(not(unix), ignore = "needs cat")]
fn a_note_says_when_the_sample_may_be_to_blame() {
    let said = printing(WRONG, INPUT).and("samples/x.out", WRONG).fails();
    said.saying("samples/x.out is wrong");
}

#[test]
fn a_note_names_each_wrong_answer_file_though_the_solution_is_wrong_too() {
    for (ans, out) in [(RIGHT, WRONG), (WRONG, RIGHT), (WRONG, WRONG)] {
        let checkout = Checkout::with(&[("d.in", INPUT), ("d.ans", ans), ("d.out", out)]);
        let said = checkout.set("SOLUTION", &sandpile("--firings")).fails();
        for (file, answer) in [("d.ans", ans), ("d.out", out)] {
            let notes = said.count(&format!("the simulation says that samples/{file} is wrong"));
            assert_eq!(notes, usize::from(answer == WRONG), "{}", said.text);
        }
    }
}

#[test]
fn an_input_is_called_beyond_the_contests_limits_only_once_it_is_past_one() {
    for (chips, is_beyond) in [
        (vec![0; 500_000], false),
        (vec![0; 500_001], true),
        (vec![0, 1_000_000_000], false),
        (vec![0, 1_000_000_001], true),
    ] {
        let checkout = Checkout::judging(&sandpile("--no-such-flag"));
        let said = checkout.and("samples/y.in", input_of(&chips)).fails();
        let notes = said.count("this input is beyond the contest's limits");
        assert_eq!(notes, usize::from(is_beyond), "{}", said.text);
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sleep")]
fn the_note_on_a_time_limit_fits_the_size_of_the_pile() {
    let checkout = Checkout::judging("sleep 600").set("TIME_LIMIT", "0.001");
    let notes = [
        ("zeros-6", "TIME_LIMIT=3 allows more for a slow start"),
        ("zeros-46342", "TIME_LIMIT=3 allows more, but this is far"),
        ("maximum-500000", "TIME_LIMIT=3 shows how far over it is"),
    ];
    for (pile, _) in notes {
        let said = checkout.judge(&format!("--exact {pile}")).fails();
        for (its_pile, note) in notes {
            assert_eq!(
                said.count(note),
                usize::from(its_pile == pile),
                "{}",
                said.text
            );
        }
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn only_a_command_that_is_slow_on_a_small_pile_is_told_that_it_is_timed_whole() {
    let note = "a command is timed whole, so it must not compile on each run\n";
    for (solution, case, notes) in [
        ("sh mine", "samples", 1),
        ("sh mine", "zeros-46342", 0),
        ("mine", "samples", 0),
    ] {
        let checkout =
            Checkout::judging(solution).and_runnable("mine", "#!/bin/sh\nexec sleep 600");
        let said = checkout.set("TIME_LIMIT", "0.001").judge(case).fails();
        said.saying("FAILED: time limit");
        assert_eq!(said.count(note), notes, "{}", said.text);
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn with_three_seconds_a_near_miss_is_still_one_of_the_contests_limit() {
    let checkout = Checkout::judging_script("while :; do :; done").set("TIME_LIMIT", "3");
    let said = checkout.judge("--exact maximum-500000").fails();
    said.saying("TIME_LIMIT=9 shows how far over it is; ");
    said.saying("; a near miss of 1 s, or a stop by the clock, can be the machine's fault\n");
}

#[test]
fn a_failure_shows_the_input_the_answer_and_the_output_together() {
    let said = Checkout::with(&[("x.in", INPUT), ("x.out", WRONG)]).fails();
    said.saying(
        r#"samples/x.in ... FAILED: wrong answer: value 1 is "1", expected "0" by samples/x.out
    input     3
              0 0 2
    expected  0 0 2
    output    1 1 0
    note      the simulation says that samples/x.out is wrong
    file      samples/x.in
"#,
    );
}

#[test]
fn a_long_failure_is_shortened_around_the_first_difference() {
    let stable: Vec<u32> = (0..1000).map(|i| i % 900).collect();
    let answer = line_of(&stable).replace(" 500 ", " 7 ");
    let said = Checkout::with(&[("x.in", &input_of(&stable)), ("x.out", &answer)]).fails();
    said.saying(
        "    input     1000
              ... 495 496 497 498 499 500 501 502 503 504 505 ... (values 496 to 506 of 1000)
              largest 899, total 409500
    expected  ... 495 496 497 498 499 7 501 502 503 504 505 ... (values 496 to 506 of 1000)
    output    ... 495 496 497 498 499 500 501 502 503 504 505 ... (values 496 to 506 of 1000)
",
    );
}

#[test]
fn an_input_that_is_cut_gets_a_line_with_its_largest_count_and_its_total() {
    let two_towers = |n: usize| {
        let mut chips = vec![0; n];
        (chips[20], chips[30]) = (4_000_000_000, 3_000_000_000);
        Checkout::with(&[("x.in", &input_of(&chips)), ("x.out", WRONG)]).fails()
    };
    two_towers(40).saying(" 4000000000 ").not_saying("largest");
    two_towers(41).saying(
        "    input     41
              0 0 0 0 0 0 0 0 0 0 0 ... (values 1 to 11 of 41)
              largest 4000000000, total 7000000000
    expected  ",
    );
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn the_cause_of_a_crash_is_found_among_the_noise() {
    let noise = "x = 1\n".repeat(50);
    let traceback = "Traceback (most recent call last):\n  File \"a.py\", line 3\n    a[n]\n";
    for (before, cause, after) in [
        (traceback, "IndexError: out of range", ""),
        ("=====\n", "==1==ERROR: AddressSanitizer: SEGV", &noise),
        ("thread 'main' panicked at a.rs:2:5:\n", "overflow", &noise),
        ("", "a last word with no sign in it", ""),
    ] {
        let said = crashing_with(&format!("{noise}{before}{cause}\n{after}")).fails();
        said.saying(&format!("  {cause}\n"));
        assert!(said.count("x = 1") < 9, "{}", said.text);
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn each_cut_in_stderr_is_marked_and_a_file_has_it_all() {
    let (noise, tail) = ("noise\n".repeat(50), "1\n2\n3\n4\n5\n6\n");
    let (start, end) = ("é".repeat(100), "я".repeat(100));
    for (stderr, shown) in [
        (format!("0\n{tail}"), format!("...\n{tail}")),
        (
            format!("error\nwhy\nmine.cpp:5\n{tail}"),
            format!("error\nwhy\n...\n{tail}"),
        ),
        (
            format!("{noise}error\nwhy\n{noise}{tail}"),
            format!("...\nerror\nwhy\n...\n{tail}"),
        ),
        (noise.repeat(1_000) + tail, format!("...\n{tail}")),
        (format!("{start}x{end}"), format!("{start}...{end}\n")),
    ] {
        let checkout = crashing_with(&stderr);
        let shown = shown.replace('\n', "\n              ");
        let said = checkout.fails();
        said.saying(&format!("stderr    {shown}All of it is in {KEPT}\n"));
        assert!(checkout.read(KEPT) == stderr, "{}", said.text);
    }
}

/// Each 砂 takes three bytes, and the first cut would fall inside one.
#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn of_a_flood_on_stderr_the_file_keeps_both_ends_and_the_report_says_so() {
    let sand = |count| "砂".repeat(count);
    let checkout = crashing_with(&format!("first\n{}\nlast", sand(1_000_000)));
    let said = checkout.fails();
    said.saying(&format!("Its start and its end are in {KEPT}\n"))
        .not_saying("All of it");
    let (start, end, cut) = (sand(166_665), sand(166_665), 3 * (1_000_000 - 2 * 166_665));
    let kept = format!("first\n{start}\n... {cut} bytes are cut here ...\n{end}\nlast");
    assert!(checkout.read(KEPT) == kept);
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn stderr_that_is_shown_whole_gets_no_mark_and_no_file() {
    let fitting = "é".repeat(200);
    for stderr in [
        "",
        "\n1\n2\n3\n\n4\n5\n6\n",
        "error\n1\n2\n3\n4\n5\n6\n7",
        &fitting,
    ] {
        let checkout = crashing_with(stderr);
        let said = checkout.fails();
        said.not_saying("  ...")
            .not_saying("...\n")
            .not_saying("All of it");
        assert!(!checkout.path(KEPT).exists());
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn each_report_keeps_its_own_stderr() {
    let checkout = Checkout::judging_script("cat >&2; seq 9 >&2").and("samples/y.in", "2 0 0");
    let said = checkout.fails();
    for (sample, file, input) in [("x", 1, INPUT), ("y", 2, "2\n0 0\n")] {
        let file = format!("target/tmp/stderr-{file}.txt");
        said.saying(&format!("{file}\n    file      samples/{sample}.in\n"));
        assert!(checkout.read(&file).starts_with(input));
    }
}

#[test]
fn after_two_reports_a_failure_gets_one_line_that_still_blames_a_wrong_file() {
    let inputs = ["b.in", "c.in", "d.in", "e.in"].map(|name| (name, INPUT));
    let checkout = Checkout::with(&inputs).set("SOLUTION", &sandpile("--no-such-flag"));
    let checkout = checkout
        .and("samples/a.in", "3")
        .and("samples/e.out", WRONG);
    let said = checkout.fails();
    assert_eq!(said.count("    stderr    "), 2, "{}", said.text);
    said.saying("    file      samples/c.in\nFrom here a failure gets one line.");
    said.saying(" 2\nsamples/e.in ... FAILED: runtime error: ");
    said.saying(" 2; the simulation says that samples/e.out is wrong\nsamples: 0 ok, 5 FAILED;");
    checkout.judge("e.in").fails().saying("--no-such-flag\"");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn the_limit_that_ends_the_samples_is_reported_in_full() {
    let checkout = Checkout::judging_script(r#"read n; [ "$n" = 3 ] || exec yes"#);
    let checkout = checkout
        .and("samples/y.in", INPUT)
        .and("samples/z.in", "2 0 0");
    let said = checkout.fails();
    said.saying("file      samples/z.in\n")
        .not_saying("one line");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn control_characters_and_long_lines_do_not_reach_the_terminal() {
    let long = "x".repeat(999);
    let said = crashing_with(&format!("\x1b[2J\x07\u{202e}\"é\"\n{long}\x07")).fails();
    said.saying(r#"stderr    \u{1b}[2J\u{7}\u{202e}"é""#);
    said.saying(&format!(" {}...{}\\u{{7}}\n", &long[..100], &long[..99]));
}

/// Spanish as macOS stores it, Hindi, Thai, Persian, Hebrew, Japanese, and an emoji.
#[test]
fn a_path_in_any_script_is_shown_as_it_is() {
    let name = "Programacio\u{301}n हिन्दी ที่นี่ می\u{200c}شود \u{200f}א 砂\u{3000}山 ❤\u{fe0f}";
    let checkout = Checkout::with(&[(&format!("{name}.in"), INPUT)]);
    checkout
        .passes()
        .saying(&format!("samples/{name}.in ... ok"));
    let said = checkout.set("SOLUTION", &format!("'./{name}'")).fails();
    said.saying(&format!("Judging the command './{name}', in ROOT\n"));
}

#[test]
fn control_characters_in_a_path_are_escaped() {
    let said = Checkout::judging("a\x1b[2J\u{9b}\u{202e}b").fails();
    said.saying(r"There is no file ROOT/a\u{1b}[2J\u{9b}\u{202e}b.");
}
