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

use input::Pile;
use solver::Outcome;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

/// The verdict on a pile that never stops. To submit to openjudges, make it "recurrent".
const RECURRENT: &str = "Recurrent";

fn main() -> ExitCode {
    let flags = match cli::parse(std::env::args_os().skip(1)) {
        Ok(flags) => flags,
        Err(reason) => return fail(2, &reason),
    };
    let mut stdout = io::stdout().lock();
    let written = if flags.help {
        writeln!(stdout, "{}", cli::HELP)
    } else if flags.version {
        writeln!(stdout, "{}", cli::VERSION)
    } else {
        match input::read_pile(io::stdin().lock(), io::stdin().is_terminal()) {
            Ok(pile) => answer(pile, &flags, &mut stdout),
            Err(reason) => return fail(1, &reason),
        }
    };
    match written.and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            fail(1, &format!("cannot write the output: {error}"))
        }
        _ => ExitCode::SUCCESS,
    }
}

fn answer(pile: Pile, flags: &cli::Flags, out: &mut impl Write) -> io::Result<()> {
    let (start, outcome) = match pile {
        Pile::Chips(a) => (flags.firings.then(|| a.clone()), solver::stabilize(a)),
        Pile::Overfull => (None, Outcome::Recurrent),
    };
    match outcome {
        Outcome::Recurrent if flags.lowercase => writeln!(out, "recurrent"),
        Outcome::Recurrent => writeln!(out, "{RECURRENT}"),
        Outcome::Stable { firings, chips } => {
            writer::write_line(out, &chips)?;
            let Some(start) = start else { return Ok(()) };
            writer::write_line(out, &[firings])?;
            writer::write_line(out, &solver::firings_by_vertex(&start, firings))
        }
    }
}

