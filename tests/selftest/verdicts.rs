//! The contest's verdicts, on programs that earn them.

use crate::checkout::{comes_true, executable, Checkout, INPUT, RIGHT};
use crate::problem::{encodings, input_of};
use std::fs;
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
    let checkout = Checkout::judging("mine.rs");
    let main = format!("fn main() {{ {statements} print!({RIGHT:?}); }}");
    checkout.file("mine.rs", format!("use std::hint::black_box; {main}"));
    checkout
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_crash_fails_even_after_the_right_answer() {
    let then = |ending: &str| Checkout::judging_script(&format!("echo 1 1 0; {ending}"));
    then("echo chatter >&2").passes().not_saying("chatter");
    let said = then("echo why >&2; exit 3").fails();
    said.saying("runtime error: exit status: 3");
    said.saying("stderr    why\n");
    let said = then("kill -SEGV $$").fails();
    said.saying("runtime error: signal: 11");
}

#[test]
fn a_sleeper_is_stopped_by_the_clock_and_ends_the_stage() {
    let checkout = rust("std::thread::sleep(black_box(std::time::Duration::MAX));");
    checkout.file("samples/y.in", INPUT);
    let said = checkout.set("TIME_LIMIT", "0.25").judge("").fails();
    said.saying("x.in ... FAILED: time limit: still running after 1 s by the clock");
    said.saying("y.in ... not run");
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
fn a_contestant_gets_a_sample_as_a_contest_would_give_it() {
    let checkout = Checkout::judging_script("cat > given; echo 1 1 0");
    checkout.file("samples/x.in", &encodings("3\r\n0\u{a0}0 +2")[0]);
    checkout.passes();
    assert_eq!(fs::read_to_string(checkout.path("given")).unwrap(), INPUT);
}

/// `mkdir` fails if another run is under way.
#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_solution_has_the_folder_to_itself() {
    let ours = executable("sandpile").display().to_string();
    let script = format!("mkdir busy && cat > tmp.txt && '{ours}' < tmp.txt && rmdir busy");
    let said = Checkout::judging_script(&script).judge("small-piles");
    said.passes().saying("small-piles: 593 ok");
}

/// Starts two sleepers, one of which leaves the process group, and writes down who they are.
const SPAWNER: &str =
    "sleep 600 & echo $! > ids; setsid sleep 600 & echo $! >> ids; mv ids children;";

fn has_children_left(checkout: &Checkout) -> bool {
    let ids = fs::read_to_string(checkout.path("children")).unwrap();
    ids.lines().any(|id| {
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
    }

    #[test]
    fn memory_is_limited_to_256_mb() {
        let using = |mb: u32| rust(&format!("black_box(vec![1u8; {mb} << 20]);"));
        using(240).passes().saying(" ms, peak 24");
        using(260).fails().saying("FAILED: memory limit: reached 2");
    }

    /// The judge holds over 50 MB for this sample, which the solution does not even read.
    #[test]
    fn the_memory_shown_is_not_the_judges() {
        let checkout = Checkout::with(&[("x.in", &input_of(&vec![u32::MAX; 4_000_000]))]);
        let said = checkout.set("SOLUTION", "echo Recurrent").passes();
        let peak = said.figure_after("peak ");
        assert!(0.0 < peak && peak < 20.0, "{peak} MB");
    }

    #[test]
    fn no_child_outlives_its_run() {
        for (ending, outcome) in [("echo 1 1 0", "ok"), ("yes & wait", "FAILED: output limit")] {
            let checkout = Checkout::judging_script(&format!("{SPAWNER} {ending}"));
            checkout.judge("samples").saying(&format!("x.in ... {outcome}"));
            assert!(!has_children_left(&checkout), "after {ending}");
        }
    }

    #[test]
    fn no_child_outlives_the_judge() {
        let checkout = Checkout::judging_script(&format!("{SPAWNER} wait"));
        let checkout = checkout.set("TIME_LIMIT", "1000");
        let mut judge = checkout.start("samples");
        assert!(comes_true(|| checkout.path("children").exists()));
        assert!(has_children_left(&checkout));
        judge.kill().and_then(|()| judge.wait()).unwrap();
        assert!(comes_true(|| !has_children_left(&checkout)));
    }
}
