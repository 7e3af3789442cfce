//! Who runs a script: its `#!` line, or `python3`.

use crate::checkout::Checkout;

/// A runnable script with the right answer, and a stand-in for Python, whose answer is `python`.
/// `.ci/languages` tries the real one.
fn script(name: &str, first_line: &str) -> Checkout {
    let checkout = Checkout::judging(name).set("PATH", ".:/bin");
    let checkout = checkout.and_runnable("python3", "#!/bin/sh\necho python\n");
    checkout.and_runnable(name, format!("{first_line}\necho 1 1 0\n"))
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn python_runs_a_script_whose_shebang_is_missing_or_spoilt_by_crlf() {
    for line in ["", "#!/usr/bin/env python3\r", "#!/usr/bin/python3 -u\r"] {
        let said = script("mine.py", line).fails();
        said.saying("Judging ROOT/mine.py, run by python3\n");
        said.saying("output    python\n");
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_shebang_that_works_decides() {
    for line in ["#!/bin/sh", "#!/usr/bin/env sh"] {
        let said = script("mine.py", line).passes();
        said.saying("Judging the executable ROOT/mine.py\n");
    }
    // Not every env has -S, so this one need not pass.
    let said = script("mine.py", "#!/usr/bin/env -S sh\r").judge("samples");
    said.saying("Judging the executable ROOT/mine.py\n");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_missing_interpreter_is_blamed_on_the_shebang() {
    for (name, line) in [
        ("mine.py", "#!/no/such/python"),
        ("mine.py", "#!/usr/bin/env no-such-python"),
        ("mine.sh", "#!/bin/sh\r"),
        ("mine", "#!/usr/bin/env sh\r"),
    ] {
        let said = script(name, line).fails();
        said.saying(&format!("its #! line, {}\n", line.escape_debug()));
        said.not_saying("runtime error").not_saying("chmod");
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_missing_command_is_the_scripts_own_fault() {
    let said = script("mine", "#!/usr/bin/env sh\nno-such-command || exit").fails();
    said.saying("runtime error: exit status: 127")
        .not_saying("#!");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn python_is_found_under_its_other_name_and_behind_a_stand_in() {
    let checkout = Checkout::judging("mine.py")
        .and("mine.py", "")
        .set("PATH", ".");
    checkout.fails().saying("cannot find python3 or python");
    let checkout = checkout.and_runnable("python", "#!/bin/sh\necho ./real\n");
    let checkout = checkout.and_runnable("real", "#!/bin/sh\necho 1 1 0\n");
    checkout.passes().saying("mine.py, run by ./real\n");
}
