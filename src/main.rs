//! Sandpile on Clique (ICPC Macau 2021, problem F), in O(n) time.
//!
//! After t firings in all, a vertex that has fired x_i times holds a_i + t - n * x_i chips.
//! So the total number of firings, X, settles everything: x_i = (a_i + X) / n, and the
//! vertex is left with b_i = (a_i + X) % n.
//!
//! Let F(t) be the sum of (a_i + t + 1) / n: the firings that have fallen due once t have
//! happened. The game goes on while F(t) > t, so X is the least t with F(t) <= t. As
//! F(t) - t has period n and F(n - 1) >= n, that is at most n - 2, or there is none.
//! "F(t) <= t" is not monotone, but "some k <= t has F(k) <= k" is, so we bisect on that.
//!
//!     bytes -> scanner -> chips -> binary search for X -> validation -> buffered writer
//!
//! Tested against the firing rule itself, on every small pile and on large families.

#![forbid(unsafe_code)]

use cli::Command;
use solver::{Outcome, Pile};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use writer::write_numbers;

/// The verdict on a pile that never stops. To submit to openjudges, make it "recurrent".
const RECURRENT: &str = "Recurrent";

fn main() -> ExitCode {
    let mut out = io::stdout().lock();
    let written = match cli::parse(std::env::args_os().skip(1)) {
        Err(error) => return fail(2, error),
        Ok(Command::Help) => writeln!(out, "{}", cli::help()),
        Ok(Command::Version) => writeln!(out, "{}", cli::VERSION),
        Ok(Command::Solve(options)) => {
            let stdin = io::stdin();
            // Someone who is typing wants the answer on Enter, with no Ctrl-D.
            let end = if stdin.is_terminal() {
                scanner::End::OfLine
            } else {
                scanner::End::OfInput
            };
            match input::read_pile(stdin.lock(), end) {
                Err(error) => return fail(1, error),
                Ok(pile) => answer(pile, options, &mut out),
            }
        }
    };
    match written.and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            fail(1, format!("cannot write the output: {error}"))
        }
        _ => ExitCode::SUCCESS,
    }
}

fn answer(pile: Pile, options: cli::Options, out: &mut impl Write) -> io::Result<()> {
    let start = options.firings.then(|| pile.clone());
    match pile.stabilize() {
        Outcome::Recurrent if options.lowercase => writeln!(out, "recurrent"),
        Outcome::Recurrent => writeln!(out, "{RECURRENT}"),
        Outcome::Stable { firings, chips } => {
            write_numbers(out, &chips)?;
            let Some(start) = start else { return Ok(()) };
            write_numbers(out, &[firings])?;
            write_numbers(out, &start.firings_by_vertex(firings))
        }
    }
}

fn fail(code: u8, reason: impl std::fmt::Display) -> ExitCode {
    // If stderr fails too, the exit code is all that is left to tell.
    let _ = writeln!(io::stderr(), "sandpile: {reason}");
    ExitCode::from(code)
}

/// The mathematics: a binary search proposes X, and validation gives the verdict.
pub mod solver {
    use super::histogram::Histogram;

    #[derive(Debug, PartialEq)]
    pub enum Outcome {
        Stable { firings: u32, chips: Vec<u32> },
        Recurrent,
    }

    #[derive(Clone, Debug, PartialEq)]
    pub struct Pile {
        n: u32,
        total: u64,
        /// Complete unless the pile is overfull, when the verdict needs none of them.
        chips: Vec<u32>,
    }

    impl Pile {
        /// A pile that awaits the chips of n vertices, for 2 <= n < 2^31.
        pub fn new(n: u32) -> Pile {
            let chips = Vec::with_capacity(n as usize);
            Pile { n, total: 0, chips }
        }

        pub fn extend(&mut self, chips: &[u32]) {
            self.total += chips.iter().map(|&a| a as u64).sum::<u64>();
            if !self.is_overfull() {
                self.chips.extend_from_slice(chips);
            }
        }

        /// Firing conserves chips, and a stable pile has room for n - 2 on each vertex.
        pub fn is_overfull(&self) -> bool {
            self.total > self.n as u64 * (self.n as u64 - 2)
        }

