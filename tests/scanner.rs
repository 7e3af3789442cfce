//! Reading, against a plain parser, through readers that split, stall and fail.

mod common;

use common::random::Random;
use common::sandpile::input::{read_pile, Error};
use common::sandpile::scanner::{End, Scanner, Token};
use common::sandpile::solver::Pile;
use common::sandpile::text::CHUNK_BYTES;
use common::sandpile::window::{Window, BEHIND, WIDTH};
use common::{encodings, input_of};
use std::collections::HashMap;
use std::io::{self, ErrorKind, Read};
use std::mem::discriminant;

/// Gives 1 to `most` bytes a read, and is often interrupted.
struct Trickle<'a> {
    bytes: &'a [u8],
    most: u32,
    random: Random,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.random.below(4) == 0 {
            return Err(ErrorKind::Interrupted.into());
        }
        let count = buffer.len().min(1 + self.random.below(self.most) as usize);
        self.bytes.read(&mut buffer[..count])
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::new(ErrorKind::Other, "unplugged"))
    }
}

/// A line and a column.
type At = (u32, u32);

#[derive(Debug, PartialEq)]
enum Reading {
    Pile(Pile),
    /// Such a pile does not keep its chips.
    Overfull,
    Empty,
    BadN(At),
    BadChips(u32, At),
    TooFew(u32),
    TooMany(At),
}

impl From<Pile> for Reading {
    fn from(pile: Pile) -> Reading {
        if pile.is_overfull() {
            Reading::Overfull
        } else {
            Reading::Pile(pile)
        }
    }
}

fn read(reader: impl Read, end: End) -> Reading {
    let at = |token: Token| (token.place.line, token.place.column);
    match read_pile(reader, end) {
        Ok(pile) => pile.into(),
        Err(Error::Empty) => Reading::Empty,
        Err(Error::BadN(token)) => Reading::BadN(at(token)),
        Err(Error::BadChips { vertex, token }) => Reading::BadChips(vertex, at(token)),
        Err(Error::TooFew { found, .. }) => Reading::TooFew(found),
        Err(Error::TooMany { token, .. }) => Reading::TooMany(at(token)),
        Err(Error::Read(error)) => panic!("{error}"),
    }
}

fn pile_of(chips: &[u32]) -> Reading {
    let mut pile = Pile::new(chips.len() as u32);
    pile.extend(chips);
    pile.into()
}

/// The plain twin: decodes everything, splits it into lines and words, and only then looks.
fn read_plainly(bytes: &[u8]) -> Reading {
    let text = common::text_of(bytes)
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let is_blank = |c: char| c.is_whitespace() || "\x1a\u{200b}\u{2060}\u{feff}".contains(c);
    let mut words = Vec::new();
    for (line, content) in (1..).zip(text.split('\n')) {
        let mut column = 1;
        for word in content.split(is_blank) {
            if !word.is_empty() {
                words.push((number(word), (line, column)));
            }
            column += word.chars().count() as u32 + 1;
        }
    }
    let n = match words.first() {
        None => return Reading::Empty,
        Some(&(Some(n @ 2..=10_000_000), _)) => n,
        Some(&(_, at)) => return Reading::BadN(at),
    };
    let mut chips = Vec::new();
    for (vertex, &(value, at)) in (1..).zip(&words[1..]) {
        match value {
            _ if vertex > n => return Reading::TooMany(at),
            Some(value) => chips.push(value),
            None => return Reading::BadChips(vertex, at),
        }
    }
    if chips.len() < n as usize {
        return Reading::TooFew(chips.len() as u32);
    }
    pile_of(&chips)
}

#[track_caller]
fn assert_read_plainly(bytes: &[u8], case: std::fmt::Arguments) {
    assert_eq!(read(bytes, End::OfInput), read_plainly(bytes), "{case}");
}

fn number(word: &str) -> Option<u32> {
    let digits = word.strip_prefix('+').unwrap_or(word);
    if digits.is_empty() || word.len() > 64 {
        return None;
    }
    let append = |value: u32, c: char| value.checked_mul(10)?.checked_add(c.to_digit(10)?);
    digits.chars().try_fold(0, append)
}

