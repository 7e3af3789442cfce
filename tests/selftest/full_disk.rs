//! A disk that is full is no fault of the solution's.

use crate::checkout::{sandpile, say_not_run, Checkout};
use crate::problem::input_of;
use crate::said::Said;
use crate::statements::rust;
use std::io;
use std::process::Command;

/// A shell that may mount a disk, which only it and its children see.
const SHELL: [&str; 4] = ["unshare", "--map-root-user", "--mount", "sh"];
const MOUNT: &str = "mount -t tmpfs -o size=64k,nr_inodes=16 small target/tmp";
const FILL: &str = "{ cat /dev/zero > target/tmp/filler 2> /dev/null || true; }";

fn can_mount(check: &str) -> bool {
    let checkout = Checkout::with(&[]).and("target/tmp/here", "");
    let mut shell = Command::new(SHELL[0]);
    shell.args(&SHELL[1..]).args(["-c", MOUNT]);
    let output = shell.current_dir(checkout.path("")).output();
    let can = output.is_ok_and(|output| output.status.success());
    if !can {
        say_not_run(check, "no small disk can be mounted here");
    }
    can
}

fn on_a_small_disk(checkout: Checkout, script: &str) -> Checkout {
    let checkout = checkout.and("target/tmp/here", "");
    checkout.after(&SHELL, &format!("{MOUNT} && {script}"))
}

#[track_caller]
fn assert_no_verdict(said: Said) {
    const ENOSPC: i32 = 28;
    let reason = io::Error::from_raw_os_error(ENOSPC);
    // Any advice would come between these two lines.
    said.not_saying("... FAILED").saying(&format!(
        "error: using ROOT/target/tmp failed, so there is no verdict: {reason}\n\
         small-piles: filtered out\n"
    ));
}

/// Its sample has 10 KB, and the answer 25 KB.
fn with_a_long_answer(script: &str) -> Checkout {
    let mut chips = vec![0; 5_000];
    chips[0] = 5_000 * 4_998;
    let checkout = Checkout::with(&[("x.in", &input_of(&chips))]).and("mine.sh", script);
    checkout.set("SOLUTION", "sh mine.sh")
}

#[test]
fn a_disk_that_fills_during_a_run_gives_no_verdict() {
    if !can_mount("a disk that fills during a run") {
        return;
    }
    let ours = sandpile("2> /dev/null");
    for script in [
        format!("{FILL}; {ours}; true"),
        format!("{FILL}; {ours}"),
        // As where a write that does not fit is refused whole: 12 KB are left.
        "head -c 40960 /dev/zero > target/tmp/filler".into(),
    ] {
        let checkout = with_a_long_answer(&script);
        assert_no_verdict(on_a_small_disk(checkout, "true").fails());
    }
}

#[test]
fn a_disk_that_is_full_from_the_start_is_not_blamed_on_a_program_or_a_compiler() {
    if !can_mount("a disk that is full from the start") {
        return;
    }
    let no_more_files = "{ touch $(seq -f target/tmp/%g 16) 2> /dev/null || true; }";
    // The judge makes two or three files and folders before the warden makes its own.
    let room_for = |files| format!("{no_more_files} && rm $(seq -f target/tmp/%g {files})");
    for script in [FILL, no_more_files, &room_for(2), &room_for(3)] {
        for solution in ["mine", "mine.cpp", "mine.py"] {
            let checkout = Checkout::judging(solution).and(solution, "?");
            let checkout = checkout.and_runnable("python3", "#!/bin/sh\necho python3");
            let checkout = checkout.set("PATH", ".:/usr/bin:/bin").set("CXX", "false");
            assert_no_verdict(on_a_small_disk(checkout, script).fails());
        }
    }
}

#[test]
fn a_linker_that_runs_out_of_disk_makes_no_compile_error() {
    if !can_mount("a disk that is too small for a build") {
        return;
    }
    let with_room = |size, statements| {
        let resize = format!("mount -o remount,size={size},nr_inodes=1k target/tmp");
        on_a_small_disk(rust(statements), &resize).judge("samples")
    };
    assert_no_verdict(with_room("256k", "").fails());
    match with_room("3m", "") {
        said if said.count("x.in ... ok") == 0 => assert_no_verdict(said.fails()),
        _ => say_not_run("a build that overfills 3 MB", "this Rust's is smaller"),
    }
    with_room("20m", "").passes();
    with_room("20m", "no_such();")
        .fails()
        .saying("compile error");
}

/// There is room for 40 KB once, and not twice.
#[test]
fn a_runs_files_are_gone_before_it_is_reported() {
    if can_mount("a report on a small disk") {
        let checkout = Checkout::judging_script("yes | head -c 40000 >&2");
        let said = on_a_small_disk(checkout, "true").fails();
        said.saying("All of it is in target/tmp/stderr-1.txt\n");
    }
}

#[test]
fn a_small_disk_with_room_for_the_answer_changes_no_verdict() {
    if can_mount("a small disk") {
        let printing = |answer| on_a_small_disk(Checkout::judging_script(answer), "true");
        printing("echo 1 1 0").passes();
        printing("echo 1 1").fails().saying("wrong answer");
    }
}
