//! The limit on memory, the stack that may take all of it, and the peak that is shown.

use crate::checkout::{sandpile, say_not_run, Checkout};
use crate::problem::input_of;
use crate::statements::{hold, itself_and_in_a_child, rust, sleep};
use crate::systems::{can_watch, has_gpp, keeps_a_peak, knows_the_peak, where_measured};
use crate::systems::{STACK_FLAG, STATIC_FLAG};

/// Each level takes a kilobyte of stack.
const DIVE: &str = "fn dive(depth: u32) {
    let frame = [1u8; 1024];
    if depth > 0 { dive(depth - 1) }
    black_box(&frame);
}";

const DIVE_100_MB_IN_CPP: &str = r#"#include <cstdio>
int dive(int depth) {
    volatile char frame[1024];
    frame[depth % 1024] = 0;
    return (depth ? dive(depth - 1) : 0) + frame[depth % 1024];
}
int main() { std::printf("1 1 %d\n", dive(100 << 10)); }
"#;

/// What the system would let the judge give, up to the contest's 256 MB.
fn stack_kb_allowed() -> u64 {
    match Checkout::with(&[]).shell("ulimit -Hs").trim() {
        "unlimited" => 256 << 10,
        kb => kb.parse::<u64>().unwrap().min(256 << 10),
    }
}

/// Only Linux may deny it to a program that the judge builds.
fn can_have_a_stack_of(mb: u64, check: &str) -> bool {
    let can = !cfg!(target_os = "linux") || stack_kb_allowed() >= mb << 10;
    if !can {
        say_not_run(check, "this system allows less stack");
    }
    can
}

where_measured! {
    #[test]
    fn a_hog_is_stopped_before_it_ends_in_a_child_too() {
        if can_watch("stopping a hog early") {
            for statements in itself_and_in_a_child(&(hold(260) + &sleep(60_000))) {
                let said = rust(&statements).fails();
                said.saying("FAILED: memory limit: reached 2").saying("output    (nothing)");
            }
        }
    }

    #[test]
    fn memory_counts_only_once_it_is_touched() {
        let ask = "let _untouched = black_box(Vec::<u8>::with_capacity(600 << 20));";
        rust(&format!("{ask} {} {}", hold(200), sleep(500))).passes();
    }

    #[test]
    fn memory_is_limited_to_256_mb_however_briefly_it_is_held() {
        let said = rust(&hold(240)).passes();
        if knows_the_peak("a brief peak") {
            said.saying(" ms, peak 24");
            rust(&hold(260)).fails().saying("FAILED: memory limit: reached 2");
        }
    }

    #[test]
    fn a_large_array_is_named_as_a_cause_of_the_memory_limit() {
        if knows_the_peak("a large array") {
            let table = "static mut TABLE: [u8; 300 << 20] = [0; 300 << 20];";
            let fill = "unsafe { black_box(&mut TABLE).fill(1) };";
            let said = rust(&format!("{table} {fill}")).fails();
            said.saying("FAILED: memory limit").saying("note      it may be a large array");
        }
    }

    /// It holds a little more than its stack, so that it is well over the limit when that ends.
    #[test]
    fn endless_recursion_is_named_as_a_cause_of_the_memory_limit() {
        let check = "endless recursion";
        if knows_the_peak(check) && can_have_a_stack_of(256, check) {
            let said = rust(&format!("{} {DIVE} dive(u32::MAX);", hold(9))).fails();
            said.saying("FAILED: memory limit: reached 2");
            let note = "it may be a large array, or endless recursion, as the stack counts";
            said.saying(&format!("note      {note}\n"));
        }
    }

    /// The judge holds 30 MB for this sample, which the solution does not even read.
    #[test]
    fn a_quick_run_shows_a_peak_and_it_is_not_the_judges() {
        if keeps_a_peak("a quick run's peak") {
            let checkout = Checkout::with(&[("x.in", &input_of(&vec![1_000_000; 1_500_000]))]);
            let said = checkout.set("SOLUTION", &sandpile("--version")).fails();
            said.not_saying("the peak may be too low");
            let peak = said.figure_after("peak ");
            assert!(0.0 < peak && peak < 15.0, "{peak} MB");
        }
    }

    #[test]
    fn the_stack_holds_100_mb_in_rust() {
        if can_have_a_stack_of(128, "a deep stack in Rust") {
            let said = rust(&format!("{DIVE} dive(100 << 10);")).passes();
            let flag = match STACK_FLAG.trim() {
                "" => String::new(),
                _ if cfg!(target_env = "msvc") => " -C link-arg=/STACK:268435456".into(),
                flag => format!(" -C link-arg={flag}"),
            };
            said.saying(&format!("--cfg ONLINE_JUDGE{flag}\n"));
        }
    }

    #[test]
    fn the_stack_holds_100_mb_in_cpp() {
        let check = "a deep stack in C++";
        if has_gpp(check) && can_have_a_stack_of(128, check) {
            let said = Checkout::judging_cpp("mine.cpp", DIVE_100_MB_IN_CPP).passes();
            said.saying("built by g++ -O2 -std=gnu++");
            said.saying(&format!(" -DONLINE_JUDGE{STACK_FLAG}{STATIC_FLAG}\n"));
        }
    }

    #[test]
    fn a_smaller_stack_is_told_of_unless_the_linker_was_asked_for_a_judges() {
        let notes = |checkout: Checkout| match cfg!(windows) {
            true => checkout.passes().count("Note: the stack is the one that this program was"),
            false => checkout.under("-s 4096").passes().count("a stack of only 4 MB"),
        };
        assert_eq!(notes(Checkout::judging(&sandpile(""))), 1);
        assert_eq!(notes(rust("")), usize::from(STACK_FLAG.is_empty()));
    }

    #[test]
    fn the_stack_is_raised_as_far_as_the_system_allows() {
        if cfg!(windows) {
            return say_not_run("raising the stack", "on Windows only the linker sets it");
        }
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
}
