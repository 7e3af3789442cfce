//! What counts as a difference, and how a failure is shown.

use crate::checkout::{Checkout, INPUT, WRONG};
use crate::judge::common::case::Answer;
use crate::judge::common::excerpt::telling_lines;
use crate::judge::common::{input_of, line_of};

fn first_difference(answer: &str, output: &str) -> Option<usize> {
    Answer::read("x.out".as_ref(), answer.as_bytes()).first_difference(output)
}

#[test]
fn any_other_token_or_count_of_tokens_is_a_difference() {
    assert_eq!(first_difference("1 2 3", "1 5 6"), Some(1));
    assert_eq!(first_difference("1 2", "1"), Some(1));
    assert_eq!(first_difference("1", "1 2"), Some(1));
    assert_eq!(first_difference("1", "01"), Some(0));
    assert_eq!(first_difference("1 2", "1\u{a0}2"), Some(0));
    assert_eq!(first_difference("0", "Recurrent"), Some(0));
    assert_eq!(first_difference("Recurrent", "RECURRENT"), Some(0));
}

#[test]
fn layout_and_the_two_spellings_of_the_verdict_are_no_difference() {
    assert_eq!(first_difference("1 2 \r\n\r\n", "1\n2"), None);
    assert_eq!(first_difference("RECURRENT", "Recurrent\n"), None);
    assert_eq!(first_difference("Recurrent", "recurrent\n"), None);
}

#[test]
fn a_failure_shows_the_input_the_answer_and_the_output_together() {
    let said = Checkout::with(&[("x.in", INPUT), ("x.out", WRONG)]).judge_samples();
    said.fails().saying(
        r#"samples/x.in ... FAILED: wrong answer: value 1 is "1", expected "0" by samples/x.out
    input     3
              0 0 2
    expected  0 0 2
    output    1 1 0
    note      the simulation says that the answer file is wrong
    file      samples/x.in
"#,
    );
}

#[test]
fn a_long_failure_is_shortened_around_the_first_difference() {
    let stable: Vec<u32> = (0..1000).map(|i| i % 900).collect();
    let answer = line_of(&stable).replace(" 500 ", " 7 ");
    let said = Checkout::with(&[("x.in", &input_of(&stable)), ("x.out", &answer)]).judge_samples();
    said.fails().saying(
        "    input     1000
              ... 495 496 497 498 499 500 501 502 503 504 505 ... (values 496 to 506 of 1000)
    expected  ... 495 496 497 498 499 7 501 502 503 504 505 ... (values 496 to 506 of 1000)
    output    ... 495 496 497 498 499 500 501 502 503 504 505 ... (values 496 to 506 of 1000)
",
    );
}

#[test]
fn a_missing_value_and_a_bad_input_are_called_that() {
    let checkout = Checkout::with(&[
        ("x.in", INPUT),
        ("x.out", "1 1 0 0"),
        ("y.in", "3 0 0"),
        ("y.out", "0"),
    ]);
    let said = checkout
        .judge_samples()
        .fails()
        .saying("value 4 is nothing, expected \"0\"");
    said.saying("stderr    sandpile: the input ends early")
        .saying("note      this is not a valid input");
}

#[test]
fn the_cause_of_a_crash_is_found_among_the_noise() {
    let noise = "x = 1\n".repeat(50);
    let causes = [
        (
            "Traceback (most recent call last):\n  File \"a.py\", line 3\n    a[n]\n",
            "IndexError: out of range",
            "",
        ),
        (
            "=====\n",
            "==1==ERROR: AddressSanitizer: heap-buffer-overflow",
            &*noise,
        ),
        (
            "thread 'main' panicked at a.rs:2:5:\n",
            "attempt to add with overflow",
            &*noise,
        ),
        ("", "a last word with no sign in it", ""),
    ];
    for (before, cause, after) in causes {
        let lines = telling_lines(&format!("{noise}{before}{cause}\n{after}"));
        assert!(
            lines.len() <= 8 && lines.contains(&cause.to_string()),
            "{lines:#?}"
        );
    }
}

#[test]
fn control_characters_and_long_lines_do_not_reach_the_terminal() {
    let lines = telling_lines(&format!("\x1b[2J\x07\u{202e}\"é\"\n{}", "x".repeat(999)));
    assert_eq!(
        lines,
        [
            r#"\u{1b}[2J\u{7}\u{202e}"é""#.to_string(),
            "x".repeat(200) + "..."
        ]
    );
}
