//! A compiler that cannot use our standard of C++ is given the newest that it can, and a failure is
//! reported by the build that shows the source's own error.

use crate::checkout::{Checkout, COMPILE_ERROR};
use crate::statements::with_a_compiler;
use crate::systems::{has_gpp, has_gpp_with};

const HEADER: &str = "#include <bits/stdc++.h>\n";
const MAIN: &str = "int main() { std::puts(\"1 1 0\"); }\n";
const OLD_GPP: &str = "g++ -Iold";

/// Notes each call as its standard and its job, such as `14:probe`. It builds a copy of itself, and
/// its list is a copy of the file `headers`, if there is one. It fails the calls that the file
/// `fails` holds, and passes the limit on output in `floods`.
const COMPILER: &str = r#"
    let words: Vec<String> = env::args().collect();
    if let Some(o) = words.iter().position(|word| word == "-o") {
        let standard = words.iter().rev().find_map(|word| word.strip_prefix("-std=gnu++"));
        let has = |word: &str| words.contains(&word.into());
        let job = if !has("a.cpp") { "probe" } else if has("-M") { "list" } else { "source" };
        let call = format!("{}:{job}", standard.unwrap());
        let read = |name| fs::read_to_string(name).unwrap_or_default();
        fs::write("calls", format!("{} {call}", read("calls")).trim()).unwrap();
        eprintln!("this is {call}");
        if job == "list" { fs::copy("headers", &words[o + 1]); }
        while read("floods") == call { eprint!("{}", "x".repeat(1 << 20)) }
        if read("fails").contains(&call) { std::process::exit(1) }
        if job != "list" { fs::copy(env::current_exe().unwrap(), &words[o + 1]).unwrap(); }
        return;
    }"#;

/// The calls by which both builds fail, and only the older standard takes the header.
const BOTH_BUILDS: &str = "2a:source 2a:probe 17:source";

fn failing(calls: &str) -> Checkout {
    with_a_compiler(COMPILER).and("fails", calls)
}

/// As MinGW's g++ 8.1, whose header fails from C++17 on. It fails only after preprocessing, so
/// `g++ -M` can still list it.
fn with_a_broken_header(source: &str) -> Checkout {
    let header = "#include <cstdio>\nstatic_assert(__cplusplus <= 201402, \"in fs_path.h\");\n";
    let checkout = Checkout::judging_cpp("a.cpp", source).and("old/bits/stdc++.h", header);
    checkout.set("CXX", OLD_GPP)
}

/// A standard's flag alone proves nothing, as the advice under every compile error has one.
fn built_by(compiler: &str, standard: &str) -> String {
    format!("built by {compiler} -O2 -std=gnu++{standard} -D")
}

#[test]
fn a_right_source_passes_with_the_first_standard_that_will_do_and_no_error_is_kept() {
    for (standard, failures) in [
        ("17", "2a:source 2a:probe"),
        ("14", "2a:source 2a:probe 17:probe"),
    ] {
        let checkout = failing(failures);
        let said = checkout.passes();
        said.saying(&built_by("./cc", standard));
        said.saying(&format!("\n    this is {standard}:source\nLimits"));
        let calls = format!("{failures} {standard}:probe {standard}:source");
        assert_eq!(checkout.read("calls"), calls);
        assert!(!checkout.path(COMPILE_ERROR).exists());
    }
}

#[test]
fn a_source_that_builds_is_built_once_whatever_the_header_would_do() {
    let checkout = failing("2a:probe");
    checkout.passes().saying(&built_by("./cc", "2a"));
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
        checkout.fails().saying(&built_by("./cc", "2a"));
        assert_eq!(checkout.read(COMPILE_ERROR), "this is 2a:source\n");
        let calls = format!("2a:source {probes} 2a:source");
        assert_eq!(checkout.read("calls"), calls);
    }
}

