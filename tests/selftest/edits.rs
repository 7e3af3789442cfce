//! A solution that changes while it is judged gets no verdict.

use crate::checkout::{comes_true, Checkout, INPUT};
use crate::said::Said;
use std::env::consts::EXE_SUFFIX;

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
        ("sh mine.py lib.js", "lib.js"),
        ("sh mine.py lib.rb", "lib.rb"),
        ("sh mine.py lib.pl", "lib.pl"),
        ("sh mine.py Lib.JAR", "Lib.JAR"),
    ] {
        let checkout = judging(solution).and("mine.py", SCRIPT);
        checkout.shell(&format!(": >> {file}"));
        let said = with_edit(&checkout, &format!("echo '(' >> {file}"));
        assert_no_verdict(said, file);
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_new_size_or_date_is_a_change_only_with_new_bytes() {
    for solution in ["mine", "./mine --fast"] {
        let checkout = || judging(solution).and_runnable("mine", SCRIPT);
        with_edit(&checkout(), "cp mine new; mv new mine").passes();
        for edit in [
            "rm mine",
            "tr 1 2 < mine > new; touch -t 200001010000 new; mv new mine",
            "echo > new; touch -r mine new; mv new mine",
        ] {
            assert_no_verdict(with_edit(&checkout(), edit), "mine");
        }
    }
}

/// So a large one costs no time. Its first run saves it unchanged, which is one reading, no more.
#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_file_is_not_read_again_while_its_size_and_date_stay() {
    let script = SCRIPT.replace("; fi", "; else touch -t 200001010000 mine.sh; fi");
    let checkout = judging("sh mine.sh").and("mine.sh", script);
    let edit = "sed s/exit/true/ mine.sh > new; touch -r mine.sh new; mv new mine.sh";
    with_edit(&checkout, edit).passes();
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
        let checkout = Checkout::judging(solution).and_built("mine.rs", main);
        assert_no_verdict(checkout.judge("samples"), &format!("mine{EXE_SUFFIX}"));
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_log_that_the_command_writes_in_any_runs_is_no_change_and_hides_none() {
    for when in ["true", "[ -f first ]", "[ ! -f first ]"] {
        let logger = format!("#!/bin/sh\n{when} && echo run >> $1; exec sh $2");
        let checkout = || {
            let checkout = judging("./logger log mine.sh").and_runnable("logger", &logger);
            checkout.and("mine.sh", SCRIPT).and("log", "")
        };
        with_edit(&checkout(), "true").passes();
        assert_no_verdict(with_edit(&checkout(), "echo >> mine.sh"), "mine.sh");
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_script_that_is_edited_in_every_run_gets_no_verdict() {
    let checkout = judging("/bin/sh mine.py").and("mine.py", "echo >> mine.py; echo 1 1 0");
    assert_no_verdict(checkout.judge("samples"), "mine.py");
}
