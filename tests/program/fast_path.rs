//! The scanner's fast path: it is right at every edge, and it is taken.

use crate::problem::{input_of, line_of};
use crate::reading::assert_read_plainly;
use crate::shipped::scanner::Scanner;
use crate::shipped::source::Source;
use std::io::Read;

/// Both sides of every power of ten, and of the largest value.
fn edge_values() -> impl Iterator<Item = u128> {
    let nines = (1..=20).map(|digits| 10u128.pow(digits) - 1);
    let others = [987_654_321, 1_234_567_890, 3_999_999_999, u32::MAX as u128];
    nines.chain(others).flat_map(|edge| [edge, edge + 1])
}

/// The slow path gives the same values, so only this notices if the fast path gives up.
#[test]
fn a_number_of_any_length_at_any_offset_is_taken_if_it_fits() {
    for value in edge_values() {
        for (offset, after) in (0..150).flat_map(|offset| [(offset, ""), (offset, " 1777777777")]) {
            let chunk = format!("{:offset$}{value}{after}", "");
            let count = u32::try_from(value)
                .ok()
                .map(|_| 1 + usize::from(!after.is_empty()));
            let mut values = [0; 2];
            let read = Scanner::default().read_numbers(chunk.as_bytes(), &mut values);
            let skipped = Scanner::default().skip_numbers(chunk.as_bytes(), 2);
            assert_eq!((read, skipped), (count, count), "{chunk:?}");
            assert!(
                count.is_none() || values[0] as u128 == value,
                "{chunk:?}: {values:?}"
            );
        }
    }
}

#[test]
fn every_ascii_blank_is_taken() {
    let chips = [0, 12, 1_234_567, 12_345_678, 1_000_000_000, u32::MAX].repeat(100);
    for blank in [" ", "\t", "\n", "\x0b", "\x0c", "\r", "\r\n", "       "] {
        let (chunk, mut values) = (line_of(&chips).replace(' ', blank), [0; 600]);
        let count = Scanner::default().read_numbers(chunk.as_bytes(), &mut values);
        assert_eq!((count, &values[..]), (Some(600), &chips[..]), "{blank:?}");
    }
}

/// The chunk that holds n takes the slow path, so it had better hold little else.
#[test]
fn the_first_line_is_a_chunk_of_its_own_and_the_others_are_not() {
    let mut source = Source::new(&b"3\n0\n0\n3\n"[..], false);
    for chunk in ["3\n", "0\n0\n3\n"] {
        assert_eq!(source.next_chunk(), Ok(Some(chunk.into())));
    }
}

#[test]
fn any_byte_anywhere_in_clean_input_is_read_as_the_twin_reads_it() {
    for (blank, first) in [(" ", 0), ("\r\n", 0), (" ", u32::MAX)] {
        let chips: Vec<u32> = [first].into_iter().chain(1..100).collect();
        // A surplus token makes the place at the far end count too.
        for tail in ["", "7"] {
            let clean = input_of(&chips).replace(' ', blank) + tail;
            for (at, byte) in (50..120).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
                let mut bytes = clean.clone().into_bytes();
                bytes[at] = byte;
                let (head, rest) = bytes.split_at(20);
                let case = format!("byte {byte} at {at} of {clean:?}");
                assert_read_plainly(head.chain(rest), &bytes, &case);
            }
        }
    }
}
