//! The exact bytes of the output.

use crate::binary::{assert_same, sandpile};
use crate::problem::{input_of, line_of};
use crate::shipped::input::MAX_N;
use crate::shipped::writer::{write_line, BUFFER_BYTES};

fn written(values: &[u32]) -> String {
    let mut bytes = Vec::new();
    write_line(&mut bytes, values).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn the_binary_prints_single_spaces_and_one_newline() {
    assert_eq!(sandpile(&[], "5\n5 0 3 0 3\n").answer(), "3 3 1 3 1\n");
    assert_eq!(sandpile(&[], "2\n1 0\n").answer(), "Recurrent\n");
}

#[test]
fn the_binary_prints_both_sides_of_each_power_of_ten() {
    let mut stable = vec![0; 1_000_003];
    for digits in 0..=6 {
        let power = 10u32.pow(digits);
        stable[3 * digits as usize..][..3].copy_from_slice(&[power - 1, power, power + 1]);
    }
    let answer = sandpile(&[], input_of(&stable)).answer();
    assert_same(&answer, &line_of(&stable), "a stable pile");
}

#[test]
fn every_value_that_an_answer_can_hold_is_written_as_std_writes_it() {
    for first in (0..MAX_N).step_by(1000) {
        let values: Vec<u32> = (first..first + 1000).collect();
        assert_same(&written(&values), &line_of(&values), "counting up");
    }
}

#[test]
fn a_line_may_end_on_either_side_of_the_buffer_size() {
    for (filler, buffers) in [(0, 1), (123_456, 1), (9_999_999, 1), (123_456, 2)] {
        let fit = buffers * BUFFER_BYTES / line_of(&[filler]).len();
        for count in fit - 6..fit + 6 {
            for last in [1, 12, 123, 1_234, 12_345, 123_456, 1_234_567] {
                let line = [vec![filler; count], vec![last]].concat();
                let case = format!("{count} times {filler}, then {last}");
                assert_same(&written(&line), &line_of(&line), &case);
            }
        }
    }
}