        pub fn stabilize(self) -> Outcome {
            if self.is_overfull() {
                return Outcome::Recurrent;
            }
            let (n, mut chips) = (self.n, self.chips);
            let most = chips.iter().fold(0, |most, &a| a.max(most));
            if most <= n - 2 {
                return Outcome::Stable { firings: 0, chips };
            }
            // Every n chips are a firing that is due from the start (n - 2 at most, as the pile
            // is not overfull). The residue is one more, due after n - 1 - residue firings.
            let mut due = 0;
            if most >= n {
                for a in &mut chips {
                    let quotient = divide(*a, n);
                    (due, *a) = (due + quotient, *a - quotient * n);
                }
            }
            let waits = Histogram::new(n, chips.iter().map(move |residue| n - 1 - residue));
            validate(n, due, chips, binary_search(n, due, &waits))
        }

        /// The x_i, given X.
        pub fn firings_by_vertex(self, firings: u32) -> Vec<u32> {
            let fired = |a| ((a as u64 + firings as u64) / self.n as u64) as u32;
            self.chips.iter().copied().map(fired).collect()
        }
    }

    /// The least X in [0, n - 2] with F(X) <= X, or n - 2 if there is none. `due` is always
    /// F(low - 1), so a check only covers [low, middle]: n/2 + n/4 + ... steps in all.
    fn binary_search(n: u32, mut due: u32, waits: &Histogram) -> u32 {
        let (mut low, mut high) = (0, n - 2);
        while low < high {
            let (middle, mut due_by_k) = ((low + high) / 2, due);
            let stops_by_middle = (low..middle + 1).any(|k| {
                due_by_k += waits.count(k);
                due_by_k <= k
            });
            if stops_by_middle {
                high = middle;
            } else {
                (low, due) = (middle + 1, due_by_k);
            }
        }
        low
    }

    /// Turns the residues into the b_i, and checks that X is the sum of the x_i and that every
    /// b_i <= n - 2. Together these say F(X) = X, so a failure means there was no X to find.
    fn validate(n: u32, due: u32, mut chips: Vec<u32>, firings: u32) -> Outcome {
        let (mut fired, mut all_stable) = (due, true);
        for b in &mut chips {
            let fires_once_more = (*b + firings >= n) as u32;
            fired += fires_once_more;
            *b = *b + firings - n * fires_once_more;
            all_stable &= *b <= n - 2;
        }
        if fired == firings && all_stable {
            Outcome::Stable { firings, chips }
        } else {
            Outcome::Recurrent
        }
    }

    /// a / n by a multiplication, for any a and n >= 2: the reciprocal adds less than 2^-32,
    /// which is less than 1/n. In a loop, the compiler computes the reciprocal once.
    pub fn divide(a: u32, n: u32) -> u32 {
        let reciprocal = u64::MAX / n as u64 + 1;
        ((a as u128 * reciprocal as u128) >> 64) as u32
    }
}

/// Exact counts in about a byte each, because fresh memory costs more than arithmetic.
pub mod histogram {
    use std::collections::BTreeMap;

    /// A byte that would reach 256 moves this much aside, so a smaller byte is a whole count.
    const HALF: u8 = 128;

    pub struct Histogram {
        bytes: Vec<u8>,
        aside: BTreeMap<u32, u32>,
    }

    impl Histogram {
        /// Counts `values`, which are all below `bound`.
        pub fn new(bound: u32, values: impl Iterator<Item = u32>) -> Histogram {
            let (mut bytes, mut aside) = (vec![0u8; bound as usize], BTreeMap::new());
            for value in values {
                let byte = &mut bytes[value as usize];
                *byte = byte.wrapping_add(1);
                if *byte == 0 {
                    *byte = HALF;
                    *aside.entry(value).or_insert(0) += HALF as u32;
                }
            }
            Histogram { bytes, aside }
        }

        pub fn count(&self, value: u32) -> u32 {
            match self.bytes[value as usize] {
                byte if byte < HALF => byte as u32,
                byte => byte as u32 + self.aside.get(&value).unwrap_or(&0),
            }
        }
    }
}

/// The input format, n and then a_1 ... a_n, and what to say when it is something else.
pub mod input {
    use super::scanner::{quote, End, Scanner, Token, MAX_TOKEN_CHARS};
    use super::solver::Pile;
    use std::{fmt, io};

    /// Judges stop at 500,000 and 10^9. The writer's seven digits set the limit on n.
    pub const MAX_N: u32 = 10_000_000;
    pub const MAX_CHIPS: u32 = u32::MAX;
    /// Few enough values to stay in the fastest cache on their way to the pile.
    const BATCH: usize = 2048;

