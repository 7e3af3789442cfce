//! The forms of `SOLUTION`, and the other variables.

use crate::checkout::{executable, sandpile, Checkout, INPUT};
use crate::problem::{encodings, utf16_of};
use crate::systems::{MEASURES, STACK_FLAG, STATIC_FLAG};
use std::env::consts::EXE_SUFFIX;
use std::fs;
#[cfg(not(unix))]
use std::fs::hard_link as link;
// macOS now and then kills a program that is started through a fresh hard link.
#[cfg(unix)]
use std::os::unix::fs::symlink as link;
use std::process::Command;

#[test]
fn the_first_lines_say_what_is_judged_and_under_which_limits() {
    let misspelt = Checkout::with(&[("x.in", INPUT)]).set("SOLUTON", "./mine");
    let said = misspelt.set("TIME_LIMIT", "0.001").passes();
    said.saying("own binary, as SOLUTION is not set\nLimits: none.");

    let checkout = Checkout::judging("mine.cpp").unset("TIME_LIMIT");
    let said = checkout.fails();
    said.saying("Judging the command mine.cpp, in ROOT\n");
    said.saying(match MEASURES {
        true => "Limits: 1 s of CPU time, 4 s by the clock, 256 MB with the stack\n",
        false => "Limits: 1 s by the clock\n",
    });
    said.saying("There is no file ROOT/mine.cpp.");
    let notes = said.count("Note: CPU time and memory cannot be measured or limited here");
    assert_eq!(notes, usize::from(!MEASURES));
}

#[test]
fn an_executables_path_comes_first_whatever_it_looks_like() {
    let names = ["mine", "my best/try 2", "sh -c false", "it's"];
    let on_unix = ["built.cpp", "mine "].into_iter().filter(|_| cfg!(unix));
    let names = names.into_iter().chain(on_unix);
    for name in names.map(|name| format!("{name}{EXE_SUFFIX}")) {
        let checkout = Checkout::judging(&name);
        // A link, as a file that this process has just written may still be open in a child.
        let path = checkout.file(&name, "");
        fs::remove_file(&path).unwrap();
        link(executable("sandpile"), &path).unwrap();
        let first_line = format!("Judging the executable ROOT/{name}\n");
        checkout.passes().saying(&first_line);
    }
}

