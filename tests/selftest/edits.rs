//! A solution that changes while it is judged gets no verdict.

use crate::checkout::{comes_true, Checkout, INPUT};
use crate::said::Said;
use std::env::consts::EXE_SUFFIX;
use std::process::Command;

/// Right, but its second run waits for the test to have edited something.
const SCRIPT: &str = "#!/bin/sh
if [ -f first ]; then : > second; until [ -f edited ]; do sleep 0.01; done; fi
: > first; echo 1 1 0; exit
";

/// With three samples, and a stand-in for Python that reads a script as sh does.
fn judging(solution: &str) -> Checkout {
    let checkout = Checkout::judging(solution).set("PATH", ".:/bin:/usr/bin");
    let checkout = checkout
        .and("samples/y.in", INPUT)
        .and("samples/z.in", INPUT);
    checkout.and_runnable("python3", "#!/bin/sh\n[ \"$1\" = -c ] || exec sh \"$@\"\n")
}

fn with_edit(checkout: &Checkout, edit: &str) -> Said {
    let judge = checkout.start("samples");
    assert!(comes_true(|| checkout.path("second").exists()));
    checkout.shell(&format!("{edit}; : > edited"));
    checkout.finish(judge)
}

#[track_caller]
fn assert_no_verdict(said: Said, file: &str) {
    let said = said.fails();
    said.saying(&format!(
        "{file} changed during the run, so there is no verdict\n"
    ));
    said.not_saying("... FAILED").not_saying("z.in");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn an_edit_to_a_file_that_is_run_where_it_lies_stops_the_run() {
    for (solution, file) in [
        ("mine.py", "mine.py"),
        ("python3 mine.py", "mine.py"),
        ("/bin/sh -e 'mine.py'", "mine.py"),
        ("./python3 mine.py", "mine.py"),
        ("./python3 mine.py", "python3"),
    ] {
        let checkout = judging(solution).and("mine.py", SCRIPT);
        let said = with_edit(&checkout, &format!("echo '(' >> {file}"));
        assert_no_verdict(said, file);
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn only_the_bytes_of_an_executable_tell_whether_it_changed() {
    for solution in ["mine", "./mine --fast"] {
        let checkout = || judging(solution).and_runnable("mine", SCRIPT);
        with_edit(&checkout(), "cp mine new; mv new mine").passes();
        assert_no_verdict(with_edit(&checkout(), "rm mine"), "mine");
        let same_size_and_time = "tr 1 2 < mine > new; touch -r mine new; mv new mine";
        assert_no_verdict(with_edit(&checkout(), same_size_and_time), "mine");
    }
}

#[test]
fn a_source_that_was_built_may_change() {
    let main = r#"fn main() { std::fs::write("mine.rs", "?").unwrap(); print!("1 1 0") }"#;
    let checkout = Checkout::judging("mine.rs").and("mine.rs", main);
    checkout.passes();
    assert_eq!(checkout.read("mine.rs"), "?");
}

/// Windows lets a running executable be moved, and finds it without its ending.
#[test]
fn a_change_in_the_first_run_counts_and_comes_before_a_crash() {
    let main = r#"fn main() {
        std::fs::rename(std::env::current_exe().unwrap(), "moved").unwrap();
        panic!()
    }"#;
    for solution in ["mine", "./mine --fast"] {
        let checkout = Checkout::judging(solution).and("mine.rs", main);
        let mut rustc = Command::new("rustc");
        rustc.arg("mine.rs").current_dir(checkout.path(""));
        assert!(rustc.status().unwrap().success());
        assert_no_verdict(checkout.judge("samples"), &format!("mine{EXE_SUFFIX}"));
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_log_that_the_command_writes_is_no_change_and_hides_none() {
    let checkout = || {
        let checkout = judging("sh logged.sh log mine.sh")
            .and("mine.sh", SCRIPT)
            .and("log", "");
        checkout.and("logged.sh", r#"echo run >> "$1"; exec sh "$2""#)
    };
    let said = with_edit(&checkout(), "true").passes();
    said.saying("Note: log changed from the first run on");
    assert_eq!(said.count("the command's log"), 1);
    assert_no_verdict(with_edit(&checkout(), "echo >> mine.sh"), "mine.sh");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn one_edit_in_the_first_run_does_not_make_a_log_of_a_script() {
    let script = "[ -f first ] || echo >> mine.sh; : > first; echo 1 1 0";
    let checkout = judging("/bin/sh mine.sh").and("mine.sh", script);
    assert_no_verdict(checkout.judge("samples"), "mine.sh");
}
