//! The contest's verdicts, on programs that earn them.

use crate::checkout::{Checkout, INPUT, RIGHT};
use crate::judge::common::encodings;
use crate::judge::common::process::{self, system, Excess, Resources, MB, PATIENT};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

fn shell(script: &str) -> Checkout {
    let checkout = Checkout::judging("sh mine.sh");
    checkout.file("mine.sh", script);
    checkout
}

/// A program that does this, and then prints the right answer.
fn rust(items: &str, statements: &str) -> Checkout {
    let checkout = Checkout::judging("mine.rs");
    let main = format!("fn main() {{ {statements} print!({RIGHT:?}); }}");
    checkout.file(
        "mine.rs",
        format!("use std::hint::black_box; {items} {main}"),
    );
    checkout
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_crash_fails_even_after_the_right_answer() {
    let then = |ending: &str| shell(&format!("echo 1 1 0; {ending}")).judge_samples();
    then("echo chatter >&2").passes().not_saying("chatter");
    then("echo why >&2; exit 3")
        .fails()
        .saying("runtime error: exit status: 3")
        .saying("stderr    why\n");
    then("kill -SEGV $$")
        .fails()
        .saying("runtime error: signal: 11");
}

#[test]
fn a_sleeper_is_stopped_by_the_clock_and_ends_the_stage() {
    let checkout = rust(
        "",
        "std::thread::sleep(black_box(std::time::Duration::MAX));",
    );
    checkout.file("samples/y.in", INPUT);
    let said = checkout.set("TIME_LIMIT", "0.25").judge("").fails();
    let said = said.saying("x.in ... FAILED: time limit: still running after 1 s by the clock");
    said.saying("y.in ... not run")
        .saying("small-piles: not run\nladder: not run\n");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn cpu_time_is_limited_and_time_limit_moves_the_limit() {
    let script = "i=0; while [ $i -lt 100000 ]; do i=$((i + 1)); done; echo 1 1 0";
    shell(script).judge_samples().passes();
    shell(script)
        .set("TIME_LIMIT", "0.002")
        .judge_samples()
        .fails()
        .saying("FAILED: time limit: ");
}

/// The loop is in a child of the shell.
#[test]
#[cfg_attr(
    not(any(target_os = "linux", target_os = "macos")),
    ignore = "needs CPU time to be measured"
)]
fn the_cpu_time_of_children_counts() {
    let limits = Resources {
        cpu: Duration::from_millis(50),
        ..PATIENT
    };
    let mut command = Command::new("sh");
    command.args([
        "-c",
        "(i=0; while [ $i -lt 1000000 ]; do i=$((i + 1)); done); true",
    ]);
    let run = process::run(&command, None, &limits).unwrap();
    assert_eq!(run.used.excess_over(&limits), Some(Excess::Cpu), "{run:?}");
}

#[test]
#[cfg_attr(
    not(any(target_os = "linux", target_os = "macos")),
    ignore = "needs memory to be measured"
)]
fn memory_is_limited_to_256_mb() {
    let using = |mb: u32| rust("", &format!("black_box(vec![1u8; {mb} << 20]);")).judge_samples();
    using(240).passes().saying(" ms, peak 24");
    using(260).fails().saying("FAILED: memory limit: reached 2");
}

#[test]
#[cfg_attr(
    not(any(target_os = "linux", target_os = "macos")),
    ignore = "needs memory to be measured"
)]
fn the_memory_shown_is_not_the_judges() {
    let ballast = std::hint::black_box(vec![1u8; 100 << 20]);
    let run = process::run(&Command::new("true"), None, &PATIENT).unwrap();
    assert!((1..20 * MB).contains(&run.used.memory_bytes), "{run:?}");
    drop(ballast);
}

#[test]
fn the_stack_holds_100_mb_or_the_judge_says_that_it_cannot() {
    let dive = "fn dive(depth: u32) {
        let frame = [1u8; 1024];
        if depth > 0 { dive(depth - 1) }
        black_box(&frame);
    }";
    let said = rust(dive, "dive(100 << 10);").judge_samples();
    match system::shortcomings()
        .iter()
        .find(|note| note.contains("stack"))
    {
        Some(note) => said.saying(note),
        None => said.passes(),
    };
}

#[test]
#[cfg_attr(not(unix), ignore = "needs yes")]
fn a_flood_is_stopped() {
    let said = Checkout::judging("yes").judge_samples();
    said.fails()
        .saying("FAILED: output limit: wrote more than 256 MB");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_contestant_gets_a_sample_as_a_contest_would_give_it() {
    let checkout = shell("read n; read chips; [ \"$n $chips\" = '3 0 0 2' ] && echo 1 1 0");
    checkout.file("samples/x.in", &encodings("3\r\n0\u{a0}0 +2")[0]);
    checkout.judge_samples().passes();
}

/// Starts two sleepers, one of which leaves the process group, and writes down who they are.
const SPAWNER: &str =
    "sleep 600 & echo $! > ids; setsid sleep 600 & echo $! >> ids; mv ids children;";

fn has_children_left(checkout: &Checkout) -> bool {
    let ids = fs::read_to_string(checkout.path("children")).unwrap();
    ids.lines()
        .any(|id| fs::metadata(format!("/proc/{id}")).is_ok())
}

#[track_caller]
fn wait_until(is_done: impl Fn() -> bool) {
    let happened = (0..12_000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        is_done()
    });
    assert!(happened, "not after two minutes");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn no_child_outlives_its_run() {
    for (ending, outcome) in [("echo 1 1 0", "ok"), ("yes & wait", "FAILED: output limit")] {
        let checkout = shell(&format!("{SPAWNER} {ending}"));
        // Not under a warden, which would itself clear up what the judge left.
        let output = checkout.command("samples").output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains(&format!("x.in ... {outcome}")));
        assert!(!has_children_left(&checkout), "after {ending}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
fn no_child_outlives_the_judge() {
    let checkout = shell(&format!("{SPAWNER} wait")).set("TIME_LIMIT", "1000");
    let mut judge = checkout
        .command("samples")
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    wait_until(|| checkout.path("children").exists());
    assert!(has_children_left(&checkout));
    judge.kill().and_then(|()| judge.wait()).unwrap();
    wait_until(|| !has_children_left(&checkout));
}
