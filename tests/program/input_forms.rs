//! Which forms of input are accepted, and what is said of the rest, through the real binary.

use crate::binary::sandpile;
use crate::problem::{encodings, utf16_of};

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    for bytes in encodings(text) {
        assert_eq!(sandpile(&[], &bytes).refusal(1), message, "{bytes:?}");
    }
}

#[test]
fn any_layout_and_any_white_space_is_accepted() {
    for text in [
        "5\r\n5 0 3 0 3\r\n",
        "5\r5 0 3 0 3\r",
        "5\r\n5 0 3 0 3\r\n\x1a",
        "5\n5 0 3 0 3",
        "5 5 0 3 0 3\n",
        "5\n5\n0\n3\n0\n3\n",
        "\n\n5\n\n5 0 3\n\n0 3\n\n\n",
        "  5 \n\t5\t0   3\t0\t3  \n",
        "5\x0b5\x0c0\u{85}3\u{2028}0\u{202f}3",
        "5\n5\u{a0}0\u{a0}3\u{3000}0\u{3000}3\n",
        "\u{200b}5\n\u{feff}5\u{200b}0\u{2060}3 0 3\u{feff}",
        "05\n+5 000 0000000000003 +0 03\n",
    ] {
        for bytes in encodings(text) {
            assert_eq!(sandpile(&[], &bytes).answer(), "3 3 1 3 1\n", "{bytes:?}");
        }
    }
}

#[test]
fn a_bad_chip_count_is_named_and_placed() {
    let message = |shown| {
        format!("line 2, column 3: a_2 is \"{shown}\", expected an integer from 0 to 4294967295")
    };
    for token in [
        "-1",
        "-0",
        "+",
        "++1",
        "1+",
        "1e9",
        "5.0",
        "0x10",
        "1_000",
        "0,0,3",
        "0&nbsp;0",
        "３",
        "😀",
        "4294967296",
        "18446744073709551617",
    ] {
        assert_refused(&format!("3\n0 {token} 3\n"), &message(token));
    }
    assert_refused(
        "3\n0 \x1b[1\"\u{202e} 3\n",
        &message(r#"\u{1b}[1\"\u{202e}"#),
    );
}

#[test]
fn a_bad_n_is_named_and_placed() {
    for n in ["0", "1", "10000001", "Input"] {
        let message =
            format!("line 1, column 1: n is \"{n}\", expected an integer from 2 to 10000000");
        assert_refused(&format!("{n}\n3\n0 0 3\n"), &message);
    }
}

#[test]
fn too_few_values_are_counted() {
    for blank in ["", " \r\n"] {
        assert_refused(blank, "no input, expected n and then n chip counts");
    }
    assert_refused(
        "5\n5 0 3\n",
        "the input ends early: expected 5 values after n, found 3",
    );
    assert_refused(
        "10000000",
        "the input ends early: expected 10000000 values after n, found 0",
    );
}

#[test]
fn the_first_surplus_token_is_placed() {
    assert_refused(
        "5\n5 0 3 0 3 77\n",
        "line 2, column 11: after a_5 there is \"77\", expected nothing more: \
         n is 5, and a file holds one case",
    );
    assert_refused(
        "2\n3\n0 0 3\n2\n1 0\n",
        "line 3, column 3: after a_2 there is \"0\", expected nothing more: \
         n is 2, and a file holds one case",
    );
}

#[test]
fn the_input_is_checked_even_once_the_verdict_is_certain() {
    let overfull = format!("5000\n{}", "1000000000 ".repeat(4999));
    for (rest, fact) in [
        ("", "found 4999"),
        ("x", "a_5000 is \"x\""),
        ("1 2", "after a_5000"),
    ] {
        let message = sandpile(&[], overfull.clone() + rest).refusal(1);
        assert!(message.contains(fact), "{message}");
    }
}

#[test]
fn lines_end_with_lf_crlf_or_cr_and_columns_count_characters() {
    assert_refused(
        "\n\r\n\r2\n\r\u{3000}\u{2028}\t0 x",
        "line 6, column 6: a_2 is \"x\", expected an integer from 0 to 4294967295",
    );
}

#[test]
fn only_the_first_byte_order_mark_takes_no_column() {
    let refusal = |bytes: &[u8]| sandpile(&[], bytes).refusal(1);
    for bytes in &encodings("\u{feff}x")[..3] {
        assert!(refusal(bytes).starts_with("line 1, column 2: n is \"x\""));
    }
    assert!(refusal(b"2\n\xff\xfe0\0 \x000\0").starts_with("line 2, column 1: a_1"));
}

#[test]
fn the_encoding_is_blamed_when_the_bytes_are_no_text() {
    let utf32 = |text: &str, split: fn(u32) -> [u8; 4]| {
        text.chars().flat_map(|c| split(c as u32)).collect()
    };
    let inputs: [Vec<u8>; 10] = [
        b"2\n0\xa00\n".to_vec(),                  // Latin-1
        b"2\n0\xa1\xa10\n".to_vec(),              // GBK
        b"2\n0 0\n\xe3\x80".to_vec(),             // UTF-8, cut short
        b"\xff\xfe2\0 \x000\0 \x000".to_vec(),    // UTF-16, cut short
        b"\xff\xfe2\0 \0\0\xd8 \x000\0".to_vec(), // half a surrogate pair
        b"\xff".to_vec(),                         // half a mark
        utf16_of("2\n0 0\n", u16::to_le_bytes),
        utf16_of("2\n0 0\n", u16::to_be_bytes),
        utf32("\u{feff}2\n0 0\n", u32::to_le_bytes),
        utf32("\u{feff}2\n0 0\n", u32::to_be_bytes),
    ];
    for input in inputs {
        let message = sandpile(&[], &input).refusal(1);
        assert!(
            message.ends_with("likely cause: save as UTF-8)"),
            "{input:?}: {message}"
        );
    }
}