    #[derive(Debug)]
    pub enum Error {
        Read(io::Error),
        Empty,
        BadN(Token),
        BadChips { vertex: u32, token: Token },
        TooFew { n: u32, found: u32 },
        TooMany { n: u32, token: Token },
    }

    /// Reads one case, and checks that nothing follows it before `end`.
    pub fn read_pile(reader: impl io::Read, end: End) -> Result<Pile, Error> {
        let mut scanner = Scanner::new(reader).map_err(Error::Read)?;
        let token = scanner.token(End::OfInput).map_err(Error::Read)?;
        let token = token.ok_or(Error::Empty)?;
        let Some(n @ 2..=MAX_N) = token.number() else {
            return Err(Error::BadN(token.clone()));
        };
        let (mut pile, mut batch, mut found) = (Pile::new(n), [0; BATCH], 0);
        while found < n {
            let room = BATCH.min((n - found) as usize);
            let count = if pile.is_overfull() {
                scanner.skip_numbers(room)
            } else {
                let count = scanner.read_numbers(&mut batch[..room]);
                pile.extend(&batch[..count]);
                count
            };
            found += count as u32;
            if count == 0 {
                let token = scanner.token(End::OfInput).map_err(Error::Read)?;
                let token = token.ok_or(Error::TooFew { n, found })?;
                found += 1;
                let Some(chips) = token.number() else {
                    let (vertex, token) = (found, token.clone());
                    return Err(Error::BadChips { vertex, token });
                };
                pile.extend(&[chips]);
            }
        }
        match scanner.token(end).map_err(Error::Read)?.cloned() {
            Some(token) => Err(Error::TooMany { n, token }),
            None => Ok(pile),
        }
    }

    impl fmt::Display for Error {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let range = |least: u32, most: u32| format!("an integer from {least} to {most}");
            f.write_str(&match self {
                Error::Read(error) => format!("cannot read the input: {error}"),
                Error::Empty => "no input, expected n and then n chip counts".to_string(),
                Error::BadN(token) => refusal(token, "n", &range(2, MAX_N)),
                Error::BadChips { vertex, token } => {
                    refusal(token, &format!("a_{vertex}"), &range(0, MAX_CHIPS))
                }
                Error::TooFew { n, found } => {
                    format!("the input ends early: expected {n} values after n, found {found}")
                }
                Error::TooMany { n, token } => {
                    let expected = format!("nothing more: n is {n}, and a file holds one case");
                    refusal(token, &format!("after a_{n} there"), &expected)
                }
            })
        }
    }

    fn refusal(token: &Token, role: &str, expected: &str) -> String {
        // U+FFFD stands for bytes that did not decode; NULs come of UTF-32 or unmarked UTF-16.
        let hint = if token.chars.contains(['\u{fffd}', '\0']) {
            " (the encoding is the likely cause: save as UTF-8)".to_string()
        } else if token.is_too_long() {
            format!(" (a token has at most {MAX_TOKEN_CHARS} characters)")
        } else {
            String::new()
        };
        let (line, column, shown) = (token.place.line, token.place.column, quote(&token.chars));
        format!("line {line}, column {column}: {role} is {shown}, expected {expected}{hint}")
    }
}

/// The byte scanner: splits a stream into unsigned integers.
pub mod scanner {
    use super::text::{Place, Text};
    use super::window::{self, Window};
    use std::io::{self, Read};

    pub const MAX_TOKEN_CHARS: usize = 64;

    /// How far to look for a token.
    #[derive(Clone, Copy, PartialEq)]
    pub enum End {
        OfLine,
        OfInput,
    }

    pub struct Scanner<R> {
        text: Text<R>,
        token: Token,
    }

    impl<R: Read> Scanner<R> {
        pub fn new(reader: R) -> io::Result<Self> {
            let text = Text::new(reader)?;
            let (place, chars) = (text.place, String::new());
            let token = Token { place, chars };
            Ok(Scanner { text, token })
        }

        /// Fills the start of `values` by the fast path, and says how many it gave.
        pub fn read_numbers(&mut self, values: &mut [u32]) -> usize {
            self.fast_path(values.len(), |window, end, index| {
                values[index] = window.number(end)?;
                Some(())
            })
        }

