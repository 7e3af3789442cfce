//! The program's own limits, from both sides.

mod common;

use common::process::sandpile;
use common::sandpile::input::{read_pile, Error};
use common::sandpile::scanner::End;
use common::{input_of, simulation};
use std::io::{self, Read};

#[test]
fn the_largest_pile_is_solved_exactly() {
    let mut chips: Vec<u32> = (0..10_000_000).map(|i| i % 1000).collect();
    chips[..200].fill(4_294_967_295);
    chips[200] = 9_999_999;
    let ending = simulation::by_heap(&chips);
    assert!(ending.firings() > Some(85_000));
    assert!(sandpile(&["--firings"], input_of(&chips)).answer() == ending.answer_with_firings());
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
    let read = |bytes| read_pile(b"2 0 0".chain(io::repeat(b'\n')).take(bytes), End::OfInput);
    assert!(read(256 << 20).is_ok());
    let error = read((256 << 20) + 1).unwrap_err();
    assert_eq!(
        error.to_string(),
        "cannot read the input: it is over the limit of 256 MiB"
    );
}

#[test]
fn an_endless_token_is_refused() {
    for byte in [b'0', b'x', 0, 0xff] {
        let result = read_pile(io::repeat(byte), End::OfInput);
        assert!(matches!(result, Err(Error::BadN(_))), "byte {byte}");
    }
}
