//! The contest's limits, on programs that pass them, and what the judge measures.

use crate::checkout::{comes_true, say_not_run, Checkout, INPUT, RIGHT};
use crate::problem::input_of;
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
fn a_sleeper_is_stopped_by_the_clock_and_ends_the_stage() {
    let checkout = rust("std::thread::sleep(black_box(std::time::Duration::MAX));");
    checkout.file("samples/y.in", INPUT);
    checkout.file("samples/z.in", INPUT);
    let said = checkout.set("TIME_LIMIT", "0.25").judge("").fails();
    said.saying("x.in ... FAILED: time limit: stopped after ");
    said.saying("by the clock, and 1 s is allowed");
    assert!(said.figure_after("stopped after ") >= 1.0, "{}", said.text);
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
fn a_summary_ends_with_the_slowest_case_if_any_ran() {
    let said = Checkout::with(&[("x.in", "3")]).fails();
    said.not_saying("slowest case");
    let said = Checkout::with(&[]).judge("--exact zeros-6").passes();
    said.saying("; slowest case zeros-6\n");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs yes")]
fn a_flood_is_stopped() {
    for flood in ["yes", "sh -c 'yes >&2'"] {
        let said = Checkout::judging(flood).fails();
        said.saying("FAILED: output limit: wrote more than 256 MB");
    }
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

/// Each level takes a kilobyte of stack.
const DIVE: &str = "fn dive(depth: u32) {
    let frame = [1u8; 1024];
    if depth > 0 { dive(depth - 1) }
    black_box(&frame);
}";

/// What the system would let the judge give, up to the contest's 256 MB.
fn stack_kb_allowed() -> u64 {
    match Checkout::with(&[]).shell("ulimit -Hs").trim() {
        "unlimited" => 256 << 10,
        kb => kb.parse::<u64>().unwrap().min(256 << 10),
    }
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

    /// Only the middle one of three spins, for a second of CPU time.
    #[test]
    fn the_slowest_case_is_the_one_that_took_the_most_cpu_time() {
        let script = r#"read n; [ "$n" = 3 ] || (ulimit -t 1; while :; do :; done); echo 1 1 0"#;
        let checkout = Checkout::judging_script(script).and("samples/y.in", "2 0 0");
        let said = checkout.and("samples/z.in", INPUT).fails();
        said.saying("samples: 2 ok, 1 FAILED;").saying(" MB; slowest case samples/y.in\n");
    }

    /// The clock would let it run four times as long. A busy machine only gives it less CPU time,
    /// unless the judge itself is held up, so there are three tries.
    #[test]
    fn a_spinner_is_stopped_as_soon_as_its_cpu_time_is_spent() {
        if can_watch("stopping a spinner early") {
            let checkout = Checkout::judging_script("while :; do :; done").set("TIME_LIMIT", "0.25");
            assert!((0..3).any(|_| checkout.fails().figure_after("slowest ") < 350.0));
        }
    }

    /// The first of two runs takes 56 ms, most of it in the system. Watching it sees only 50.
    #[test]
    fn a_stage_shows_the_most_that_any_run_used_to_the_millisecond() {
        let checkout = rust(
            r#"extern "C" { fn clock() -> i64; }
            if std::fs::remove_file("first").is_ok() {
                let mut memory = black_box(vec![1u8; 20 << 20]);
                let mut zeros = std::fs::File::open("/dev/zero").unwrap();
                while unsafe { clock() } < 56_000 {
                    std::io::Read::read_exact(&mut zeros, &mut memory[..1 << 16]).unwrap();
                }
            }"#,
        );
        let said = checkout.and("first", "").and("samples/y.in", INPUT).passes();
        assert!(said.figure_after("slowest ") >= 55.0, "{}", said.text);
        assert!(said.figure_after("peak ") >= 20.0, "{}", said.text);
    }

    #[test]
    fn the_stack_is_raised_as_far_as_the_system_allows_and_any_shortfall_is_told() {
        for (limit, kb) in [("-Ss 4096", stack_kb_allowed()), ("-s 4096", 4096)] {
            let checkout = Checkout::judging_script("ulimit -s > stack; echo 1 1 0").under(limit);
            let said = checkout.passes();
            assert_eq!(checkout.read("stack"), format!("{kb}\n"));
            match kb >> 10 {
                256 => said.not_saying("allows a stack"),
                mb => said.saying(&format!("Note: this system allows a stack of only {mb} MB")),
            };
        }
    }

    #[test]
    fn the_stack_holds_100_mb() {
        if stack_kb_allowed() < 128 << 10 {
            return say_not_run("a stack of 100 MB", "this system allows less");
        }
        rust(&format!("{DIVE} dive(100 << 10);")).passes();
    }

    /// It holds a little more than its stack, so that it is well over the limit when that ends.
    #[test]
    fn endless_recursion_is_named_as_a_cause_of_the_memory_limit() {
        if stack_kb_allowed() < 256 << 10 {
            return say_not_run("endless recursion", "this system allows less stack than memory");
        }
        let held = "let _held = black_box(vec![1u8; 9 << 20]);";
        let said = rust(&format!("{held} {DIVE} dive(u32::MAX);")).fails();
        said.saying("FAILED: memory limit: reached 2");
        said.saying("note      it may be a large array, or endless recursion, as the stack counts\n");
    }

    #[test]
    fn a_large_array_is_named_as_a_cause_of_the_memory_limit() {
        if cfg!(target_os = "macos") {
            return say_not_run("a large array", "macOS may compress memory, and not count it");
        }
        let table = "static mut TABLE: [u8; 300 << 20] = [0; 300 << 20];";
        let said = rust(&format!("{table} unsafe {{ black_box(&mut TABLE).fill(1) }};")).fails();
        said.saying("FAILED: memory limit").saying("note      it may be a large array");
    }

    #[test]
    fn a_stop_by_the_clock_gives_the_cpu_time_too() {
        let script = "i=0; while [ $i -lt 10000 ]; do i=$((i + 1)); done; exec sleep 600";
        let said = Checkout::judging_script(script).set("TIME_LIMIT", "0.5").fails();
        said.saying("by the clock, and 2 s is allowed; it used ").saying(" s of CPU time\n");
        let gap_ms = 1000.0 * said.figure_after("it used ") - said.figure_after("slowest ");
        assert!(gap_ms.abs() < 7.0, "{}", said.text);
    }

    #[test]
    fn a_hog_is_stopped_before_it_ends() {
        if can_watch("stopping a hog early") {
            let hog = "let _held = black_box(vec![1u8; 260 << 20]);
                std::thread::sleep(std::time::Duration::from_secs(60));";
            let said = rust(hog).fails();
            said.saying("FAILED: memory limit").saying("output    (nothing)");
        }
    }

    #[test]
    fn memory_is_limited_to_256_mb() {
        let using = |mb: u32| rust(&format!("black_box(vec![1u8; {mb} << 20]);"));
        let said = using(240).passes();
        if cfg!(target_os = "macos") {
            return say_not_run("reaching 256 MB", "macOS may compress memory, and not count it");
        }
        said.saying(" ms, peak 24");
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