/// A legal input, with oddities at a rate of its own, so that some have long clean stretches.
fn generate(random: &mut Random) -> Vec<u8> {
    let most = random.pick(&[3, 40, 40, 400, 400, 400, 400, 20_000]);
    let n = 2 + random.below(most);
    let usual: &[&str] = random.pick(&[
        &[" "][..],
        &["\n"],
        &["\r\n"],
        &[" ", " ", " ", "  ", "\t", "\n", "\r", "\r\n"],
    ]);
    let gap = random
        .pick(&[" ", "\n", "\r", "\r\n"])
        .repeat(random.pick(&[70, 70, 300]));
    let odd = [
        "\x0b", "\x1a", "\u{a0}", "\u{2028}", "\u{3000}", "\u{200b}", "\u{feff}", &gap,
    ];
    let (rarity, digits) = (random.pick(&[3, 100, 10_000]), 1 + random.below(10));
    // Most piles are kept from being overfull, so that their values can be compared.
    let capacity = n as u64 * (n as u64 - 2);
    let mut room = random.pick(&[capacity, capacity, 1 << 60]);
    let mut text = n.to_string();
    for _ in 0..n {
        let blanks = if random.below(rarity) == 0 {
            &odd
        } else {
            usual
        };
        let bound = 10u64.pow(1 + random.below(digits)).min(room + 1);
        let value = random.any() as u64 % bound;
        room -= value;
        let sign = if random.below(rarity) == 0 { "+" } else { "" };
        let most = if random.below(rarity) == 0 {
            63
        } else {
            digits
        };
        let width = 1 + random.below(most) as usize;
        text += &format!("{}{sign}{value:0width$}", random.pick(blanks));
    }
    text += random.pick(&["", "\n", "\r\n", &gap]);
    // Unmarked UTF-8 seven times in ten.
    encodings(&text)[random.below(10).min(3) as usize].clone()
}

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = match random.below(8) {
        0 => 0,
        1 | 2 => (CHUNK_BYTES - 40 + random.below(80) as usize).min(bytes.len() - 1),
        _ => random.index(bytes),
    };
    let splinters = [
        " 7 ",
        "-",
        " 4294967296 ",
        " 99999999999999999 ",
        "é",
        "😀",
        &"0".repeat(65),
    ];
    match random.below(4) {
        0 => bytes.truncate(at),
        1 => bytes[at] = random.any() as u8,
        2 => drop(bytes.remove(at)),
        _ => drop(bytes.splice(at..at, random.pick(&splinters).bytes())),
    }
}

#[test]
fn generated_inputs_are_read_as_the_plain_parser_reads_them() {
    let (mut kinds, mut long) = (HashMap::new(), 0);
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let mut bytes = generate(&mut random);
        if seed % 4 != 0 {
            damage(&mut bytes, &mut random);
        }
        let expected = read_plainly(&bytes);
        assert!(
            seed % 4 != 0 || matches!(expected, Reading::Pile(_) | Reading::Overfull),
            "seed {seed}"
        );
        assert_eq!(read(&bytes[..], End::OfInput), expected, "seed {seed}");
        let most = random.pick(&[1, 2, 3, 7, 100, 1000]);
        let trickle = Trickle {
            bytes: &bytes,
            most,
            random,
        };
        assert_eq!(
            read(trickle, End::OfInput),
            expected,
            "seed {seed}, in pieces"
        );
        *kinds.entry(discriminant(&expected)).or_insert(0) += 1;
        long += u32::from(bytes.len() > CHUNK_BYTES);
    }
    assert!(
        kinds.len() == 7 && kinds.values().all(|&count| count >= 20),
        "{kinds:?}"
    );
    assert!(long >= 100, "only {long} inputs cross the chunk's edge");
}

#[test]
fn any_byte_anywhere_in_clean_input_is_read_as_the_plain_parser_reads_it() {
    for (blank, first) in [(" ", 0), ("\r\n", 0), (" ", u32::MAX)] {
        let chips: Vec<u32> = [first].into_iter().chain(1..100).collect();
        // A surplus token makes the place at the far end count too.
        for tail in ["", "7"] {
            let clean = input_of(&chips).replace(' ', blank) + tail;
            for (at, byte) in (50..120).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
                let mut bytes = clean.clone().into_bytes();
                bytes[at] = byte;
                assert_read_plainly(&bytes, format_args!("{bytes:?}"));
            }
        }
    }
}

