//! Reading a case, against a plain twin.

use crate::messy;
use crate::problem::constraints::room;
use crate::problem::random::Random;
use crate::problem::{input_of, plain};
use crate::readers::{Broken, Trickle};
use crate::shipped::input::{read_pile, Pile};
use crate::shipped::source::CHUNK_BYTES;
use std::io::Read;

/// Both must give the same chips, or name the same line, column and element.
#[track_caller]
pub fn assert_read_plainly(reader: impl Read, bytes: &[u8], case: &str) {
    match (read_pile(reader, false), plain::chips_of(bytes)) {
        (Ok(Pile::Overfull), Ok(chips)) => assert!(is_overfull(&chips), "{case}"),
        (Ok(Pile::Chips(found)), Ok(chips)) => {
            assert!(!is_overfull(&chips), "{case}");
            assert_eq!(found.len(), chips.len(), "{case}");
            let difference = (1..)
                .zip(found.iter().zip(&chips))
                .find(|(_, (a, b))| a != b);
            assert_eq!(difference, None, "{case}");
        }
        (Err(refusal), Err(flaw)) => {
            // Each shortens and escapes the token in its own way.
            let place = flaw.split('"').next().unwrap();
            let agrees = refusal.starts_with(place) || refusal.ends_with(&flaw);
            assert!(agrees, "{case}: {refusal:?}, but the flaw is {flaw:?}");
        }
        (found, twin) => panic!(
            "{case}: {:?}, but the flaw is {:?}",
            found.err(),
            twin.err()
        ),
    }
}

fn is_overfull(chips: &[u32]) -> bool {
    chips.iter().map(|&a| a as u64).sum::<u64>() > room(chips.len() as u32)
}

#[test]
fn messy_inputs_are_read_as_the_twin_reads_them() {
    let kinds = [
        "kept", "overfull", "no input", ": n", ": a_", "after a_", "found",
    ];
    let (mut counts, mut long) = ([0; 7], 0);
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let mut bytes = messy::generate(&mut random);
        assert!(plain::chips_of(&bytes).is_ok(), "seed {seed} is not legal");
        if seed % 4 != 0 {
            messy::damage(&mut bytes, &mut random);
        }
        assert_read_plainly(&bytes[..], &bytes, &format!("seed {seed}"));
        let most = random.pick(&[1, 2, 3, 7, 100, 1000]) + bytes.len() as u32 / 500;
        let trickle = Trickle::new(&bytes, most, seed);
        assert_read_plainly(trickle, &bytes, &format!("seed {seed}, in pieces"));

        let kind = plain::chips_of(&bytes).map(|chips| kinds[is_overfull(&chips) as usize]);
        let kind = kind.map_or_else(|flaw| flaw, String::from);
        counts[kinds.iter().position(|part| kind.contains(part)).unwrap()] += 1;
        long += u32::from(bytes.len() > CHUNK_BYTES);
    }
    assert!(counts.iter().all(|&count| count >= 20), "{counts:?}");
    assert!(long >= 100, "only {long} inputs cross a chunk's edge");
}

#[test]
fn lines_are_counted_wherever_two_reads_split_them() {
    let bytes = b"4\r\n1\r2 \n\r\n\r3\r \n4 x";
    for first in 0..bytes.len() {
        for second in first..bytes.len() {
            let reader = bytes[..first]
                .chain(&bytes[first..second])
                .chain(&bytes[second..]);
            assert_read_plainly(reader, bytes, &format!("split at {first} and {second}"));
        }
    }
}

#[test]
fn a_pile_is_overfull_one_chip_past_n_minus_2_on_each_vertex() {
    for n in [2, 3, 10, 65_537, 65_538] {
        for extra in [0, 1] {
            let mut chips = vec![n - 2; n as usize];
            chips[0] += extra;
            let pile = read_pile(input_of(&chips).as_bytes(), false).unwrap();
            assert_eq!(pile == Pile::Overfull, extra == 1, "n = {n}");
        }
    }
}

#[test]
fn a_read_that_fails_anywhere_gives_no_answer() {
    let input = input_of(&[12; 100]);
    for cut in 0..=input.len() {
        let refusal = read_pile(input.as_bytes()[..cut].chain(Broken), false).unwrap_err();
        assert_eq!(
            refusal, "cannot read the input: unplugged",
            "after {cut} bytes"
        );
    }
}
