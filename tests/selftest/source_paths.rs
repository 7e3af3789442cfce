//! A right source passes wherever it lies, and whatever it is called.

use crate::checkout::{Checkout, RIGHT};
use crate::statements::{rust, with_a_compiler};
use crate::systems::has_gpp;
use std::fs;

/// Read as a response file, `@a.cpp` stands for the words in `a.cpp`.
const WORDS: &str = "--no-such-flag --nor-this";

/// MinGW's linker fails on a path that is not ASCII, and a folder above the project may not be.
#[test]
fn a_compiler_is_given_both_paths_from_the_projects_root() {
    let echo = r#"for word in env::args() { eprint!(" {}", word) }"#;
    let said = with_a_compiler(echo).fails();
    said.saying(" a.cpp -o target/tmp/scratch-");
}

#[test]
fn no_cpp_is_read_as_an_option_or_a_response_file_and_each_finds_the_header_beside_it() {
    if has_gpp("C++ with an odd name") {
        let source = "#include \"answer.h\"\n#include <cstdio>\nint main() { std::puts(ANSWER); }";
        for (folder, name) in [
            ("./", "-a.cpp"),
            ("./", "@a.cpp"),
            ("-mine/", "a.cpp"),
            ("@mine/", "a.cpp"),
            ("-mine/", "@a.cpp"),
        ] {
            let checkout = Checkout::judging_cpp(&format!("{folder}{name}"), source);
            checkout.file("a.cpp", WORDS);
            checkout.file("mine/a.cpp", WORDS);
            checkout.file("answer.h", "#error the root's");
            checkout.file(&format!("{folder}answer.h"), r#"#define ANSWER "1 1 0""#);
            checkout.passes();
        }
    }
}

/// An older g++, such as 8, passes the stem on too.
#[test]
fn the_stem_of_a_cpp_name_is_no_response_file() {
    if has_gpp("C++ with an odd stem") {
        let source = "#include <cstdio>\nint main() { std::puts(\"1 1 0\"); }";
        let checkout = Checkout::judging_cpp("@a.cpp", source);
        checkout.and("a", WORDS).passes();
    }
}

#[test]
fn no_rust_is_read_as_an_option_or_a_response_file() {
    for name in ["./-a.rs", "@a.rs"] {
        let checkout = rust("").set("SOLUTION", name);
        fs::rename(checkout.path("mine.rs"), checkout.path(name)).unwrap();
        checkout.passes();
    }
}

/// Like Python, this stand-in takes the word after `-c` for code, and knows no `-b.py`.
#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn no_python_is_read_as_an_option() {
    let python = "#!/bin/sh\ncase $1 in -c) ;; -*) exit 2 ;; *) cat \"$1\" ;; esac\n";
    for name in ["./-b.py", "-mine/b.py"] {
        let checkout = Checkout::judging(name).and(name, RIGHT);
        let checkout = checkout.and_runnable("python3", python);
        checkout.set("PATH", ".:/bin").passes();
    }
}

#[test]
fn no_output_is_read_as_an_option_or_a_response_file() {
    for target in ["-target/tmp", "@target/tmp"] {
        let checkout = rust("");
        let tmp = checkout.path(target);
        let checkout = checkout.set("CARGO_TARGET_TMPDIR", tmp.to_str().unwrap());
        checkout.passes();
    }
}