/// Both sides of every power of ten, and of the largest value.
fn edge_values() -> impl Iterator<Item = u128> {
    let nines = (1..=20).map(|digits| 10u128.pow(digits) - 1);
    let others = [987_654_321, 1_234_567_890, 3_999_999_999, u32::MAX as u128];
    nines.chain(others).flat_map(|edge| [edge, edge + 1])
}

#[test]
fn a_window_reads_a_number_of_any_length_at_any_offset() {
    for value in edge_values() {
        for end in 1..WIDTH {
            let text = format!("{} {value}", "7".repeat(BEHIND + WIDTH));
            let text = format!("{:1$}", &text[text.len() - BEHIND - end..], BEHIND + WIDTH);
            let (window, fits) = (
                Window::if_plain(text.as_bytes(), 0).unwrap(),
                value.try_into().ok(),
            );
            assert_eq!(window.ends().ilog2() as usize, end, "{text:?}");
            assert_eq!(window.number(end), fits, "{text:?}");
            // From nine digits up, the glance is exact.
            if value >= 100_000_000 {
                assert_eq!(window.surely_fits(end), value < 4_000_000_000, "{text:?}");
            }
        }
    }
}

#[test]
fn a_number_deep_in_an_overfull_pile_is_still_checked() {
    let filler = " 1000000000".repeat(100);
    for value in edge_values() {
        for gap in 1..=WIDTH {
            let input = format!("201{filler}{:gap$}{value}{filler}", "");
            assert_read_plainly(input.as_bytes(), format_args!("{value} after {gap} spaces"));
        }
    }
}

/// The slow path gives the same values, so only this notices if the fast path gives up.
#[test]
fn plain_input_is_taken_by_the_fast_path() {
    let cycle = [0, 12, 1_234_567, 12_345_678, 1_000_000_000, u32::MAX];
    let chips = cycle.repeat(100);
    for blank in [" ", "\t", "\n", "\r\n"] {
        let input = " ".repeat(BEHIND) + &input_of(&chips).replace([' ', '\n'], blank);
        let after_n = || {
            let mut scanner = Scanner::new(input.as_bytes()).unwrap();
            scanner.token(End::OfInput).unwrap();
            scanner
        };
        let mut values = [0; 400];
        let count = after_n().read_numbers(&mut values);
        assert!(count > 400 - WIDTH / 2, "{count} values with {blank:?}");
        assert_eq!(values[..count], chips[..count], "{blank:?}");
        assert_eq!(after_n().skip_numbers(400), count, "{blank:?}");
    }
}

#[test]
fn a_read_that_fails_anywhere_gives_no_answer() {
    let input = input_of(&[12; 100]);
    for cut in 0..=input.len() {
        let error = read_pile(input.as_bytes()[..cut].chain(Broken), End::OfInput).unwrap_err();
        assert_eq!(
            error.to_string(),
            "cannot read the input: unplugged",
            "after {cut} bytes"
        );
    }
}

/// Here a read past the typed text fails, where a terminal would keep its user waiting.
#[test]
fn at_a_terminal_nothing_is_read_past_the_line_of_the_last_value() {
    let typed = |text: &str| read(text.as_bytes().chain(Broken), End::OfLine);
    for text in [
        "3 0 0 3\n",
        "\n3\n0\n\n0 3 \t\n",
        "3\r0 0 3\r",
        "3 0 0 3\nnext",
    ] {
        assert_eq!(typed(text), pile_of(&[0, 0, 3]), "{text:?}");
    }
    for n in 3..200 {
        let chips = vec![1; n];
        assert_eq!(
            typed(&(input_of(&chips) + &" 5".repeat(40))),
            pile_of(&chips)
        );
    }
    assert_eq!(typed("3\n0 0 3 4\n"), Reading::TooMany((2, 7)));
    assert_eq!(typed("1\n"), Reading::BadN((1, 1)));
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
    assert_eq!(
        read(b"3 0 0".chain(EndsOnce(false)), End::OfLine),
        Reading::TooFew(2)
    );
    assert_eq!(read(EndsOnce(false), End::OfLine), Reading::Empty);
}
