//! A compiler that cannot use our standard of C++ is given the newest that it can.

use crate::checkout::{Checkout, COMPILE_ERROR};
use crate::statements::with_a_compiler;
use crate::systems::has_gpp;

const RIGHT_SOURCE: &str = "#include <bits/stdc++.h>\nint main() { std::puts(\"1 1 0\"); }\n";

/// Notes each call as its standard and its file, such as `14:probe`, and builds a copy of itself.
/// It fails the calls that the file `fails` holds, and passes the limit on output in `floods`.
const COMPILER: &str = r#"
    let words: Vec<String> = env::args().collect();
    if let Some(o) = words.iter().position(|word| word == "-o") {
        let standard = words.iter().rev().find_map(|word| word.strip_prefix("-std=gnu++"));
        let file = if words.contains(&"a.cpp".into()) { "source" } else { "probe" };
        let call = format!("{}:{file}", standard.unwrap());
        let read = |name| fs::read_to_string(name).unwrap_or_default();
        fs::write("calls", format!("{} {call}", read("calls")).trim()).unwrap();
        eprintln!("this is {call}");
        while read("floods") == call { eprint!("{}", "x".repeat(1 << 20)) }
        if read("fails").contains(&call) { std::process::exit(1) }
        fs::copy(env::current_exe().unwrap(), &words[o + 1]).unwrap();
        return;
    }"#;

fn failing(calls: &str) -> Checkout {
    with_a_compiler(COMPILER).and("fails", calls)
}

/// As MinGW's g++ 8.1, whose header fails from C++17 on.
fn with_a_broken_header(source: &str) -> Checkout {
    let header = "#if __cplusplus > 201402\n#error in fs_path.h\n#endif\n#include <cstdio>\n";
    let checkout = Checkout::judging_cpp("a.cpp", source).and("old/bits/stdc++.h", header);
    checkout.set("CXX", "g++ -Iold")
}

#[test]
fn a_right_source_passes_with_the_first_standard_that_will_do_and_no_error_is_kept() {
    for (standard, failures) in [
        ("17", "2a:source 2a:probe"),
        ("14", "2a:source 2a:probe 17:probe"),
    ] {
        let checkout = failing(failures);
        let said = checkout.passes();
        said.saying(&format!("built by ./cc -O2 -std=gnu++{standard} -D"));
        said.saying(&format!("\n    this is {standard}:source\nLimits"));
        let calls = format!("{failures} {standard}:probe {standard}:source");
        assert_eq!(checkout.read("calls"), calls);
        assert!(!checkout.path(COMPILE_ERROR).exists());
    }
}

#[test]
fn a_source_that_builds_is_built_once_whatever_the_header_would_do() {
    let checkout = failing("2a:probe");
    checkout.passes().saying("-std=gnu++2a");
    assert_eq!(checkout.read("calls"), "2a:source");
}

#[test]
fn the_first_error_stands_if_our_standard_will_do_or_if_none_will() {
    for (failures, probes) in [
        ("2a:source", "2a:probe"),
        (
            "2a:source 2a:probe 17:probe 14:probe",
            "2a:probe 17:probe 14:probe",
        ),
    ] {
        let checkout = failing(failures);
        checkout.fails().saying("built by ./cc -O2 -std=gnu++2a -D");
        assert_eq!(checkout.read(COMPILE_ERROR), "this is 2a:source\n");
        let calls = format!("2a:source {probes} 2a:source");
        assert_eq!(checkout.read("calls"), calls);
    }
}

#[test]
fn a_users_standard_is_never_replaced() {
    let checkout = failing("2a:source 2a:probe").set("CXXFLAGS", "-std=gnu++2a");
    checkout.fails().saying("compile error");
    assert_eq!(checkout.read("calls"), "2a:source 2a:source");
}

#[test]
fn a_call_that_had_to_be_stopped_is_followed_by_no_probe() {
    for (flood, calls) in [
        ("2a:source", "2a:source"),
        ("2a:probe", "2a:source 2a:probe 2a:source"),
    ] {
        let checkout = failing("2a:source").and("floods", flood);
        checkout.fails().saying("\n    this is 2a:source\n");
        assert_eq!(checkout.read("calls"), calls);
    }
}

#[test]
fn a_real_compiler_falls_back_under_werror_and_a_flag_for_the_linker() {
    if has_gpp("a header that needs C++14") {
        let checkout = with_a_broken_header(RIGHT_SOURCE).set("CXXFLAGS", "-Werror -lm");
        checkout.passes().saying("-std=gnu++14");
    }
}

#[test]
fn a_typo_is_shown_as_itself_and_not_as_the_headers_errors() {
    if has_gpp("a typo under a header that needs C++14") {
        let checkout = with_a_broken_header(&RIGHT_SOURCE.replace("puts", "ptus"));
        let said = checkout.fails();
        said.saying("-std=gnu++14").saying("ptus");
        said.not_saying("fs_path.h").not_saying("gnu++2a");
        let kept = checkout.read(COMPILE_ERROR);
        assert!(kept.contains("ptus") && !kept.contains("fs_path"), "{kept}");
    }
}
