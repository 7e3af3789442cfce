//! What lies beside the samples is clutter, and a damaged sample is not.

use crate::checkout::{sandpile, Checkout, INPUT, RIGHT, WRONG};

const UNPAIRED: &str = "an answer that pairs with no valid input\n";

/// With a healthy sample, `x`, and these.
fn beside_a_sample(files: &[(&str, &str)]) -> Checkout {
    Checkout::with(&[files, &[("x.in", INPUT), ("x.out", RIGHT)]].concat())
}

fn one_ok_beside(clutter: usize) -> String {
    format!("samples: 1 ok, {clutter} passed over;")
}

#[test]
fn a_damaged_input_with_a_plain_name_fails_by_name_and_hides_no_other() {
    #[rustfmt::skip]
    let strays = [
        ("extra.in", "3 0 0", "not a valid input (expected 3 values after n, found 2)"),
        ("input5.txt", "oops", "not a valid input (line 1, column 1: n is"),
        ("binary.in", "\x1f\0", "not a valid input"),
        ("x.in.in", "oops", "not a valid input"),
        ("in/y.in", RIGHT, "not a valid input"),
        ("outer/y.in", RIGHT, "not a valid input"),
    ];
    let said = beside_a_sample(&strays.map(|(name, content, _)| (name, content))).fails();
    said.saying(&format!("samples: 1 ok, {} FAILED;", strays.len()));
    for (name, _, problem) in strays {
        said.saying(&format!("samples/{name} ... FAILED: {problem}"));
    }
}

#[test]
fn any_other_lone_file_is_judged_if_it_is_a_valid_input() {
    let names = [
        "case7.dat",
        "04",
        "notes.txt",
        "out/big.txt",
        "x.err",
        "x.in.out",
        "out/y.in",
        "input1_out.txt",
    ];
    let checkout = beside_a_sample(&names.map(|name| (name, INPUT)));
    checkout.passes().saying("samples: 9 ok;");
    let said = checkout.set("SOLUTION", &sandpile("--firings")).fails();
    for name in names {
        said.saying(&format!("samples/{name} ... FAILED (no answer file"));
    }
}

