//! The judge itself: what it lets pass, and what it says when it does not.

use crate::common::cases::{failures, first_difference, Case};
use crate::common::process::{Scratch, PATIENCE, SANDPILE};
use crate::common::utf16_of;
use std::process::Command;

/// The report on a program, given a folder with one case, `mine`.
fn report(
    command: &mut Command,
    answer: impl AsRef<[u8]>,
    patience: std::time::Duration,
) -> String {
    let folder = Scratch::create();
    let input = folder.file("mine.in", "3\n0 0 3\n");
    folder.file("mine.ans", answer);
    let report = failures(&Case::all_in(&folder.0).unwrap(), command, patience).concat();
    report.replace(input.to_str().unwrap(), "PATH")
}

#[test]
fn the_first_difference_is_named() {
    let difference = |answer, output| first_difference(answer, output).unwrap();
    assert_eq!(
        difference("1 2 3", "1 5 6"),
        r#"value 2 is "5", expected "2""#
    );
    assert_eq!(
        difference("1 2", "1"),
        r#"value 2 is nothing, expected "2""#
    );
    assert_eq!(
        difference("1", "1 2"),
        r#"value 2 is "2", expected nothing"#
    );
    assert_eq!(difference("1", "01"), r#"value 1 is "01", expected "1""#);
    assert_eq!(
        difference("0", "Recurrent"),
        r#"value 1 is "Recurrent", expected "0""#
    );
}

#[test]
fn layout_and_the_spelling_of_the_verdict_do_not_matter() {
    assert_eq!(first_difference("1 2 \r\n\r\n", "1\n2"), None);
    assert_eq!(first_difference("RECURRENT", "Recurrent\n"), None);
    assert_eq!(first_difference("Recurrent", "recurrent\n"), None);
}

#[test]
fn an_answer_saved_on_windows_is_read() {
    let text = "\u{feff}1 1 1 \r\n";
    for answer in [text.into(), utf16_of(text, u16::to_le_bytes)] {
        assert_eq!(report(&mut Command::new(SANDPILE), answer, PATIENCE), "");
    }
}

#[test]
fn a_wrong_answer_names_the_case_the_value_and_the_input() {
    assert_eq!(
        report(&mut Command::new(SANDPILE), "1 1 2", PATIENCE),
        "mine: wrong answer: value 3 is \"1\", expected \"2\"\n    input: PATH"
    );
}

#[test]
fn an_empty_folder_and_a_missing_answer_are_errors() {
    let folder = Scratch::create();
    let error = || Case::all_in(&folder.0).err().unwrap();
    assert!(error().ends_with("has no .in file"));
    folder.file("lonely.in", "2\n0 0\n");
    assert!(error().ends_with("lonely.in has no .out or .ans file"));
}

#[test]
fn a_program_that_cannot_be_run_is_an_error() {
    let report = report(&mut Command::new("./no-such-solution"), "1 1 1", PATIENCE);
    assert!(
        report.contains("cannot run ./no-such-solution: "),
        "{report}"
    );
}

#[cfg(unix)]
#[test]
fn a_crash_or_a_hang_fails_even_after_the_right_answer() {
    let then = |ending: &str, patience| {
        let script = format!("echo 1 1 1; {ending}");
        report(Command::new("sh").args(["-c", &script]), "1 1 1", patience)
    };
    assert_eq!(then("exit 0", PATIENCE), "");
    assert!(then("exit 3", PATIENCE).starts_with("mine: crashed with exit status: 3"));
    assert!(then("kill -9 $$", PATIENCE).starts_with("mine: crashed with signal: 9"));
    assert!(then("exec sleep 600", PATIENCE / 100).starts_with("mine: still running after"));
}
