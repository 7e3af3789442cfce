//! What a solution is given, and the verdict on one that crashes or is nearly right.

use crate::checkout::{sandpile, Checkout, INPUT};
use crate::problem::constraints::N;
use crate::problem::{encodings, input_of, line_of};
use crate::statements::rust;
use crate::systems::is_not_wine;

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

/// The mode's bits are those for critical errors, for crashes and for missing files.
#[test]
#[cfg_attr(not(windows), ignore = "needs Windows")]
fn a_crash_on_windows_waits_for_no_dialog() {
    if is_not_wine("the error mode", "Wine does not pass it on to a child") {
        let declaration = r#"extern "system" { fn GetErrorMode() -> u32; }"#;
        let check = "assert_eq!(unsafe { GetErrorMode() } & 0x8003, 0x8003);";
        rust(&format!("{declaration} {check}")).passes();
    }
}

/// `full` has n - 2 chips on every vertex, so it is its own answer.
#[test]
fn a_contestants_full_size_pile_is_kept_and_compared_to_its_last_value() {
    let main = r#"fn main() { print!("{}", std::fs::read_to_string("output").unwrap()) }"#;
    let checkout = Checkout::judging("mine.rs").and("mine.rs", main);
    let printing = |values: &[u32]| {
        checkout.file("output", line_of(values));
        checkout.judge("--exact full-500000")
    };
    let stable = vec![N - 2; N as usize];
    printing(&stable).passes().saying("ladder: 1 ok,");
    assert!(checkout.read("target/tmp/cases/full-500000.in") == input_of(&stable));
    assert!(checkout.read("target/tmp/cases/full-500000.out") == line_of(&stable));

    for (ending, verdict) in [
        (&[0][..], r#"500000 is "0", expected "499998""#),
        (&[], r#"500000 is nothing, expected "499998""#),
        (&[N - 2, N - 2], r#"500001 is "499998", expected nothing"#),
    ] {
        let said = printing(&[&stable[1..], ending].concat()).fails();
        said.saying(&format!("wrong answer: value {verdict}\n"));
    }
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

#[test]
fn numpy_is_told_to_use_one_thread_whatever_the_shell_exports() {
    let main = r#"fn main() {
        let threads = |name| std::env::var(name).unwrap();
        print!("{} {} 0", threads("OPENBLAS_NUM_THREADS"), threads("OMP_NUM_THREADS"));
    }"#;
    let checkout = Checkout::judging("mine.rs").and("mine.rs", main);
    checkout.passes();
    let checkout = checkout.set("OPENBLAS_NUM_THREADS", "8");
    checkout.set("OMP_NUM_THREADS", "8").passes();
}

/// The first run sleeps, so that the stage is a long one.
#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_solution_has_the_folder_to_itself_and_a_long_stage_says_little() {
    let ours = sandpile("< tmp.txt");
    let script = format!("[ -f tmp.txt ] || sleep 2; cat > tmp.txt; exec {ours}");
    let said = Checkout::judging_script(&script).judge("small-piles");
    assert_eq!(said.passes().count(" of 610 so far"), 3);
}
