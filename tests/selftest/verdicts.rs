//! The contest's verdicts, on programs that earn them.

use crate::checkout::{comes_true, sandpile, say_not_run, Checkout, INPUT, RIGHT};
use crate::problem::{encodings, input_of};
use std::path::Path;
use std::process::Command;

/// Tests for the systems on which the runner measures, and has a hold on a program's children.
macro_rules! where_measured {
    ($($test:item)*) => {$(
        #[cfg_attr(
            not(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64")),
            ignore = "needs 64-bit Linux or macOS"
        )]
        $test
    )*};
}

/// A program that does this, and then prints the right answer.
fn rust(statements: &str) -> Checkout {
    let main = format!("fn main() {{ {statements} print!({RIGHT:?}); }}");
    Checkout::judging("mine.rs").and("mine.rs", format!("use std::hint::black_box; {main}"))
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_crash_fails_even_after_the_right_answer_and_any_failure_shows_stderr() {
    let then = |ending: &str| Checkout::judging_script(&format!("echo 1 1 0; {ending}"));
    then("echo chatter >&2").passes().not_saying("chatter");
    let said = then("echo why >&2; exit 3").fails();
    said.saying("runtime error: exit status: 3");
    said.saying("stderr    why\n");
    let said = then("echo 7; echo why >&2").fails();
    said.saying("wrong answer").saying("stderr    why\n");
    let said = then("kill -SEGV $$").fails();
    said.saying("runtime error: signal: 11");
}

#[test]
fn a_sleeper_is_stopped_by_the_clock_and_ends_the_stage() {
    let checkout = rust("std::thread::sleep(black_box(std::time::Duration::MAX));");
    checkout.file("samples/y.in", INPUT);
    checkout.file("samples/z.in", INPUT);
    let said = checkout.set("TIME_LIMIT", "0.25").judge("").fails();
    said.saying("x.in ... FAILED: time limit: stopped after ");
    said.saying("by the clock, and 1 s is allowed");
    said.saying("TIME_LIMIT=3 allows more");
    said.saying("went over a limit\nsamples: 0 ok, 1 FAILED, 2 not run;");
    said.saying("small-piles: not run\nladder: not run\n");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn cpu_time_is_limited_and_time_limit_moves_the_limit() {
    let script = "i=0; while [ $i -lt 100000 ]; do i=$((i + 1)); done; echo 1 1 0";
    let checkout = Checkout::judging_script(script);
    checkout.passes();
    let said = checkout.set("TIME_LIMIT", "0.002").fails();
    said.saying("FAILED: time limit: ");
}

#[test]
fn the_stack_holds_100_mb_or_the_judge_says_that_it_cannot() {
    let dive = "fn dive(depth: u32) {
        let frame = [1u8; 1024];
        if depth > 0 { dive(depth - 1) }
        black_box(&frame);
    }
    dive(100 << 10);";
    let said = rust(dive).judge("samples");
    let is_excuse = |line: &str| line.starts_with("Note: ") && line.contains("stack");
    if !said.text.lines().any(is_excuse) {
        said.passes();
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs yes")]
fn a_flood_is_stopped() {
    let said = Checkout::judging("yes").fails();
    said.saying("FAILED: output limit: wrote more than 256 MB");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_contestant_gets_a_sample_retyped_and_our_own_binary_gets_it_as_saved() {
    let checkout = Checkout::judging_script("cat > given; echo 1 1 0");
    let [utf16, ..] = encodings("3\r\n0\u{a0}0 +2");
    for saved in [&b"3 0 0 2"[..], b"3\r\n0 0 2\r\n", &utf16] {
        checkout.file("samples/x.in", saved);
        checkout.passes();
        assert_eq!(checkout.read("given"), INPUT);
    }
    let ours = Checkout::with(&[("x.in", "3 0 0 +2")]).set("CARGO_BIN_EXE_sandpile", "cat");
    ours.fails().saying("output    3 0 0 +2");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn python_is_never_told_to_leave_its_output_unbuffered() {
    let checkout = Checkout::judging_script("echo 1 1 0 $PYTHONUNBUFFERED");
    checkout.set("PYTHONUNBUFFERED", "1").passes();
}

/// The first run sleeps, so that the stage is a long one.
#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_solution_has_the_folder_to_itself_and_a_long_stage_says_little() {
    let ours = sandpile("< tmp.txt");
    let script = format!("[ -f tmp.txt ] || sleep 2; cat > tmp.txt; exec {ours}");
    let said = Checkout::judging_script(&script).judge("small-piles");
    assert_eq!(said.passes().count(" of 593 so far"), 2);
}

/// Linux shows the judge what is running under it, unless it is WSL 1. macOS does not.
fn can_watch(check: &str) -> bool {
    let is_shown = Path::new("/proc/thread-self/children").exists();
    if !is_shown {
        say_not_run(check, "/proc lists no children here");
    }
    is_shown
}

/// Starts two sleepers, one of which leaves the process group, and writes down who they are.
fn spawning_and_then(ending: &str) -> Checkout {
    let leave = if can_watch("a child that leaves its group") {
        "setsid"
    } else {
        ""
    };
    Checkout::judging_script(&format!(
        "sleep 600 & echo $! > ids
        {leave} sh -c 'echo $$ >> ids; mv ids children; exec sleep 600' &
        until [ -f children ]; do sleep 0.01; done
        {ending}"
    ))
}

fn has_children_left(checkout: &Checkout) -> bool {
    checkout.read("children").lines().any(|id| {
        let probe = Command::new("sh").args(["-c", "kill -0 $0", id]).output();
        probe.unwrap().status.success()
    })
}

where_measured! {
    /// A child of the shell spins until the system stops it, after a second of CPU time.
    #[test]
    fn the_cpu_time_of_children_counts() {
        let checkout = Checkout::judging_script("(ulimit -t 1; while :; do :; done); echo 1 1 0");
        assert!(checkout.passes().figure_after("slowest ") > 500.0);
        // On a busy machine, the clock may run out first.
        let said = checkout.set("TIME_LIMIT", "0.1").fails();
        let is_over = said.figure_after("slowest ") > 100.0;
        said.saying(if is_over { "of CPU time, and 0.1 s is allowed" } else { "time limit" });
    }

    #[test]
    fn memory_is_limited_to_256_mb() {
        let using = |mb: u32| rust(&format!("black_box(vec![1u8; {mb} << 20]);"));
        using(240).passes().saying(" ms, peak 24");
        using(260).fails().saying("FAILED: memory limit: reached 2");
    }

    /// The judge holds 30 MB for this sample, which the solution does not even read.
    #[test]
    fn the_memory_shown_is_not_the_judges() {
        let checkout = Checkout::with(&[("x.in", &input_of(&vec![1_000_000; 1_500_000]))]);
        let said = checkout.set("SOLUTION", "true").fails();
        let peak = said.figure_after("peak ");
        assert!(0.0 < peak && peak < 15.0, "{peak} MB");
    }

    #[test]
    fn no_child_outlives_its_run() {
        for (ending, outcome) in [("echo 1 1 0", "ok"), ("yes & wait", "FAILED: output limit")] {
            let checkout = spawning_and_then(ending);
            checkout.judge("samples").saying(&format!("x.in ... {outcome}"));
            // A killed orphan is still found, until the system reaps it.
            assert!(comes_true(|| !has_children_left(&checkout)), "after {ending}");
        }
    }

    #[test]
    fn no_child_outlives_the_judge() {
        let checkout = spawning_and_then("wait").set("TIME_LIMIT", "1000");
        let mut judge = checkout.start("samples");
        assert!(comes_true(|| checkout.path("children").exists()));
        assert!(has_children_left(&checkout));
        judge.kill().and_then(|()| judge.wait()).unwrap();
        assert!(comes_true(|| !has_children_left(&checkout)));
    }
}