/// As cmd's `set SOLUTION=mine.rs && ...` and `set SOLUTION="mine.rs"` leave it.
#[test]
fn white_space_and_a_pair_of_quotes_around_a_path_are_no_part_of_it() {
    let main = r#"fn main() { print!("1 1 0") }"#;
    for (solution, name) in [
        ("mine.rs ", "mine.rs"),
        (r#""mine.rs""#, "mine.rs"),
        ("\t\"my try.rs \" \r\n", "my try.rs"),
    ] {
        let said = Checkout::judging(solution).and(name, main).passes();
        said.saying(&format!("Judging ROOT/{name}, built by rustc"));
        let said = Checkout::judging(solution).fails();
        said.saying(&format!("There is no file ROOT/{name}. Paths"));
    }
}

#[test]
fn a_command_is_split_at_white_space_outside_quotes() {
    Checkout::judging(&sandpile("--lower'case'")).passes();
    Checkout::judging(&sandpile(r#""--lowercase""#)).passes();
    for (arguments, word) in [
        ("'a \"b'", r#""a \"b""#),
        ("--lowercase\tb", r#""b""#),
        (r#""""#, r#""""#),
        ("'' --lowercase", r#""""#),
    ] {
        let said = Checkout::judging(&sandpile(arguments)).fails();
        said.saying(&format!("unexpected argument {word}"));
    }
}

#[test]
fn a_source_file_is_built_as_by_a_judge_and_its_warnings_and_errors_are_shown() {
    let name = "my try.v2.rs";
    let unused = "let unused = 0;\n".repeat(20);
    // Before the 2021 edition, `try_from` needs an import.
    let answer = r#"print!("1 1 {}", u8::try_from(0u32).unwrap())"#;
    let main = format!("fn main() {{ {unused} if cfg!(ONLINE_JUDGE) {{ {answer} }} }}");
    let checkout = Checkout::judging(name).and(name, main);
    let said = checkout.passes();
    assert!(said.text.starts_with("Judging ROOT"), "{}", said.text);
    said.saying("Judging ROOT/my try.v2.rs, built by rustc -O");
    said.saying("warning: unused variable").saying("more lines");
    assert!(said.count("\n") < 25, "{}", said.text);

    let said = checkout
        .and(
            name,
            format!("fn main() {{ {} }}", "no_such();\n".repeat(20)),
        )
        .fails();
    said.saying("compile error in ROOT/my try.v2.rs");
    said.saying("cannot find function `no_such`");
    said.saying("^^^ not found in this scope")
        .saying("more lines");
}

/// `.ci/languages` tries a real compiler.
#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn cxx_replaces_the_compiler_and_cxxflags_comes_after_our_flags_or_replaces_our_standard() {
    let ours = " -std=gnu++2a";
    for (flags, standard, got) in [
        ("-g", ours, "-g"),
        ("-stdlib=x", ours, "-stdlib=x"),
        ("'-DX= -std=1'", ours, "-DX= -std=1"),
        ("-std=c11", ours, "-std=c11"),
        ("--std=gnu17 -Dc++", ours, "--std=gnu17 -Dc++"),
        ("-std=c11 -std=gnu++14", "", "-std=c11 -std=gnu++14"),
        ("-std=c++23 -g", "", "-std=c++23 -g"),
        ("-g '--std=c++17'", "", "-g --std=c++17"),
    ] {
        let checkout = Checkout::judging_cpp("a.cpp", "");
        let checkout = checkout.set("CXX", r#"sh -c 'echo "got $*" >&2; exit 1' cc"#);
        let said = checkout.set("CXXFLAGS", flags).fails();
        said.saying(&format!(
            "got -O2{standard} -DONLINE_JUDGE{STACK_FLAG}{STATIC_FLAG} {got} a.cpp -o "
        ));
    }
}

#[test]
fn each_ending_of_cpp_goes_to_gpp() {
    for name in ["a.cpp", "a.cc", "a.cxx", "A.CPP"] {
        let said = Checkout::judging(name)
            .and(name, "?")
            .set("PATH", ".")
            .fails();
        said.saying("the compiler g++ could not be started");
    }
}

#[test]
fn a_compiler_that_is_missing_is_named_with_the_systems_reason_and_the_source_is_not() {
    let reason = Command::new("no-such-g++").spawn().unwrap_err();
    let checkout = Checkout::judging_cpp("mine.cpp", "");
    let said = checkout.set("CXX", "no-such-g++ -g").fails();
    said.not_saying("mine.cpp").saying(&format!(
        "error: the compiler no-such-g++ could not be started: {reason}\n"
    ));
}

#[test]
fn a_commands_missing_program_is_named_first_and_the_path_that_was_tried_after_it() {
    let reason = Command::new("no-such-pypy").spawn().unwrap_err();
    let checkout = Checkout::judging("no-such-pypy mine.py").and("mine.py", "");
    checkout.fails().saying(&format!(
        "error: the program no-such-pypy could not be started: {reason}\n\
         SOLUTION was read as a command. There is no file ROOT/no-such-pypy mine.py."
    ));
}

#[test]
fn a_file_that_is_refused_is_shown_a_scripts_command_and_the_readmes_java_command() {
    let mut readme = include_str!("../../README.md").split('`');
    let java = readme.find(|code| code.starts_with("java ")).unwrap();
    for (name, content) in [
        ("mine.c", "int main() {}"),
        ("mine.js", "console.log()"),
        ("Main.java", "class Main {}"),
        ("Main.class", "\0"),
        ("Main.jar", "PK\x03\x04\0\0"),
    ] {
        let said = Checkout::judging(name).and(name, content).fails();
        said.not_saying("chmod");
        said.saying(&format!(
            "give the executable, or give a command that runs it, such as \
             `node mine.js` or `{java}`"
        ));
    }
}

/// A Windows drive in WSL gives it to every file.
#[test]
#[cfg_attr(not(unix), ignore = "needs the run bit")]
fn the_run_bit_makes_no_executable_of_a_source_a_class_or_a_jar() {
    for (name, content, news) in [
        ("mine.c", "int main() {}", "mine.c is not an executable"),
        ("Main.class", "\0", "Main.class is not an executable"),
        ("Main.JAR", "PK\x03\x04\0\0", "JAR is not an executable"),
        ("mine.rs", "#![allow(unused)]\r\n?", "compile error"),
    ] {
        Checkout::judging(name)
            .and_runnable(name, content)
            .fails()
            .saying(news);
    }
}

/// In UTF-16, `一` has a zero byte that lies next to its neighbour's.
#[test]
#[cfg_attr(not(unix), ignore = "needs the run bit")]
fn a_source_with_the_run_bit_is_still_a_source_in_utf16() {
    let text = "#!/bin/sh\r\n# 一 \r\n";
    let [little, big, ..] = encodings(text);
    for bytes in [little, big, utf16_of(text, u16::to_le_bytes)] {
        for (name, news) in [
            ("mine.cpp", "the compiler g++"),
            ("mine.rs", "the compiler rustc"),
            ("mine.py", "cannot find python3"),
            ("mine.c", "mine.c is not an executable"),
        ] {
            let checkout = Checkout::judging(name).and_runnable(name, &bytes);
            checkout.set("PATH", ".").fails().saying(news);
        }
    }
}

#[test]
fn a_solution_or_a_limit_that_makes_no_sense_is_an_error() {
    for (solution, error) in [
        ("./missing", "error: the program ./missing could not be"),
        ("samples/x.in", "x.in is not an executable"),
        (" ", "error: SOLUTION is empty"),
        (r#""gone" "-v""#, r#"There is no file ROOT/"gone" "-v"."#),
        ("sh 'x", "leaves a quote open"),
    ] {
        Checkout::judging(solution).fails().saying(error);
    }
    for limit in ["", "0", "-1", "3s", "NaN", "1e300"] {
        let checkout = Checkout::judging("mine").set("TIME_LIMIT", limit);
        checkout.fails().saying("expected seconds from");
    }
}