        /// Checks and passes over up to `most` numbers by the fast path, and says how many.
        pub fn skip_numbers(&mut self, most: usize) -> usize {
            self.fast_path(most, |window, end, _| {
                (window.surely_fits(end) || window.number(end).is_some()).then_some(())
            })
        }

        /// The fast path: calls `visit(window, end, index)` for up to `most` of the numbers that
        /// follow the last token in the chunk at hand. A window counts only if every visit
        /// succeeds. Nothing is refused here: whatever is in doubt is left to the slow path.
        fn fast_path<F>(&mut self, most: usize, mut visit: F) -> usize
        where
            F: FnMut(Window, usize, usize) -> Option<()>,
        {
            let bytes = self.text.utf8(window::BEHIND);
            let (mut at, mut count, mut taken, mut only_spaces) = (0, 0, 0, true);
            'windows: while count + window::WIDTH / 2 <= most {
                let Some(window) = Window::if_plain(bytes, at) else {
                    break;
                };
                only_spaces &= window.only_spaces;
                let (mut ends, mut index) = (window.ends(), count);
                let last_end = ends.checked_ilog2().map_or(taken, |end| at + end as usize);
                while ends != 0 {
                    if visit(window, ends.trailing_zeros() as usize, index).is_none() {
                        break 'windows;
                    }
                    (ends, index) = (ends & (ends - 1), index + 1);
                }
                // Windows overlap by a byte, as an end shows only beside the digit before it.
                (at, count, taken) = (at + window::WIDTH - 1, index, last_end);
            }
            self.text.skip_ascii(taken, !only_spaces);
            count
        }

        /// The slow path: the next token before `end`, a character at a time. One that is
        /// too long is cut off as soon as that shows, since it may never end.
        pub fn token(&mut self, end: End) -> io::Result<Option<&Token>> {
            let stops = |c| end == End::OfLine && matches!(c, '\n' | '\r');
            while self.text.next_if(|c| is_blank(c) && !stops(c))?.is_some() {}
            self.token.place = self.text.place;
            self.token.chars.clear();
            while !self.token.is_too_long() {
                match self.text.next_if(|c| !is_blank(c))? {
                    Some(c) => self.token.chars.push(c),
                    None => break,
                }
            }
            Ok(Some(&self.token).filter(|token| !token.chars.is_empty()))
        }
    }

    /// White space, Ctrl-Z, and the zero-width spaces, of which the byte-order mark is one.
    fn is_blank(c: char) -> bool {
        c.is_whitespace() || matches!(c, '\x1a' | '\u{200b}' | '\u{2060}' | '\u{feff}')
    }

    #[derive(Clone, Debug)]
    pub struct Token {
        pub place: Place,
        pub chars: String,
    }

    impl Token {
        /// Its value, if it is decimal digits after an optional `+`, and fits.
        pub fn number(&self) -> Option<u32> {
            self.chars.parse().ok().filter(|_| !self.is_too_long())
        }

        pub fn is_too_long(&self) -> bool {
            self.chars.len() > MAX_TOKEN_CHARS && self.chars.chars().count() > MAX_TOKEN_CHARS
        }
    }

    /// Any text, made fit for a one-line message: quoted, escaped and shortened.
    pub fn quote(text: &str) -> String {
        let mut shown = String::new();
        for c in text.chars() {
            if shown.len() >= 24 {
                return format!("\"{shown}\"...");
            }
            shown.extend(c.escape_debug());
        }
        format!("\"{shown}\"")
    }
}

/// The arithmetic of the fast path: 64 bytes at a time, eight to a machine word. It loops
/// with `while` because a debug build, which some judges use, pays for every iterator call.
pub mod window {
    use std::convert::TryInto;

    pub const WIDTH: usize = 64;
    /// A number is read backwards from its end, so a window comes with the bytes before it.
    pub const BEHIND: usize = 16;

    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    /// In a window this bit tells digits (0x30 to 0x39) from blanks (0x09 to 0x20).
    const DIGIT_BITS: u64 = 0x10 * EACH_BYTE;

    type Bytes = [u8; BEHIND + WIDTH];