#[test]
fn any_other_file_is_listed_with_the_reason() {
    let advice = "It looks like a sample, but its name does not say which part; \
                  name an input NAME.in, and its answer NAME.out\n";
    let unnamed = &format!("not a valid input (line 1, column 1: n is \"1\"). {advice}");
    let kde = "[Dolphin]\nTimestamp=2024,3,1,10,10,10\nVersion=4\n";
    #[rustfmt::skip]
    let files = [
        ("x.in.err", "[5, 0, 3, 0, 3]\n", "not a valid input (line 1, column 1: n is \"[5,\")\n"),
        ("x.err", "5 0 3\n", "not a valid input (expected 5 values after n, found 2)"),
        ("x.res", WRONG, "not a valid input (line 1, column 1: n is \"0\")"),
        ("y.out", RIGHT, UNPAIRED),
        ("empty.ans", "", UNPAIRED),
        ("out/2.txt", "oops", UNPAIRED),
        ("03.a", RIGHT, UNPAIRED),
        ("unmarked.out", "1\0 \x001\0", UNPAIRED),
        ("out.out", RIGHT, UNPAIRED),
        ("in/notes.txt", "sizes: 5 10 100\n", "not a valid input"),
        ("in/.directory", kde, "not a valid input"),
        ("out/.directory", kde, UNPAIRED),
        ("my_input.txt", "Input\n2\n0 0\n", "not a valid input (line 1, column 1: n is \"Input\")\n"),
        ("in/big.txt", "3\n1,2,3\n", "not a valid input (line 2, column 1: a_1 is \"1,2,3\")\n"),
        ("in/a.txt", "n = 3\na = 0 0 2\n", "not a valid input (line 1, column 1: n is \"n\")\n"),
        ("out/a.txt", "b = 1 1 0\n", UNPAIRED),
        ("out/titled.txt", "Output\n1 1 0\n", UNPAIRED),
        ("y.expected", RIGHT, unnamed),
        ("colours.log", "\x1b[31m", r#"not a valid input (line 1, column 1: n is "\u{1b}[31m")"#),
        ("a.out", "\x7fELF\x02\x01\x01\0\0", "not text\n"),
        ("y.in.bak", INPUT, "a backup, a script or the like\n"),
    ];
    let said = beside_a_sample(&files.map(|(name, content, _)| (name, content))).passes();
    said.saying(&one_ok_beside(files.len()));
    for (name, _, reason) in files {
        said.saying(&format!(
            "samples/{name} ... passed over as clutter: {reason}"
        ));
    }
}

#[test]
fn the_summary_counts_what_was_passed_over_and_only_that() {
    beside_a_sample(&[]).passes().not_saying("passed over");
    let checkout = beside_a_sample(&[("y.txt", INPUT), ("y.out", WRONG), ("z.out", RIGHT)]);
    checkout.passes().saying("samples: 2 ok, 2 passed over;");
}

#[test]
fn a_saved_output_is_listed_whatever_its_name_and_hides_no_wrong_answer() {
    let names = [
        "x.my.out",
        "results/x.in.out",
        "nohup.out",
        "x.in.out",
        "x.in.mine.out",
        "x-brute.ans",
        "MINE.OUT",
        "output.txt",
        "results/x.out",
        "out/x.out",
    ];
    for output in [RIGHT, WRONG, "Recurrent\n", "", "Segmentation fault\n"] {
        let checkout = beside_a_sample(&names.map(|name| (name, output)));
        let said = checkout.passes();
        said.saying(&one_ok_beside(names.len()));
        for name in names {
            said.saying(&format!(
                "samples/{name} ... passed over as clutter: {UNPAIRED}"
            ));
        }
        let said = checkout.and("samples/x.out", WRONG).fails();
        said.saying("samples/x.in ... FAILED: wrong answer");
    }
}

#[test]
fn a_lone_file_that_may_be_a_saved_output_is_listed_with_both_readings_and_its_flaw() {
    let names = [
        "out/x.in",
        "out/deleted.in",
        "out/brute_x.in",
        "Answers/mine/x.in.txt",
        "x.out.in",
        "myOutput-x.in",
        "my-output-x.in",
        "1.in.out.1",
        "input1_out.txt",
        "out/input1.txt",
        "inputs/output.txt",
        "big_2-OUT.IN",
        "input_output.txt",
        "time-out.in",
        "wrong-answer/7.in",
    ];
    for (content, flaw) in [
        (RIGHT, r#"line 1, column 1: n is "1""#),
        ("Recurrent\n", r#"line 1, column 1: n is "Recurrent""#),
        ("Some notes\n", r#"line 1, column 1: n is "Some""#),
        ("\x1f\0", r#"line 1, column 1: n is "\u{1f}\0""#),
        ("3 0 0", "expected 3 values after n, found 2"),
        ("", "no input"),
    ] {
        let checkout = beside_a_sample(&names.map(|name| (name, content)));
        let said = checkout.and("samples/1.in", INPUT).passes();
        said.saying(&format!("samples: 2 ok, {} passed over;", names.len()));
        let reason = format!("a saved output, or else a damaged input ({flaw})\n");
        for name in names {
            said.saying(&format!("/{name} ... passed over as clutter: {reason}"));
        }
    }
}

#[test]
fn a_wrong_or_damaged_pair_fails_though_it_lies_among_saved_outputs() {
    let said = beside_a_sample(&[
        ("out/wrong.in", INPUT),
        ("out/wrong.out", WRONG),
        ("out/damaged.in", "3 0 0"),
        ("out/damaged.out", RIGHT),
        ("time-out.in", "3 0 0"),
        ("time-out.out", RIGHT),
    ])
    .fails();
    said.saying("out/wrong.in ... FAILED: wrong answer");
    said.saying("out/damaged.in ... FAILED: not a valid input");
    said.saying("time-out.in ... FAILED: not a valid input");
}

#[test]
fn clutter_is_passed_over_and_said_to_be() {
    let apple_double = "\0\x05\x16\x07\0\x02\0\0Mac OS X";
    let clutter = [
        ("README", "3 of these come from the contest\n"),
        ("notes.txt", "2021 was the year\n"),
        ("SOURCE.txt", "2021 ICPC Macau, problem F\n"),
        ("input-format.txt", "First n, then the chips\n"),
        (
            "input-example.txt",
            "First n and then the chips, as in:\n2\n0 0\n",
        ),
        ("x.out.diff", "1c1\n< 1 1 0\n---\n> 0 0 2\n"),
        (
            "x.out.patch",
            "--- a\n+++ b\n@@ -1 +1 @@\n-1 1 0 0 0 0 0\n+0 0 2 0 0 0 0\n",
        ),
        (
            "x.out.rej",
            "*** 1 ****\n! 1 1 0 0 0\n--- 1 ----\n! 0 0 2 0 0\n",
        ),
        ("timings.txt", "ms\n3 4 5\n"),
        ("x.out.time", "0.01\n"),
        ("out/times.csv", "n,ms\n1000,3\n2000,5\n"),
        ("in/README.md", "# Inputs\n"),
        ("out/README.md", "# Answers\n"),
        ("make_input.py", "print(3)\n"),
        ("make_output.py", "print(1)\n"),
        ("a.out", "\x7fELF\x02\x01\x01\0\0"),
        ("out/.gitkeep", ""),
        (".DS_Store", "\0\0\0\x01Bud1"),
        ("._x.in", apple_double),
        ("._x.out", apple_double),
        ("x.in~", INPUT),
        ("x.out.bak", WRONG),
        ("#x.in#", INPUT),
        (".x.in.swp", "b0VIM 9.0"),
    ];
    let checkout = beside_a_sample(&clutter);
    checkout.file("samples/__MACOSX/y.in", apple_double);
    let said = checkout.passes();
    said.saying(&one_ok_beside(clutter.len() + 1));
    for name in clutter.map(|file| file.0).iter().chain(&["__MACOSX"]) {
        said.saying(&format!("samples/{name} ... passed over as clutter: "));
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs symbolic links and named pipes")]
fn a_lock_link_is_clutter_and_any_other_broken_file_fails_by_name() {
    let checkout = beside_a_sample(&[]);
    let shell = |script| checkout.shell(&format!("cd samples; {script}"));
    shell("ln -s me@here.123 .#x.in; ln -s x.in linked.in; ln -s x.out linked.out");
    let said = checkout.passes();
    said.saying("linked.in ... ok\n");
    said.saying(".#x.in ... passed over");
    shell("ln -s nowhere gone.in; ln -s . loop");
    // A Windows drive has no pipes, but a device is no file either.
    shell("mkfifo pipe.in 2> /dev/null || ln -s /dev/null pipe.in");
    let said = checkout.fails();
    said.saying("samples: 2 ok, 3 FAILED, 1 passed over;");
    said.saying("FAILED: cannot read samples/gone.in: it is a broken link");
    said.saying("loop ... FAILED: cannot be read: it leads back");
    said.saying("FAILED: cannot read samples/pipe.in: it is neither");
}

#[test]
fn a_pair_with_no_line_of_numbers_is_clutter() {
    let gzip = "\x1f\u{8b}\x08\0\0\0\0\0\0\x033\n0 0 2\n\x08\0\0\0";
    let mark = "[ZoneTransfer]\r\nZoneId=3\r\n";
    let source = "ReferrerUrl=C:\\ICPC 2021 Macau.zip\r\nHostUrl=http://10.0.0.1:80/1/2\r\n";
    let long_mark = format!("{mark}{source}");
    // Windows sees the colon that WSL put in a name as this character.
    let colon = if cfg!(windows) { '\u{f03a}' } else { ':' };
    let pairs = [
        ("big.*.gz", gzip, gzip),
        (
            "*put-format.txt",
            "First n, then the chips\n",
            "The counts, or\nRecurrent\n",
        ),
        (
            "*put-limits.txt",
            "There are 2 to 500000 vertices.\n",
            "One line\n",
        ),
        ("*/.placeholder", "", ""),
        ("*/list.txt", "n=2, a=[1,0]", "Never stops"),
        ("*/labelled.txt", "Input: 2 1 0", "Output: Recurrent"),
        ("x.*.time", "0.01\n", "0.02\n"),
        (
            "*/changes.txt",
            "@@ -1,2 +1,2 @@\n 3\n-0 0 2\n+0 0 3\n",
            "*** 1 ****\n! 1 1 0\n--- 1 ----\n! 1 1 1\n",
        ),
        (&format!("x.*{colon}Zone.Identifier"), mark, mark),
        (
            &format!("*/1.txt{colon}Zone.Identifier"),
            &long_mark,
            &long_mark,
        ),
    ];
    let checkout = beside_a_sample(&[]);
    let names = write_pairs(&checkout, &pairs);
    let said = checkout.passes();
    said.saying(&one_ok_beside(2 * pairs.len()));
    for name in names.concat() {
        said.saying(&format!("{name} ... passed over as clutter: "));
    }
}

#[test]
fn a_pair_with_a_plain_name_or_a_line_of_numbers_fails_however_damaged() {
    let pairs = [
        ("empty.*", "", ""),
        ("prose.*", "To do", "To do"),
        ("binary.*", "\x1f\0", "\x1f\0"),
        ("*/1.txt", "", ""),
        (
            "*/titled.txt",
            "The first of the tests from the contest\n3\n0 0 2\n",
            "See above",
        ),
        ("sample_*put.txt", "Input\r3\r0 0 2\r", "Output\r1 1 0\r"),
        (
            "*/verdict.txt",
            "n = 2, a = [1, 0]",
            "\u{feff}\n RECURRENT\n",
        ),
        ("*/padded.txt", " 3\n 0 0\n", "?"),
        ("*/wide.txt", "２ １ ０", "循环"),
        ("*/lost.txt", "", RIGHT),
        ("*/unmarked.txt", "2\0 \x001\0 \x000\0", ""),
        // One of them looks like a side file, which does not hide the other.
        ("*/half.md", "# Input\n3\n0 0 2\n", RIGHT),
    ];
    let checkout = Checkout::with(&[]);
    let names = write_pairs(&checkout, &pairs);
    let said = checkout.fails();
    said.not_saying("clutter");
    for [input, _] in names {
        said.saying(&format!("{input} ... FAILED: not a valid input"));
    }
}

/// Takes a name with `*` for `in` and `out`, and what the two hold. Gives their paths.
fn write_pairs(checkout: &Checkout, pairs: &[(&str, &str, &str)]) -> Vec<[String; 2]> {
    let write = |&(name, input, answer): &(&str, &str, &str)| {
        [("in", input), ("out", answer)].map(|(word, content)| {
            let path = format!("samples/{}", name.replace('*', word));
            checkout.file(&path, content);
            path
        })
    };
    pairs.iter().map(write).collect()
}