#[test]
fn of_two_failed_builds_the_first_is_reported_only_if_its_list_lacks_the_header() {
    let without: &[u8] = b"a.o: a.cpp \xcb\xe3/queue";
    let with: &[u8] = b"a.o: a.cpp \xcb\xe3\\bits\\stdc++.h queue";
    for (list, also_fails, standard) in [
        (Some(without), "", "2a"),
        (Some(without), "2a:list", "17"),
        (Some(with), "", "17"),
        (Some(b"a.o: a.cpp Bits/stdC++.H"), "", "17"),
        (Some(b""), "", "17"),
        (None, "", "17"),
    ] {
        let checkout = failing(&format!("{BOTH_BUILDS} {also_fails}"));
        if let Some(list) = list {
            checkout.file("headers", list);
        }
        let (said, call) = (checkout.fails(), format!("{standard}:source"));
        said.saying(&built_by("./cc", standard));
        said.saying(&format!("1):\n    this is {call}\nAll of it"));
        assert_eq!(checkout.read(COMPILE_ERROR), format!("this is {call}\n"));
        let calls = format!("2a:source 2a:probe 17:probe 17:source 2a:list {call}");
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
fn a_build_that_had_to_be_stopped_is_reported_and_nothing_more_is_asked() {
    for (flood, calls) in [
        ("2a:source", "2a:source"),
        ("17:source", "2a:source 2a:probe 17:probe 17:source"),
    ] {
        let checkout = failing(BOTH_BUILDS).and("floods", flood);
        checkout.fails().saying(&format!("\n    this is {flood}\n"));
        assert_eq!(checkout.read("calls"), calls);
    }
}

#[test]
fn a_probe_that_had_to_be_stopped_ends_only_the_probing() {
    let checkout = failing("2a:source").and("floods", "2a:probe");
    checkout.fails().saying("\n    this is 2a:source\n");
    assert_eq!(checkout.read("calls"), "2a:source 2a:probe 2a:source");
}

#[test]
fn a_real_compiler_falls_back_under_werror_and_a_flag_for_the_linker() {
    if has_gpp("a header that needs C++14") {
        let checkout = with_a_broken_header(&[HEADER, MAIN].concat());
        let checkout = checkout.set("CXXFLAGS", "-Werror -lm");
        checkout.passes().saying(&built_by(OLD_GPP, "14"));
    }
}

#[test]
fn a_typo_is_shown_as_itself_however_the_header_is_included() {
    if has_gpp("a typo under a header that needs C++14") {
        for (line, flags) in [
            (HEADER, ""),
            (HEADER, "-MMD"), // g++ then lists the headers elsewhere.
            ("#include \"mine.h\"", ""),
            ("", "-include bits/stdc++.h"),
        ] {
            let source = format!("{line}\n{}", MAIN.replace("puts", "ptus"));
            let checkout = with_a_broken_header(&source).and("mine.h", HEADER);
            assert_reports(&checkout.set("CXXFLAGS", flags), "14", "ptus", "fs_path");
        }
    }
}

#[test]
fn a_source_without_the_header_is_shown_its_own_error_and_not_the_older_standards() {
    let check = "an error in a source that needs C++17";
    if has_gpp_with("-std=gnu++2a", check) {
        let start = "// Not <bits/stdc++.h>.\n#include <optional>\nstd::optional<int> chips;";
        for (rest, flags, error) in [
            ("int main() { return ptus; }", "", "ptus"),
            ("int nowhere(); int main() { nowhere(); }", "", "nowhere"),
            ("int main() { int idle; }", "-Wall -Werror -lm", "idle"),
        ] {
            let checkout = with_a_broken_header(&format!("{start}\n{rest}\n"));
            assert_reports(&checkout.set("CXXFLAGS", flags), "2a", error, "optional");
        }
    }
}

/// The build with this standard is reported, on the screen and in the file.
#[track_caller]
fn assert_reports(checkout: &Checkout, standard: &str, error: &str, false_error: &str) {
    let said = checkout.fails();
    said.saying(&built_by(OLD_GPP, standard));
    assert_eq!(said.count(" -std=gnu++"), 1, "{}", said.text);
    said.saying(error).not_saying(false_error);
    let kept = checkout.read(COMPILE_ERROR);
    assert!(
        kept.contains(error) && !kept.contains(false_error),
        "{kept}"
    );
}