fn fail(code: u8, reason: &str) -> ExitCode {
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

    /// Plays out any chips on 2 to 2^31 vertices.
    pub fn stabilize(chips: Vec<u32>) -> Outcome {
        let n = chips.len() as u32;
        // Every n chips on a vertex are a firing that is due from the start. What is left, the
        // residue, is one more, which falls due after a wait of n - 1 - residue firings.
        let (due, residues) = divide_by_n(chips);
        if due > n as u64 - 2 {
            return Outcome::Recurrent;
        }
        let due = due as u32;
        let firings = if all_below(&residues, n - 1 - due) {
            due // Every wait is longer than that, so these firings set off no others.
        } else {
            let waits = Histogram::new(n, residues.iter().map(move |residue| n - 1 - residue));
            binary_search(n, due, &waits)
        };
        validate(residues, due, firings)
    }

    /// The least X in [0, n - 2] with F(X) <= X, or n - 2 if there is none. `due` is always
    /// F(low - 1), so a check only covers [low, middle]: n/2 + n/4 + ... steps in all.
    fn binary_search(n: u32, mut due: u32, waits: &Histogram) -> u32 {
        let (mut low, mut high) = (0, n - 2);
        while low < high {
            let middle = (low + high) / 2;
            let mut due_by_k = due;
            let stops_by_middle = (low..middle + 1).any(|k| {
                due_by_k += waits.count(k);
                due_by_k <= k
            });
            if stops_by_middle {
                high = middle;
            } else {
                low = middle + 1;
                due = due_by_k;
            }
        }
        low
    }

    /// Turns the residues into the b_i, and checks that X is the sum of the x_i and that every
    /// b_i <= n - 2. Together these say F(X) = X, so a failure means there was no X to find.
    fn validate(mut chips: Vec<u32>, due: u32, firings: u32) -> Outcome {
        let n = chips.len() as u32;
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

    /// The x_i, from the a_i and X.
    pub fn firings_by_vertex(chips: &[u32], firings: u32) -> Vec<u32> {
        let fired = |&a| ((a as u64 + firings as u64) / chips.len() as u64) as u32;
        chips.iter().map(fired).collect()
    }

    /// The sum of the a_i / n, and each a_i % n.
    fn divide_by_n(mut chips: Vec<u32>) -> (u64, Vec<u32>) {
        let n = chips.len() as u32;
        // Rounded up, this adds under 2^-32 to a / n, which is 1/n or more short of an integer.
        let reciprocal = (u64::MAX / n as u64 + 1) as u128;
        let mut quotients = 0;
        if !all_below(&chips, n) {
            for a in &mut chips {
                let quotient = ((*a as u128 * reciprocal) >> 64) as u32;
                quotients += quotient as u64;
                *a -= quotient * n;
            }
        }
        (quotients, chips)
    }

    /// It has no early exit, so that it vectorizes.
    fn all_below(values: &[u32], bound: u32) -> bool {
        values.iter().fold(true, |all, &v| all & (v < bound))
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
    use super::scanner::{self, Scanner, MAX_TOKEN_CHARS};
    use super::{quote, source::Source};
    use std::io::Read;

    /// Judges stop at 500,000. The writer's seven digits set this limit.
    pub const MAX_N: u32 = 10_000_000;

    #[derive(Debug, PartialEq)]
    pub enum Pile {
        Chips(Vec<u32>),
        /// More chips than a stable pile has room for, so they were checked but not kept.
        Overfull,
    }

    /// Reads one case. Typed input ends with the line that holds a_n, so that Enter is enough.
    pub fn read_pile(reader: impl Read, is_typed: bool) -> Result<Pile, String> {
        let mut source = Source::new(reader, is_typed);
        let (mut case, mut scanner) = (Case::default(), Scanner::default());
        let unreadable = |reason| format!("cannot read the input: {reason}");
        while let Some(chunk) = source.next_chunk().map_err(unreadable)? {
            if case.add_chunk(&mut scanner, &chunk).is_none() {
                scanner.for_each_token(&chunk, |token| case.add_token(token))?;
            }
            let is_complete = case.n > 0 && case.found == case.n;
            if is_typed && is_complete && scanner.chars_on_line == 0 {
                break;
            }
        }
        case.into_pile()
    }

    /// A case as far as it has been read. Until n is known, it is 0.
    #[derive(Default)]
    struct Case {
        n: usize,
        found: usize,
        total: u64,
        chips: Vec<u32>,
    }

    impl Case {
        /// The fast path. It adds the whole chunk or, if anything is in doubt, none of it.
        fn add_chunk(&mut self, scanner: &mut Scanner, chunk: &[u8]) -> Option<()> {
            if self.is_overfull() {
                self.found += scanner.skip_numbers(chunk, self.n - self.found)?;
            } else {
                let values = &mut self.chips[self.found..];
                let count = scanner.read_numbers(chunk, values)?;
                self.total += values[..count].iter().map(|&a| a as u64).sum::<u64>();
                self.found += count;
            }
            Some(())
        }

        /// The slow path. It alone reads n, and it alone refuses.
        fn add_token(&mut self, token: &str) -> Result<(), String> {
            match scanner::number(token) {
                Some(n @ 2..=MAX_N) if self.n == 0 => {
                    self.n = n as usize;
                    self.chips = vec![0; self.n];
                }
                Some(a) if self.found < self.n => {
                    self.chips[self.found] = a;
                    self.total += a as u64;
                    self.found += 1;
                }
                _ => return Err(self.refusal(&quote(token)) + &hint(token)),
            }
            Ok(())
        }

        fn refusal(&self, token: &str) -> String {
            let (n, i, max) = (self.n, self.found + 1, u32::MAX);
            let nothing = format!("nothing more: n is {n}, and a file holds one case");
            match n {
                0 => format!("n is {token}, expected an integer from 2 to {MAX_N}"),
                _ if i <= n => format!("a_{i} is {token}, expected an integer from 0 to {max}"),
                _ => format!("after a_{n} there is {token}, expected {nothing}"),
            }
        }

        /// Firing conserves chips, and a stable pile has at most n - 2 on each vertex.
        fn is_overfull(&self) -> bool {
            self.total > self.n as u64 * self.n.saturating_sub(2) as u64
        }

        fn into_pile(self) -> Result<Pile, String> {
            let Case { n, found, .. } = self;
            let early = format!("the input ends early: expected {n} values after n, found {found}");
            match n {
                0 => Err("no input, expected n and then n chip counts".into()),
                _ if found < n => Err(early),
                _ if self.is_overfull() => Ok(Pile::Overfull),
                _ => Ok(Pile::Chips(self.chips)),
            }
        }
    }

    fn hint(token: &str) -> String {
        // U+FFFD stands for bytes that did not decode; NULs come of UTF-32 or unmarked UTF-16.
        let is_damage = |c| c == '\u{fffd}' || c == '\0';
        if token.chars().take(MAX_TOKEN_CHARS).any(is_damage) {
            " (the encoding is the likely cause: save as UTF-8)".into()
        } else if token.chars().count() > MAX_TOKEN_CHARS {
            format!(" (a token has at most {MAX_TOKEN_CHARS} characters)")
        } else {
            String::new()
        }
    }
}

/// A stream in UTF-8 or UTF-16, cut into chunks of UTF-8 that hold whole tokens.
pub mod source {
    use std::convert::TryInto;
    use std::io::{BufRead, BufReader, ErrorKind, Read};

    pub const CHUNK_BYTES: usize = 1 << 16;
    const MAX_MIB: usize = 256;
    /// No legal token comes near this. One that passes it may never end, so reading stops.
    const RUNAWAY_BYTES: usize = 512;
    /// Linux keeps this much of a typed or pasted line, and drops the rest in silence.
    const TERMINAL_LINE_BYTES: usize = 4095;

    /// White space, Ctrl-Z, and the zero-width spaces, of which the byte-order mark is one.
    pub fn is_blank(c: char) -> bool {
        c.is_whitespace() || matches!(c, '\x1a' | '\u{200b}' | '\u{2060}' | '\u{feff}')
    }

    pub struct Source<R> {
        reader: BufReader<R>,
        is_typed: bool,
        bytes_read: usize,
        has_ended: bool,
        /// For UTF-16, the function that joins two bytes in the right order.
        utf16: Option<fn([u8; 2]) -> u16>,
        /// What has been read and is in no chunk yet: an unfinished token.
        pending: Vec<u8>,
    }

    impl<R: Read> Source<R> {
        pub fn new(reader: R, is_typed: bool) -> Self {
            Source {
                reader: BufReader::with_capacity(CHUNK_BYTES, reader),
                is_typed,
                bytes_read: 0,
                has_ended: false,
                utf16: None,
                pending: Vec::new(),
            }
        }

        /// Reads once, and cuts after the last blank. A character that the read split is no
        /// blank, so it waits with its token.
        pub fn next_chunk(&mut self) -> Result<Option<Vec<u8>>, String> {
            if self.has_ended {
                return Ok(None);
            }
            self.has_ended = self.pending.len() > RUNAWAY_BYTES || !self.read()?;
            self.take_byte_order_mark();
            let can_cut = |&at: &usize| self.has_ended || self.follows_blank(at);
            let cut = (0..=self.pending.len()).rfind(can_cut).unwrap_or(0);
            let rest = self.pending.split_off(cut);
            let chunk = std::mem::replace(&mut self.pending, rest);
            Ok(Some(self.to_utf8(chunk)))
        }

        /// Adds to what is pending, or returns false at the end. Typed lines come one at a time,
        /// and so does the first line, which holds n and takes the slow path.
        fn read(&mut self) -> Result<bool, String> {
            let mut bytes = match self.reader.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
                result => result.map_err(|error| error.to_string())?,
            };
            if self.is_typed || self.bytes_read == 0 {
                let line = bytes.iter().take_while(|&&byte| byte != b'\n').count();
                if self.is_typed && line >= TERMINAL_LINE_BYTES {
                    return Err("the terminal cut a long line; pipe the file in instead".into());
                }
                bytes = bytes.get(..=line).unwrap_or(bytes);
            }
            let length = bytes.len();
            self.pending.extend_from_slice(bytes);
            self.reader.consume(length);
            self.bytes_read += length;
            if self.bytes_read > MAX_MIB << 20 {
                return Err(format!("it is over the limit of {MAX_MIB} MiB"));
            }
            Ok(length > 0)
        }

        fn take_byte_order_mark(&mut self) {
            (self.utf16, self.pending) = match &self.pending[..] {
                not_the_start if not_the_start.len() < self.bytes_read => return,
                [0xef, 0xbb, 0xbf, rest @ ..] => (None, rest.to_vec()),
                [0xff, 0xfe, rest @ ..] => (Some(u16::from_le_bytes as _), rest.to_vec()),
                [0xfe, 0xff, rest @ ..] => (Some(u16::from_be_bytes as _), rest.to_vec()),
                _ => return,
            };
        }

        /// A blank has at most three bytes, and in UTF-16 it starts at an even offset.
        fn follows_blank(&self, at: usize) -> bool {
            let before = self.pending[at.saturating_sub(3) & !1..at].to_vec();
            String::from_utf8_lossy(&self.to_utf8(before)).ends_with(is_blank)
        }

        fn to_utf8(&self, bytes: Vec<u8>) -> Vec<u8> {
            let Some(join) = self.utf16 else { return bytes };
            let unit = |pair: &[u8]| pair.try_into().map_or(0xfffd, join);
            String::from_utf16_lossy(&bytes.chunks(2).map(unit).collect::<Vec<_>>()).into()
        }
    }
}

/// The byte scanner: the numbers in a chunk. The slow path leaves the work to std. The fast one
/// finds where they start by a bit mask, 64 bytes at a time, and parses each as one word.
pub mod scanner {
    use super::source::is_blank;
    use std::convert::TryInto;

    pub const MAX_TOKEN_CHARS: usize = 64;

    /// A token's value, if it is decimal digits after an optional `+`, and fits.
    pub fn number(token: &str) -> Option<u32> {
        let is_short = token.len() <= MAX_TOKEN_CHARS;
        token.parse().ok().filter(|_| is_short)
    }

    /// It keeps its place from chunk to chunk.
    #[derive(Default)]
    pub struct Scanner {
        lines_passed: usize,
        pub chars_on_line: usize,
        last_byte: u8,
    }

    impl Scanner {
        /// The slow path. If `visit` refuses a token, its place is put before the reason.
        pub fn for_each_token<F>(&mut self, chunk: &[u8], mut visit: F) -> Result<(), String>
        where
            F: FnMut(&str) -> Result<(), String>,
        {
            let text = String::from_utf8_lossy(chunk);
            for token in text.split(is_blank).filter(|token| !token.is_empty()) {
                if let Err(reason) = visit(token) {
                    let offset = token.as_ptr() as usize - text.as_ptr() as usize;
                    self.pass(&text.as_bytes()[..offset]);
                    let (line, column) = (self.lines_passed + 1, self.chars_on_line + 1);
                    return Err(format!("line {line}, column {column}: {reason}"));
                }
            }
            self.pass(text.as_bytes());
            Ok(())
        }

        /// Puts the chunk's numbers at the start of `values`, and says how many there were.
        pub fn read_numbers(&mut self, chunk: &[u8], values: &mut [u32]) -> Option<usize> {
            self.fast_path(chunk, values.len(), |block, start, index| {
                *values.get_mut(index)? = parse(block, start)?;
                Some(())
            })
        }

        /// Only makes sure that the chunk's numbers fit, and says how many there were.
        pub fn skip_numbers(&mut self, chunk: &[u8], limit: usize) -> Option<usize> {
            self.fast_path(chunk, limit, |block, start, _| {
                // A blank this soon leaves room for nine digits, or ten that start with 0 to 3.
                let ahead = word(block, start + 2 + (block[start] < b'4') as usize);
                (!ahead & KIND_BITS != 0 || parse(block, start).is_some()).then_some(())
            })
        }

        /// Calls `visit(block, start, index)` for each number. It gives None, and keeps its
        /// place, unless the chunk is at most `limit` plain numbers and every visit succeeds.
        fn fast_path<F>(&mut self, chunk: &[u8], limit: usize, mut visit: F) -> Option<usize>
        where
            F: FnMut(&Block, usize, usize) -> Option<()>,
        {
            let (mut count, mut carry, mut only_spaces) = (0, 0, true);
            for piece in [chunk, &padded_tail(chunk)] {
                for block in piece.windows(80).step_by(64) {
                    let block = block.try_into().ok()?;
                    only_spaces = only_spaces && all_digits_or(block, b' ', b' ');
                    if !only_spaces && !all_digits_or(block, b'\t', b'\r') {
                        return None;
                    }
                    let digits = digit_mask(block);
                    let mut starts = digits & !(digits << 1 | carry);
                    carry = digits >> 63;
                    while starts != 0 {
                        visit(block, starts.trailing_zeros() as usize, count)?;
                        starts &= starts - 1;
                        count += 1;
                    }
                }
            }
            if count > limit {
                return None;
            } else if only_spaces && self.last_byte != b'\r' {
                self.chars_on_line += chunk.len();
            } else {
                self.pass(chunk);
            }
            Some(count)
        }

        /// Moves past some UTF-8. A line ends with LF, CRLF or CR.
        fn pass(&mut self, bytes: &[u8]) {
            let Some(&last) = bytes.last() else { return };
            let ends_line = |(&a, &b): (&u8, &u8)| (b == b'\r') | (b == b'\n') & (a != b'\r');
            self.lines_passed += ends_line((&self.last_byte, &bytes[0])) as usize;
            // The count for 128 bytes fits in a byte, so the compiler can add 16 at a time.
            for (a, b) in bytes.chunks(128).zip(bytes[1..].chunks(128)) {
                let ends = a.iter().zip(b).map(|pair| ends_line(pair) as u8);
                self.lines_passed += ends.sum::<u8>() as usize;
            }
            let chars = |bytes| std::str::from_utf8(bytes).map_or(0, |s| s.chars().count());
            self.chars_on_line = match bytes.iter().rposition(|&b| b == b'\n' || b == b'\r') {
                Some(line_end) => chars(&bytes[line_end + 1..]),
                None => self.chars_on_line + chars(bytes),
            };
            self.last_byte = last;
        }
    }

    /// 64 bytes, and 16 more for the number that runs over the edge.
    type Block = [u8; 80];

    /// This bit tells a digit (0x30 to 0x39) from a blank (0x09 to 0x0d, or 0x20).
    const KIND_BITS: u64 = 0x1010_1010_1010_1010;

    /// What a chunk's whole blocks leave over, and the spaces that make blocks of it.
    fn padded_tail(chunk: &[u8]) -> Vec<u8> {
        let whole_blocks = chunk.len().saturating_sub(16) / 64;
        [&chunk[64 * whole_blocks..], &[b' '; 80]].concat()
    }

    /// Only digits, spaces and bytes from `first` to `last`? With no early exit it vectorizes,
    /// and with no closure a debug build, which some judges use, stays quick.
    fn all_digits_or(block: &Block, first: u8, last: u8) -> bool {
        let mut all = true;
        for &byte in &block[..64] {
            all &= (byte ^ b'0' < 10) | (byte == b' ') | (first <= byte) & (byte <= last);
        }
        all
    }

    /// Bit i is set if byte i is a digit.
    fn digit_mask(block: &Block) -> u64 {
        // Multiplying by this gathers the eight kind bits of a word in its top byte.
        const GATHER: u64 = 0x0010_2040_8102_0408;
        let top_byte = |at| (word(block, at) & KIND_BITS).wrapping_mul(GATHER) & 0xff << 56;
        (0..8).fold(0, |mask, i| mask >> 8 | top_byte(8 * i))
    }

    /// The number at `start`, if it has at most 15 digits and fits in 32 bits.
    fn parse(block: &Block, start: usize) -> Option<u32> {
        // This turns digits into their values, and sets the kind bit of blanks.
        let head = word(block, start) ^ 0x3030_3030_3030_3030;
        match head & KIND_BITS {
            0 => append_digits(eight_digits(head), &block[start + 8..start + 16]),
            // The first blank's bit is 8 * length + 4. Shift it out, and leading zeros in.
            blanks => Some(eight_digits(head << (68 - blanks.trailing_zeros()))),
        }
    }

    #[cold]
    fn append_digits(head: u32, rest: &[u8]) -> Option<u32> {
        let length = rest.iter().position(|byte| !byte.is_ascii_digit())?;
        let append = |value: u64, digit: &u8| 10 * value + (digit - b'0') as u64;
        let value = rest[..length].iter().fold(head as u64, append);
        value.try_into().ok()
    }

    /// Joins eight digit values, the first in the lowest byte: into pairs, fours, then one.
    fn eight_digits(digits: u64) -> u32 {
        let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
        let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
        (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
    }

    fn word(block: &Block, at: usize) -> u64 {
        u64::from_le_bytes(block[at..at + 8].try_into().unwrap())
    }
}

/// The buffered writer, with its own digit formatting.
pub mod writer {
    use std::io::{self, Write};

    pub const BUFFER_BYTES: usize = 1 << 16;

    /// Writes one line of values with single spaces between them. There must be at least one,
    /// and all below 10^7, so that a value and its space go into the buffer as one word.
    pub fn write_line(out: &mut impl Write, values: &[u32]) -> io::Result<()> {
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
        let digits_of = |part: u32| DIGITS[part as usize] as u64;
        // The space and the last digit are made ASCII first, so the value 0 keeps its digit.
        let digits = digits_of(value / 1000) | digits_of(value % 1000) << 24 | 0x2030 << 48;
        let zeros = digits.trailing_zeros() as usize / 8;
        ((digits | 0x3030_3030_3030) >> (8 * zeros), 8 - zeros)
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
mod cli {
    use super::quote;
    use std::ffi::OsString;

    pub const VERSION: &str = "sandpile 1.0.0";
    pub const HELP: &str = "\
Usage: sandpile [--firings] [--lowercase] < INPUT

Solves Sandpile on Clique: prints the final chip counts, or Recurrent.

Input:    n (2 to 10000000), then n chip counts (0 to 4294967295)
Example:  echo 5 5 0 3 0 3 | sandpile    prints 3 3 1 3 1

  --firings      also print the total number of firings, then each vertex's
  --lowercase    spell the verdict \"recurrent\"
  -h, --help     print this help
  -V, --version  print the version

Exit codes: 0 answered, 1 bad input or failed I/O, 2 bad argument";

    #[derive(Default)]
    pub struct Flags {
        pub firings: bool,
        pub lowercase: bool,
        pub help: bool,
        pub version: bool,
    }

    pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Flags, String> {
        let refusal = |word: &str, hint| format!("unexpected argument {}; {hint}", quote(word));
        let mut flags = Flags::default();
        for argument in arguments {
            match &*argument.to_string_lossy() {
                "--firings" => flags.firings = true,
                "--lowercase" => flags.lowercase = true,
                "--help" | "-h" => flags.help = true,
                "--version" | "-V" => flags.version = true,
                flag if flag.starts_with('-') => return Err(refusal(flag, "see sandpile --help")),
                name => return Err(refusal(name, "to read a file, pipe it to standard input")),
            }
        }
        Ok(flags)
    }
}

/// Any text, made fit for a one-line message: quoted, escaped and shortened.
fn quote(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if shown.len() >= 24 {
            return format!("\"{shown}\"...");
        }
        shown.extend(c.escape_debug());
    }
    format!("\"{shown}\"")
}
