//! A failed build shows its cause, in whatever words. `.ci/languages` tries real C++ compilers.

use crate::checkout::{Checkout, COMPILE_ERROR};
use crate::statements::{rust, with_a_compiler};
use std::fs;

/// A compiler that warns at length unless it is given `-w`, and then runs `ending`.
fn compiler(ending: &str) -> Checkout {
    let script = format!(
        r#"echo >> builds
        case " $* " in *" -w "*) quiet=yes ;; *) cat warnings >&2 ;; esac
        {ending}"#
    );
    let checkout = Checkout::judging_cpp("a.cpp", "");
    let checkout = checkout.and("warnings", "a.cpp:1:1: unused\n".repeat(50));
    checkout.and("cc", script).set("CXX", "sh cc")
}

fn failing_with(errors: &str) -> Checkout {
    compiler("cat errors >&2; exit 1").and("errors", errors)
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn the_errors_of_any_compiler_or_linker_are_shown_as_they_were_said() {
    let collect = "collect2: error: ld returned 1 exit status";
    let templates = "stl_algo.h:1:1: note: in instantiation of\n".repeat(38);
    for errors in [
        format!("a.cpp:(.text+0xb): relocation truncated to fit\n{collect}"),
        format!("ld: cannot find -lnowhere\n{collect}"),
        format!("ops.h:45:23: error: invalid operands\n{templates}a.cpp:9:2: note: requested here"),
        "a.cpp:5:33: 错误：‘cuont’\n    5 | return cuont;".into(),
        "a.cpp:5:33: エラー: ‘cuont’".into(),
        "a.cpp:5:33: ошибка: «cuont»".into(),
    ] {
        let shown = errors.replace('\n', "\n    ");
        let said = failing_with(&errors).fails();
        said.saying(&format!(
            "1):\n    {shown}\nAll of it is in {COMPILE_ERROR}\n"
        ));
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_long_error_is_cut_on_the_screen_and_whole_in_its_file() {
    let errors: String = (1..=700).map(|line| format!("\x1b{line}\n")).collect();
    let checkout = failing_with(&errors);
    let said = checkout.fails();
    said.saying("\n    \\u{1b}40\n    ... and 660 more lines\n");
    assert_eq!(
        checkout.read(COMPILE_ERROR),
        checkout.read("warnings") + &errors
    );
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn an_error_that_is_silenced_with_the_warnings_is_still_in_the_file() {
    let checkout = compiler(r#"[ "$quiet" ] || echo narrowing >&2; echo misspelt >&2; exit 1"#);
    let said = checkout.fails();
    said.saying(&format!(
        "1):\n    misspelt\nAll of it is in {COMPILE_ERROR}\n"
    ));
    assert!(checkout
        .read(COMPILE_ERROR)
        .ends_with("\nnarrowing\nmisspelt\n"));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn an_error_that_cannot_be_kept_is_still_shown() {
    let checkout = failing_with("the cause").and(&format!("{COMPILE_ERROR}/in-the-way"), "");
    let said = checkout.fails();
    said.saying(&format!(
        "the cause\nIt cannot be kept in {COMPILE_ERROR}: "
    ));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn warnings_are_shown_and_kept_if_they_were_the_errors() {
    let checkout = compiler(r#"[ "$quiet" ] && echo linked"#);
    let said = checkout.fails();
    said.saying("(exit status: 1):\n    a.cpp:1:1: unused\n");
    assert_eq!(checkout.read(COMPILE_ERROR), checkout.read("warnings"));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_build_that_succeeds_is_not_repeated() {
    let checkout = compiler("true");
    checkout.judge("samples").saying("a.cpp:1:1: unused\n");
    assert_eq!(checkout.read("builds"), "\n");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn warnings_are_kept_in_a_file_only_if_they_are_cut() {
    let file = "target/tmp/compile-warnings.txt";
    for (warnings, is_cut) in [
        ("unused\n".repeat(10), false),
        ("unused\n".repeat(11), true),
        ("x".repeat(301), true),
    ] {
        let checkout = compiler("true").and("warnings", &warnings);
        let said = checkout.judge("samples");
        let mentions = said.count(&format!("\nAll of it is in {file}\n"));
        assert_eq!(mentions, usize::from(is_cut), "{}", said.text);
        let kept = fs::read_to_string(checkout.path(file)).ok();
        assert_eq!(kept, is_cut.then_some(warnings));
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn warnings_on_stdout_are_shown_and_kept_too() {
    let checkout = compiler("cat more").and("warnings", "first\n");
    let checkout = checkout.and("more", "second\n".repeat(10));
    let said = checkout.judge("samples");
    said.saying("\n    first\n    second\n");
    let kept = checkout.read("target/tmp/compile-warnings.txt");
    assert_eq!(kept, checkout.read("warnings") + &checkout.read("more"));
}

#[test]
fn a_compile_error_and_a_missing_compiler_end_with_advice_for_that_language_alone() {
    let for_cpp = "For another compiler, set CXX. \
        For another standard, set CXXFLAGS, as in `CXXFLAGS=-std=gnu++14`.";
    let for_rust = "For another compiler or edition, build it yourself and give the executable.";
    let typo = with_a_compiler(r#"eprint!("a typo"); std::process::exit(1);"#);
    let no_gpp = Checkout::judging_cpp("a.cpp", "").set("CXX", "no-such-g++");
    for (checkout, news, advice) in [
        (typo, "compile error", for_cpp),
        (no_gpp, "could not be started", for_cpp),
        (rust("?"), "compile error", for_rust),
        (rust("").set("PATH", "."), "could not be started", for_rust),
    ] {
        let said = checkout.fails();
        said.saying(news)
            .saying(&format!("\n{advice}\nsmall-piles: filtered out\n"));
    }
}

#[test]
fn a_use_after_a_move_shows_both_places_and_no_warning() {
    let (warnings, gap) = ("let x = (1);\n".repeat(20), "\n".repeat(9));
    let (moved, used) = ("let owner = chips;", "drop((chips, owner));");
    let main = format!("fn main() {{ {warnings} let chips = vec![1];{gap}{moved}{gap}{used} }}");
    let said = Checkout::judging("a.rs").and("a.rs", main).fails();
    said.saying(moved).saying(used).not_saying("let x");
}
