//! The program's own limits, from both sides.

use crate::binary::{assert_same, sandpile};
use crate::problem::{encodings, input_of, simulation};
use crate::readers::Trickle;
use crate::shipped::input::{read_pile, Pile};
use std::io::{self, Read};

#[test]
fn the_largest_pile_is_solved_exactly() {
    let mut chips: Vec<u32> = (0..10_000_000).map(|i| i % 1000).collect();
    chips[..200].fill(4_294_967_295);
    chips[200] = 9_999_999;
    let ending = simulation::by_heap(&chips);
    assert!(ending.firings() > Some(85_000));
    let answer = sandpile(&["--firings"], input_of(&chips)).answer();
    assert_same(&answer, &ending.answer_with_firings(), "n = 10,000,000");
}

#[test]
fn a_token_may_have_64_characters_and_no_more() {
    assert_eq!(
        sandpile(&[], format!("3 0 0 {:064}", 3)).answer(),
        "1 1 1\n"
    );
    assert_eq!(
        sandpile(&[], format!("3 0 0 {:065}", 3)).refusal(1),
        "line 1, column 7: a_3 is \"000000000000000000000000\"..., expected an integer \
         from 0 to 4294967295 (a token has at most 64 characters)"
    );
}

#[test]
fn the_longest_token_may_come_a_byte_at_a_time() {
    for bytes in encodings(&format!("3 0 0 {:064}\u{3000}", 3)) {
        let pile = read_pile(Trickle::new(&bytes, 1, 0), false);
        assert_eq!(pile, Ok(Pile::Chips(vec![0, 0, 3])), "{bytes:?}");
    }
}

#[test]
fn a_token_is_measured_in_characters_not_bytes() {
    let is_too_long = |count| {
        sandpile(&[], "é".repeat(count))
            .refusal(1)
            .contains("at most 64")
    };
    assert_eq!((is_too_long(64), is_too_long(65)), (false, true));
}

#[test]
fn an_input_may_have_256_mib_and_no_more() {
    let read = |bytes| read_pile(b"2 0 0".chain(io::repeat(b'\n')).take(bytes), false);
    assert!(read(256 << 20).is_ok());
    let error = read((256 << 20) + 1).unwrap_err();
    assert_eq!(
        error,
        "cannot read the input: it is over the limit of 256 MiB"
    );
}

#[test]
fn an_endless_token_is_refused() {
    for byte in [b'0', b'x', 0, 0xff] {
        let refusal = read_pile(io::repeat(byte), false).unwrap_err();
        assert!(refusal.starts_with("line 1, column 1: n is"), "{refusal}");
    }
}
