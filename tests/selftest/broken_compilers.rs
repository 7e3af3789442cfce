//! A compiler that cannot run is no fault of the source's, nor of this project's.

use crate::checkout::COMPILE_ERROR;
use crate::statements::with_a_compiler;
use std::env::consts::EXE_SUFFIX;
use std::process::Command;
use std::{env, fs, iter};

/// As MSYS2's g++ does, if another compiler's DLLs come first on PATH.
const ONLY_A_VERSION: &str =
    r#"if env::args().nth(1).unwrap() != "--version" { std::process::exit(1) }"#;

#[test]
fn a_compiler_that_fails_and_prints_nothing_gives_no_verdict() {
    let checkout = with_a_compiler(ONLY_A_VERSION);
    let said = checkout.fails();
    said.saying("error: the compiler ./cc failed (exit ");
    said.saying(": 1) and printed nothing, so there is no verdict\n");
    said.saying("On Windows, the usual cure is to put the compiler's own folder first on PATH.\n");
    said.not_saying("compile error").not_saying("a.cpp");
    assert!(!checkout.path(COMPILE_ERROR).exists());
}

#[test]
fn a_silent_failure_gives_no_verdict_even_if_the_probe_has_to_be_stopped() {
    let flood = r#"while env::args().any(|word| word.ends_with("probe.cpp")) {
        eprint!("{}", "x".repeat(1 << 20))
    }"#;
    let checkout = with_a_compiler(&format!("{flood} {ONLY_A_VERSION}"));
    let said = checkout.fails();
    said.saying("and printed nothing, so there is no verdict\n");
    assert!(!checkout.path(COMPILE_ERROR).exists());
}

#[test]
fn a_compiler_that_fails_and_prints_on_either_stream_makes_a_compile_error() {
    let only_with_warnings = r#"if env::args().all(|word| word != "-w") { eprint!("err") }"#;
    for (says, text) in [
        (r#"println!("out");"#, "out\n"),
        (r#"eprint!("err");"#, "err"),
        (r#"print!("out"); eprint!("err");"#, "err\nout"),
        (r#"println!("out"); eprintln!("err");"#, "err\nout\n"),
        (only_with_warnings, "err"),
    ] {
        let checkout = with_a_compiler(&format!("{says} {ONLY_A_VERSION}"));
        let (said, shown) = (checkout.fails(), text.trim().replace('\n', "\n    "));
        said.saying("compile error in ROOT/a.cpp")
            .not_saying("no verdict");
        said.saying(&format!(": 1):\n    {shown}\nAll of it is in"));
        assert_eq!(checkout.read(COMPILE_ERROR), text);
    }
}

#[test]
fn a_test_that_needs_gpp_is_not_run_if_that_builds_nothing() {
    let checkout = with_a_compiler(ONLY_A_VERSION);
    let [cc, gpp] = ["cc", "g++"].map(|name| checkout.path(&format!("{name}{EXE_SUFFIX}")));
    fs::rename(cc, gpp).unwrap();
    let path = env::var_os("PATH").unwrap();
    let folders = iter::once(checkout.path("")).chain(env::split_paths(&path));
    let output = Command::new(env::current_exe().unwrap())
        .arg("a_source_includes_itself")
        .env("PATH", env::join_paths(folders).unwrap())
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains("not run: a source that includes"), "{said}");
}