    /// `WIDTH` bytes that are all ASCII digits or ASCII white space.
    #[derive(Clone, Copy)]
    pub struct Window<'a> {
        bytes: &'a Bytes,
        pub only_spaces: bool,
    }

    impl<'a> Window<'a> {
        pub fn if_plain(bytes: &'a [u8], at: usize) -> Option<Self> {
            let bytes = bytes.get(at..at + BEHIND + WIDTH)?.try_into().ok()?;
            let only_spaces = all_digits_or(bytes, b' ', b' ');
            let plain = only_spaces || all_digits_or(bytes, b'\t', b'\r');
            plain.then_some(Window { bytes, only_spaces })
        }

        /// Bit i is set if byte i is a blank right after a digit of this window.
        pub fn ends(self) -> u64 {
            // Multiplying by this gathers the eight digit bits of a word in its top byte.
            const GATHER: u64 = 0x0010_2040_8102_0408;
            let (mut digits, mut at) = (0, BEHIND + WIDTH);
            while at > BEHIND {
                at -= 8;
                digits = digits << 8 | (self.word(at) & DIGIT_BITS).wrapping_mul(GATHER) >> 56;
            }
            !digits & digits << 1
        }

        /// The number that ends before byte `end`, if it has at most 15 digits and fits.
        #[inline(always)]
        pub fn number(self, end: usize) -> Option<u32> {
            let low = self.word(BEHIND + end - 8);
            if let Some(digits) = last_digits(low) {
                return Some(eight_digits(digits) as u32);
            }
            let high = eight_digits(last_digits(self.word(BEHIND + end - 16))?);
            let value = high * 100_000_000 + eight_digits(low & (0x0f * EACH_BYTE));
            value.try_into().ok()
        }

        /// A glance at the tenth and eleventh bytes back from `end`. True only if the number
        /// there is below 4 * 10^9; false proves nothing.
        pub fn surely_fits(self, end: usize) -> bool {
            let tenth = self.bytes[BEHIND + end - 10];
            tenth < b'0' || tenth < b'4' && self.bytes[BEHIND + end - 11] < b'0'
        }

        fn word(self, at: usize) -> u64 {
            u64::from_le_bytes(self.bytes[at..at + 8].try_into().unwrap())
        }
    }

    /// Only digits, spaces and bytes from `first` to `last`? No early exit, so that it vectorizes.
    fn all_digits_or(bytes: &Bytes, first: u8, last: u8) -> bool {
        let (mut all, mut at) = (true, BEHIND);
        while at < BEHIND + WIDTH {
            let byte = bytes[at];
            all &= (byte ^ b'0' < 10) | (byte == b' ') | (first <= byte) & (byte <= last);
            at += 1;
        }
        all
    }

    /// The digits after the word's last blank, as values, with zeros before them.
    fn last_digits(word: u64) -> Option<u64> {
        let last_blank = (!word & DIGIT_BITS).checked_ilog2()?;
        Some(word & (0xf0 * EACH_BYTE) << last_blank)
    }

    /// Joins eight digit values, the first in the lowest byte: into pairs, fours, then one.
    fn eight_digits(digits: u64) -> u64 {
        let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
        let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
        fours.wrapping_mul(10_000 << 32 | 1) >> 32
    }
}

/// A stream, read in fixed chunks, as characters that know their line and column.
pub mod text {
    use super::encoding::{Encoding, MARKS};
    use std::io::{self, Read};

    pub const CHUNK_BYTES: usize = 1 << 16;
    const MAX_BYTES: usize = 256 << 20;

    /// Counted from 1, in characters.
    #[derive(Clone, Copy, Debug)]
    pub struct Place {
        pub line: u32,
        pub column: u32,
    }

    pub struct Text<R> {
        /// Where the next character stands.
        pub place: Place,
        previous: char,
        encoding: Encoding,
        reader: R,
        /// `chunk[start..end]` has been read but not yet taken.
        chunk: Vec<u8>,
        start: usize,
        end: usize,
        bytes_read: usize,
        exhausted: bool,
    }

    impl<R: Read> Text<R> {
        /// Takes the byte-order mark, if there is one.
        pub fn new(reader: R) -> io::Result<Self> {
            let mut text = Text {
                place: Place { line: 1, column: 1 },
                previous: '\n',
                encoding: Encoding::Utf8,
                reader,
                chunk: vec![0; CHUNK_BYTES],
                start: 0,
                end: 0,
                bytes_read: 0,
                exhausted: false,
            };
            for (mark, encoding) in MARKS {
                while mark.starts_with(text.unread()) && text.refill()? {}
                if text.unread().starts_with(mark) {
                    (text.start, text.encoding) = (mark.len(), encoding);
                    break;
                }
            }
            Ok(text)
        }

