//! Flags, exit codes and the standard streams, through the real binary.

use crate::binary::{assert_same, command, finish, sandpile};
use crate::problem::{input_of, simulation};
use crate::shipped::input::MAX_N;

#[test]
fn firings_tells_apart_piles_that_end_alike() {
    let firings = |input| sandpile(&["--firings"], input).answer();
    assert_eq!(firings("5\n10 0 0 0 0\n"), "2 2 2 2 2\n2\n2 0 0 0 0\n");
    assert_eq!(firings("5\n5 5 0 0 0\n"), "2 2 2 2 2\n2\n1 1 0 0 0\n");
    assert_eq!(firings("3\n0 1 1\n"), "0 1 1\n0\n0 0 0\n");
    assert_eq!(firings("3\n0 1 2\n"), "Recurrent\n");
}

#[test]
fn firings_does_not_overflow_on_the_tallest_tower() {
    let mut chips = vec![0; 70_000];
    chips[1] = u32::MAX;
    let expected = simulation::by_heap(&chips).answer_with_firings();
    let answer = sandpile(&["--firings"], input_of(&chips)).answer();
    assert_same(&answer, &expected, "one vertex with 2^32 - 1");
}

#[test]
fn lowercase_changes_only_the_verdict() {
    assert_eq!(sandpile(&["--lowercase"], "2 1 0").answer(), "recurrent\n");
    assert_eq!(
        sandpile(&["--lowercase"], "3 0 1 2").answer(),
        "recurrent\n"
    );
    assert_eq!(sandpile(&["--lowercase"], "3 0 0 3").answer(), "1 1 1\n");
    let both = ["--lowercase", "--firings"];
    assert_eq!(sandpile(&both, "2 1 0").answer(), "recurrent\n");
    assert_eq!(sandpile(&both, "3 0 0 3").answer(), "1 1 1\n1\n0 0 1\n");
}

#[test]
fn help_gives_usage_limits_and_exit_codes() {
    for flags in [
        &["--help"][..],
        &["-h"],
        &["--firings", "-h", "-V"],
        &["-V", "-h"],
    ] {
        let help = sandpile(flags, "").answer();
        for fact in [
            "Usage:",
            "--firings",
            "--lowercase",
            &format!("2 to {MAX_N})"),
            &format!("0 to {})", u32::MAX),
            "Exit codes",
        ] {
            assert!(help.contains(fact), "{flags:?} does not mention {fact}");
        }
    }
}

#[test]
fn the_example_in_the_help_is_true() {
    let help = sandpile(&["--help"], "").answer();
    let after = |mark| help.split_once(&format!("  {mark} ")).unwrap().1;
    let input = after("echo").split('|').next().unwrap();
    let output = after("prints").lines().next().unwrap();
    assert_eq!(sandpile(&[], input).answer().trim_end(), output);
}

#[test]
fn version_is_the_package_version() {
    let expected = format!("sandpile {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(sandpile(&["--version"], "").answer(), expected);
    assert_eq!(sandpile(&["-V"], "").answer(), expected);
}

#[test]
fn any_other_argument_is_refused_with_a_hint() {
    let refusal = |arguments: &[&str]| sandpile(arguments, "2 0 0").refusal(2);
    assert_eq!(
        refusal(&["--firing"]),
        "unexpected argument \"--firing\"; see sandpile --help"
    );
    assert_eq!(
        refusal(&["a.in"]),
        "unexpected argument \"a.in\"; to read a file, pipe it to standard input"
    );
    for argument in [
        "",
        "-",
        "--",
        "-hV",
        "--firings=1",
        "a\nb",
        &"x".repeat(999),
    ] {
        assert!(refusal(&["--help", argument]).starts_with("unexpected argument"));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command().spawn();
    drop(child.as_mut().unwrap().stdout.take());
    // More than a pipe holds, in case another test's child has a hold on this one.
    assert_eq!(finish(child, input_of(&vec![0; 100_000])).answer(), "");
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use std::ffi::OsStr;
    use std::fs::File;
    use std::os::unix::ffi::OsStrExt;

    fn full_disk() -> File {
        File::options().write(true).open("/dev/full").unwrap()
    }

    #[test]
    fn an_argument_that_is_not_utf8_is_refused() {
        let child = command().arg(OsStr::from_bytes(b"caf\xe9.in")).spawn();
        assert!(finish(child, "").refusal(2).contains("pipe it"));
    }

    #[test]
    fn a_failed_write_is_reported() {
        for chips in [vec![0, 0], vec![1, 0], vec![0; 100_000]] {
            for flags in [&[][..], &["--firings"], &["--help"], &["--version"]] {
                let child = command().args(flags).stdout(full_disk()).spawn();
                let refusal = finish(child, input_of(&chips)).refusal(1);
                assert!(refusal.starts_with("cannot write the output: "));
            }
        }
    }

    #[test]
    fn a_failed_read_is_reported() {
        let child = command().stdin(File::open(".").unwrap()).spawn();
        let refusal = finish(child, "").refusal(1);
        assert!(refusal.starts_with("cannot read the input: "));
    }

    #[test]
    fn a_failed_stderr_keeps_the_exit_code() {
        let child = command().arg("?").stderr(full_disk()).spawn();
        assert_eq!(finish(child, "").code, Some(2));
    }
}
