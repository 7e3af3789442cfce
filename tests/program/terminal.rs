//! Typed input. Here a read past the text fails, where a terminal would keep its user waiting.
//! `.ci/run` tries a real terminal.

use crate::problem::input_of;
use crate::readers::Broken;
use crate::shipped::input::{read_pile, Pile};
use std::io::{self, Read};

fn typed(text: &str) -> Result<Pile, String> {
    read_pile(text.as_bytes().chain(Broken), true)
}

#[test]
fn nothing_is_read_past_the_line_of_the_last_value() {
    for text in [
        "3 0 0 3\n",
        "\n3\n0\n\n0 3 \t\n",
        "3\r0 0 3\r",
        "3 0 0 3\nnext\n",
    ] {
        assert_eq!(typed(text), Ok(Pile::Chips(vec![0, 0, 3])), "{text:?}");
    }
    for n in 3..200 {
        let text = input_of(&vec![1; n]) + &" 5".repeat(40);
        assert_eq!(typed(&text), Ok(Pile::Chips(vec![1; n])));
    }
}

#[test]
fn the_line_of_the_last_value_is_checked_to_its_end() {
    let in_two_reads = read_pile(b"3\n0 0 3 ".chain(&b"4\n"[..]).chain(Broken), true);
    for result in [typed("3\n0 0 3 4\n"), in_two_reads] {
        assert!(result
            .unwrap_err()
            .starts_with("line 2, column 7: after a_3"));
    }
    assert!(typed("1\n")
        .unwrap_err()
        .starts_with("line 1, column 1: n is"));
}

#[test]
fn any_line_that_fills_the_terminals_limit_is_refused_at_once() {
    let cut = "cannot read the input: the terminal cut a long line; pipe the file in instead";
    for (before, line, after) in [
        ("", "3", "0 0 3\n"),
        ("3\n", "0", "0 3\n"),
        ("3\n", "0 0 3", ""),
    ] {
        let padded = |width: usize| format!("{before}{line:>width$}\n");
        assert_eq!(typed(&padded(4095)), Err(cut.to_string()));
        assert_eq!(
            typed(&(padded(4094) + after)),
            Ok(Pile::Chips(vec![0, 0, 3]))
        );
        let piped = read_pile((padded(4095) + after).as_bytes(), false);
        assert_eq!(piped, Ok(Pile::Chips(vec![0, 0, 3])));
    }
}

/// A terminal reports the end once for each Ctrl-D, and then waits again.
#[test]
fn the_end_of_the_input_is_not_asked_for_twice() {
    struct EndsOnce(bool);
    impl Read for EndsOnce {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            if std::mem::replace(&mut self.0, true) {
                Broken.read(buffer)
            } else {
                Ok(0)
            }
        }
    }
    let refusal = |text: &[u8]| read_pile(text.chain(EndsOnce(false)), true).unwrap_err();
    assert!(refusal(b"3 0 0").ends_with("found 2"));
    assert!(refusal(b"").starts_with("no input"));
}