        /// Takes the next character if it is `wanted`. Never waits for the one after it.
        #[inline(always)]
        pub fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> io::Result<Option<char>> {
            let (c, width) = loop {
                if let Some(decoded) = self.encoding.decode(self.unread()) {
                    break decoded;
                } else if !self.refill()? {
                    match self.unread().len() {
                        0 => return Ok(None),
                        stump => break (char::REPLACEMENT_CHARACTER, stump),
                    }
                }
            };
            if !wanted(c) {
                return Ok(None);
            }
            match (self.previous, c) {
                ('\r', '\n') => {}
                (_, '\r' | '\n') => (self.place.line, self.place.column) = (self.place.line + 1, 1),
                _ => self.place.column += 1,
            }
            self.start += width;
            self.previous = c;
            Ok(Some(c))
        }

        /// The unread bytes and `behind` bytes before them, if the chunk has that in UTF-8.
        pub fn utf8(&self, behind: usize) -> &[u8] {
            match (self.encoding, self.start.checked_sub(behind)) {
                (Encoding::Utf8, Some(start)) => &self.chunk[start..self.end],
                _ => &[],
            }
        }

        /// Takes `count` ASCII bytes at once, from the end of one token to the end of another.
        pub fn skip_ascii(&mut self, count: usize, count_lines: bool) {
            let bytes = &self.chunk[self.start..][..count];
            self.start += count;
            self.place.column += count as u32;
            if !count_lines {
                return;
            }
            if let Some(last) = bytes.iter().rposition(|&b| b == b'\n' || b == b'\r') {
                let ends_line = |(&a, &b): (&u8, &u8)| (a == b'\n') | (a == b'\r') & (b != b'\n');
                // A block's count fits in a byte, so the compiler can add 16 at a time.
                for (block, next) in bytes.chunks(128).zip(bytes[1..].chunks(128)) {
                    let ends = block.iter().zip(next).map(|pair| ends_line(pair) as u8);
                    self.place.line += ends.sum::<u8>() as u32;
                }
                self.place.column = (count - last) as u32;
            }
        }

        fn unread(&self) -> &[u8] {
            &self.chunk[self.start..self.end]
        }

        /// Reads the next chunk, keeping the stump of a split character. False at the end.
        fn refill(&mut self) -> io::Result<bool> {
            self.chunk.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
            while !self.exhausted {
                match self.reader.read(&mut self.chunk[self.end..]) {
                    Ok(0) => self.exhausted = true,
                    Ok(count) => {
                        self.bytes_read += count;
                        self.end += count;
                        break;
                    }
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    Err(error) => return Err(error),
                }
            }
            if self.bytes_read > MAX_BYTES {
                let reason = format!("it is over the limit of {} MiB", MAX_BYTES >> 20);
                return Err(io::Error::new(io::ErrorKind::InvalidData, reason));
            }
            Ok(!self.exhausted)
        }
    }
}

/// UTF-8 and UTF-16, a character at a time.
pub mod encoding {
    use std::str;

    #[derive(Clone, Copy)]
    pub enum Encoding {
        Utf8,
        /// With the function that joins two bytes in the right order.
        Utf16(fn([u8; 2]) -> u16),
    }

    pub const MARKS: [(&[u8], Encoding); 3] = [
        (b"\xef\xbb\xbf", Encoding::Utf8),
        (b"\xff\xfe", Encoding::Utf16(u16::from_le_bytes)),
        (b"\xfe\xff", Encoding::Utf16(u16::from_be_bytes)),
    ];

    impl Encoding {
        /// The first character, U+FFFD if it is malformed, and its width in bytes. None if
        /// it takes more bytes to tell.
        pub fn decode(self, bytes: &[u8]) -> Option<(char, usize)> {
            match self {
                Encoding::Utf8 if bytes.first()?.is_ascii() => Some((bytes[0] as char, 1)),
                Encoding::Utf8 => {
                    (1..=bytes.len()).find_map(|width| match str::from_utf8(&bytes[..width]) {
                        Ok(valid) => Some((valid.chars().next()?, width)),
                        Err(error) => Some((char::REPLACEMENT_CHARACTER, error.error_len()?)),
                    })
                }
                Encoding::Utf16(join) => {
                    let units = bytes.chunks_exact(2).map(|pair| join([pair[0], pair[1]]));
                    match char::decode_utf16(units).next()? {
                        Ok(c) => Some((c, 2 * c.len_utf16())),
                        Err(_) => (bytes.len() >= 4).then_some((char::REPLACEMENT_CHARACTER, 2)),
                    }
                }
            }
        }
    }
}

/// The buffered writer, with its own digit formatting.
pub mod writer {
    use std::io::{self, Write};

    pub const BUFFER_BYTES: usize = 1 << 16;

    /// Writes one line of values with single spaces between them. There must be at least one,
    /// and all below 10^7, so that a value and its space go into the buffer as one word.
    pub fn write_numbers(out: &mut impl Write, values: &[u32]) -> io::Result<()> {
        let (mut buffer, mut used) = ([0; BUFFER_BYTES + 8], 0);
        for &value in values {
            if used > BUFFER_BYTES {
                out.write_all(&buffer[..BUFFER_BYTES])?;
                buffer.copy_within(BUFFER_BYTES.., 0);
                used %= BUFFER_BYTES;
            }
            let (text, length) = format(value);
            buffer[used..used + 8].copy_from_slice(&text.to_le_bytes());
            used += length;
        }
        buffer[used - 1] = b'\n';
        out.write_all(&buffer[..used])
    }

    /// A value's digits and a space, the first in the lowest byte, and how many bytes they are.
    fn format(value: u32) -> (u64, usize) {
        let (high, low) = (value as usize / 1000, value as usize % 1000);
        // The space and the last digit are made ASCII first, so the value 0 keeps its digit.
        let digits = DIGITS[high] as u64 | (DIGITS[low] as u64) << 24 | 0x2030 << 48;
        let zeros = digits.trailing_zeros() / 8;
        let text = (digits | 0x3030_3030_3030) >> (8 * zeros);
        (text, 8 - zeros as usize)
    }

    /// The four digit values of each number below 10,000, the first in the lowest byte.
    static DIGITS: [u32; 10_000] = {
        let (mut table, mut i) = ([0; 10_000], 1);
        while i < 10_000 {
            table[i] = table[i / 10] >> 8 | (i as u32 % 10) << 24;
            i += 1;
        }
        table
    };
}

/// The command line.
pub mod cli {
    use super::input::{MAX_CHIPS, MAX_N};
    use super::{scanner::quote, RECURRENT};
    use std::ffi::OsString;
    use std::fmt;

    pub const VERSION: &str = "sandpile 1.0.0";

    pub fn help() -> String {
        format!(
            "Usage: sandpile [--firings] [--lowercase] < INPUT

Solves Sandpile on Clique: prints the final chip counts, or {RECURRENT}.

Input:    n (2 to {MAX_N}), then n chip counts (0 to {MAX_CHIPS})
Example:  echo 5 5 0 3 0 3 | sandpile    prints 3 3 1 3 1

  --firings      also print the total number of firings, then each vertex's
  --lowercase    spell the verdict \"recurrent\"
  -h, --help     print this help
  -V, --version  print the version

Exit codes: 0 answered, 1 bad input or failed I/O, 2 bad argument"
        )
    }

    pub enum Command {
        Solve(Options),
        Help,
        Version,
    }

    #[derive(Default)]
    pub struct Options {
        pub firings: bool,
        pub lowercase: bool,
    }

    pub enum Error {
        UnknownFlag(String),
        Operand(String),
    }

    pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Command, Error> {
        let (mut options, mut instead) = (Options::default(), None);
        for argument in arguments {
            match &*argument.to_string_lossy() {
                "--firings" => options.firings = true,
                "--lowercase" => options.lowercase = true,
                "--help" | "-h" => instead = Some(Command::Help),
                "--version" | "-V" => instead = instead.or(Some(Command::Version)),
                flag if flag.starts_with('-') => return Err(Error::UnknownFlag(flag.into())),
                operand => return Err(Error::Operand(operand.into())),
            }
        }
        Ok(instead.unwrap_or(Command::Solve(options)))
    }

    impl fmt::Display for Error {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let (argument, hint) = match self {
                Error::UnknownFlag(flag) => (flag, "see sandpile --help"),
                Error::Operand(name) => (name, "to read a file, redirect it: sandpile < FILE"),
            };
            write!(f, "unexpected argument {}; {hint}", quote(argument))
        }
    }
}
