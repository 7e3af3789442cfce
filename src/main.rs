//! Sandpile on Clique (ICPC Macau 2021, problem F), in O(n) time. `solver` is the module to read.
//!
//! Think of a firing as paying n chips, after which every vertex, the payer too, is given one.
//! After t firings, vertex i has had a_i + t chips in all. That is enough for (a_i + t + 1) / n
//! firings, with the + 1 as it fires at n - 1. Their sum, F(t), counts the firings that have fallen
//! due, including those already made.
//!
//! The game goes on while F(t) > t, so the total number of firings, X, is the least t with
//! F(t) <= t. F(t) - t has period n, and F(n - 1) >= n as each term is at least 1. So if no
//! t <= n - 2 will do, the pile is recurrent. "F(t) <= t" is not monotone, but "some k <= t has
//! F(k) <= k" is: we bisect on that.
//!
//! Vertex i is left with b_i = (a_i + X) % n, and has fired x_i = (a_i + X) / n times. That needs
//! no + 1: with b_i <= n - 2, one chip more would not change the quotient.
//!
//!     bytes -> scanner -> chips -> binary search for X -> validation -> buffered writer
//!
//! Tested against the firing rule itself, on every small pile and on large families.

#![forbid(unsafe_code)]

use input::Pile;
use solver::Outcome;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

/// The verdict on a pile that never stops. Only openjudges.com wants "recurrent" instead.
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
        // The solver works in place, and only --firings needs the a_i afterwards.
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
        // Each whole n chips are one firing, and a residue is one more if it ever reaches n - 1.
        let (quotient_sum, residues) = divide_by_n(chips);
        // A game that stops has at most n - 2 firings. Past this return, the sum is that small,
        // so the cast and the subtraction below are safe.
        if quotient_sum > n as u64 - 2 {
            return Outcome::Recurrent;
        }
        let quotient_sum = quotient_sum as u32;
        let candidate = if all_below(&residues, n - 1 - quotient_sum) {
            quotient_sum // These firings lift no residue to n - 1, so they set off no others.
        } else {
            binary_search(&residues, quotient_sum)
        };
        validate(residues, quotient_sum, candidate)
    }

    /// The least t in [0, n - 2] with F(t) <= t, or n - 2 if no t will do.
    /// F(-1) is the sum of the quotients, and F(t) = F(t - 1) + the number of vertices whose
    /// residue is n - 1 - t. So a check need only run from `low`: n/2 + n/4 + ... steps in all.
    fn binary_search(residues: &[u32], quotient_sum: u32) -> u32 {
        let n = residues.len();
        let histogram = Histogram::new(n, residues);
        let (mut low, mut high) = (0, n - 2);
        let mut due_before_low = quotient_sum as usize; // F(low - 1)
        while low < high {
            let middle = (low + high) / 2;
            let mut due_by_k = due_before_low;
            let stops_by_middle = (low..middle + 1).any(|k| {
                due_by_k += histogram.count(n - 1 - k); // F(k)
                due_by_k <= k
            });
            if stops_by_middle {
                high = middle;
            } else {
                low = middle + 1;
                due_before_low = due_by_k;
            }
        }
        low as u32
    }

    /// Checks that the candidate X is the sum of the x_i, and that every b_i <= n - 2. Together
    /// these say F(X) = X, so a failure means that there was no X to find.
    fn validate(residues: Vec<u32>, quotient_sum: u32, firings: u32) -> Outcome {
        let n = residues.len() as u32;
        let (mut fired, mut all_stable) = (quotient_sum, true);
        let chips_left = |residue: u32| {
            let fires_once_more = (residue + firings >= n) as u32;
            let b = residue + firings - n * fires_once_more;
            fired += fires_once_more;
            all_stable &= b <= n - 2;
            b
        };
        let chips = residues.into_iter().map(chips_left).collect();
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

    /// The sum of the quotients a_i / n, and the residues a_i % n, which take the chips' place.
    fn divide_by_n(mut values: Vec<u32>) -> (u64, Vec<u32>) {
        let n = values.len() as u32;
        // Multiplying by 2^64 / n, rounded up, is quicker than dividing. It overshoots a / n by
        // under 2^-32, and the next integer is at least 1 / n away, so the quotient is exact.
        let reciprocal = (u64::MAX / n as u64 + 1) as u128;
        let mut quotient_sum = 0;
        if !all_below(&values, n) {
            for a in &mut values {
                let quotient = ((*a as u128 * reciprocal) >> 64) as u32;
                quotient_sum += quotient as u64;
                *a -= quotient * n;
            }
        }
        (quotient_sum, values)
    }

    /// It has no early exit, so that it vectorizes.
    fn all_below(values: &[u32], bound: u32) -> bool {
        values.iter().fold(true, |all, &v| all & (v < bound))
    }
}

/// Exact counts in about a byte each, because fresh memory costs more than arithmetic.
pub mod histogram {
    use std::collections::BTreeMap;

    /// A byte that reaches 256 moves half aside, so a byte below half is the whole count.
    const HALF: u8 = 128;

    pub struct Histogram {
        bytes: Vec<u8>,
        aside: BTreeMap<usize, usize>,
    }

    impl Histogram {
        /// Counts `values`, which are all below `bound`.
        pub fn new(bound: usize, values: &[u32]) -> Histogram {
            let (mut bytes, mut aside) = (vec![0u8; bound], BTreeMap::new());
            for &value in values {
                let byte = &mut bytes[value as usize];
                *byte = byte.wrapping_add(1);
                if *byte == 0 {
                    *byte = HALF;
                    *aside.entry(value as usize).or_insert(0) += HALF as usize;
                }
            }
            Histogram { bytes, aside }
        }

        pub fn count(&self, value: usize) -> usize {
            match self.bytes[value] {
                byte if byte < HALF => byte as usize,
                byte => byte as usize + self.aside.get(&value).unwrap_or(&0),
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
    const MAX_A: u32 = u32::MAX;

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
            let is_complete = case.has_n() && case.found == case.n;
            if is_typed && is_complete && scanner.line_has_ended() {
                break;
            }
        }
        case.into_pile()
    }

    /// A case as far as it has been read.
    #[derive(Default)]
    struct Case {
        n: usize,
        found: usize,
        total: u64,
        chips: Vec<u32>,
    }

    impl Case {
        fn has_n(&self) -> bool {
            self.n > 0
        }

        /// The fast path. It adds the whole chunk or, if anything is in doubt, none of it.
        fn add_chunk(&mut self, scanner: &mut Scanner, chunk: &[u8]) -> Option<()> {
            if !self.has_n() {
                scanner.skip_numbers(chunk, 0)?; // Only blanks pass, as n takes the slow path.
            } else if self.is_overfull() {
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
                Some(n @ 2..=MAX_N) if !self.has_n() => {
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
            let (n, i) = (self.n, self.found + 1);
            if !self.has_n() {
                format!("n is {token}, expected an integer from 2 to {MAX_N}")
            } else if i <= n {
                format!("a_{i} is {token}, expected an integer from 0 to {MAX_A}")
            } else {
                let reason = format!("n is {n}, and a file holds one case");
                format!("after a_{n} there is {token}, expected nothing more: {reason}")
            }
        }

        /// Firing conserves chips, and a stable pile has at most n - 2 on each vertex.
        fn is_overfull(&self) -> bool {
            self.total > self.n as u64 * self.n.saturating_sub(2) as u64
        }

        fn into_pile(self) -> Result<Pile, String> {
            if !self.has_n() {
                Err("no input, expected n and then n chip counts".into())
            } else if self.found < self.n {
                let reason = format!("expected {} values after n, found {}", self.n, self.found);
                Err(format!("the input ends early: {reason}"))
            } else if self.is_overfull() {
                Ok(Pile::Overfull)
            } else {
                Ok(Pile::Chips(self.chips))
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
        byte_order_mark: Vec<u8>,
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
                byte_order_mark: Vec::new(),
                pending: Vec::new(),
            }
        }

        /// Reads once, and cuts after the last blank. A character that the read split is no
        /// blank, so it waits with its token.
        pub fn next_chunk(&mut self) -> Result<Option<Vec<u8>>, String> {
            if self.has_ended {
                return Ok(None);
            }
            let has_run_away = self.pending.len() > RUNAWAY_BYTES;
            self.has_ended = has_run_away || !self.read()?;
            let is_at_the_start = self.pending.len() == self.bytes_read;
            if is_at_the_start {
                self.take_byte_order_mark();
            }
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
                let line_bytes = bytes.iter().take_while(|&&byte| byte != b'\n').count();
                if self.is_typed && line_bytes >= TERMINAL_LINE_BYTES {
                    return Err("the terminal cut a long line; pipe the file in instead".into());
                }
                bytes = &bytes[..bytes.len().min(line_bytes + 1)];
            }
            let length = bytes.len();
            self.pending.extend_from_slice(bytes);
            self.reader.consume(length);
            self.bytes_read += length;
            if self.bytes_read > MAX_MIB * 1024 * 1024 {
                return Err(format!("it is over the limit of {MAX_MIB} MiB"));
            }
            Ok(length > 0)
        }

        fn take_byte_order_mark(&mut self) {
            let length = match self.pending[..] {
                [0xef, 0xbb, 0xbf, ..] => 3,
                [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => 2,
                _ => 0,
            };
            self.byte_order_mark = self.pending.drain(..length).collect();
        }

        /// Does a whole blank end just before `pending[at]`, so that a cut there splits no token?
        /// A blank has at most three bytes, and UTF-16 has to be decoded from an even offset.
        fn follows_blank(&self, at: usize) -> bool {
            let start = at.saturating_sub(3);
            let even_start = start - start % 2;
            let before = self.to_utf8(self.pending[even_start..at].to_vec());
            String::from_utf8_lossy(&before).ends_with(is_blank)
        }

        fn to_utf8(&self, bytes: Vec<u8>) -> Vec<u8> {
            let join = match self.byte_order_mark[..] {
                [0xff, 0xfe] => u16::from_le_bytes,
                [0xfe, 0xff] => u16::from_be_bytes,
                _ => return bytes,
            };
            let unit = |pair: &[u8]| pair.try_into().map_or(0xfffd, join); // U+FFFD if cut short.
            String::from_utf16_lossy(&bytes.chunks(2).map(unit).collect::<Vec<_>>()).into()
        }
    }
}

/// The byte scanner: the numbers in a chunk. The slow path leaves the work to std. The fast one
/// finds where they start by a bit mask, 64 bytes at a time, and parses each as one word.
pub mod scanner {
    use super::source::is_blank;
    use std::{convert::TryInto, iter::zip};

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
        chars_on_line: usize,
        last_byte: u8,
    }

    impl Scanner {
        pub fn line_has_ended(&self) -> bool {
            self.chars_on_line == 0
        }

        /// The slow path. If `visit` refuses a token, its place is put before the reason.
        pub fn for_each_token<F>(&mut self, chunk: &[u8], mut visit: F) -> Result<(), String>
        where
            F: FnMut(&str) -> Result<(), String>,
        {
            let text = String::from_utf8_lossy(chunk);
            let mut offset = 0;
            for token_and_blank in text.split_inclusive(is_blank) {
                let token = token_and_blank.trim_end_matches(is_blank);
                if !token.is_empty() {
                    if let Err(reason) = visit(token) {
                        self.pass(&text.as_bytes()[..offset]);
                        let (line, column) = (self.lines_passed + 1, self.chars_on_line + 1);
                        return Err(format!("line {line}, column {column}: {reason}"));
                    }
                }
                offset += token_and_blank.len();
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
                // Nine digits fit, as do ten that start with 0 to 3. So look for a blank by then.
                let latest_blank = start + if block[start] < b'4' { 10 } else { 9 };
                let ends_in_time = (word(block, latest_blank - 7) & KIND_BITS) != KIND_BITS;
                (ends_in_time || parse(block, start).is_some()).then_some(())
            })
        }

        /// Calls `visit(block, start, index)` for each number. It gives None, and keeps its
        /// place, unless the chunk is at most `limit` plain numbers and every visit succeeds.
        fn fast_path<F>(&mut self, chunk: &[u8], limit: usize, mut visit: F) -> Option<usize>
        where
            F: FnMut(&Block, usize, usize) -> Option<()>,
        {
            let mut count = 0;
            let mut carry = 0; // 1 if the block before ended in a digit.
            let mut all_blanks_are_spaces = true;
            for piece in [chunk, &padded_tail(chunk)] {
                for block in piece.windows(64 + OVERHANG).step_by(64) {
                    let block = block.try_into().ok()?;
                    // The narrower check is the cheaper, so it is used until it fails.
                    all_blanks_are_spaces = all_blanks_are_spaces && is_plain(block, false);
                    if !all_blanks_are_spaces && !is_plain(block, true) {
                        return None;
                    }
                    let digits = digit_mask(block);
                    let mut starts = digits & !((digits << 1) | carry);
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
            }
            if all_blanks_are_spaces {
                self.pass_within_line(chunk);
            } else {
                self.pass(chunk);
            }
            Some(count)
        }

        /// Moves past ASCII that is known to end no line.
        fn pass_within_line(&mut self, bytes: &[u8]) {
            let Some(&last) = bytes.last() else { return };
            self.chars_on_line += bytes.len();
            self.last_byte = last;
        }

        /// Moves past any UTF-8. A line ends with LF, CRLF or CR.
        fn pass(&mut self, bytes: &[u8]) {
            let Some(&last) = bytes.last() else { return };
            let ends_line = |before, byte| (byte == b'\r') | ((byte == b'\n') & (before != b'\r'));
            self.lines_passed += ends_line(self.last_byte, bytes[0]) as usize;
            // The count for 128 bytes fits in a byte, so the compiler can add 16 at a time.
            for (run, shifted) in zip(bytes.chunks(128), bytes[1..].chunks(128)) {
                let ends = zip(run, shifted).map(|(&before, &byte)| ends_line(before, byte) as u8);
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

    /// 64 bytes, and some more for the number that runs over the edge.
    type Block = [u8; 64 + OVERHANG];
    const OVERHANG: usize = 16;

    /// This bit is set in a digit (0x30 to 0x39), and clear in a blank (0x09 to 0x0d, or 0x20).
    const KIND_BITS: u64 = 0x1010_1010_1010_1010;

    /// What a chunk's whole blocks leave over, and the spaces that make blocks of it.
    fn padded_tail(chunk: &[u8]) -> Vec<u8> {
        let whole_blocks = chunk.len().saturating_sub(OVERHANG) / 64;
        [&chunk[64 * whole_blocks..], &[b' '; 64 + OVERHANG]].concat()
    }

    /// Only digits and spaces, or with `any_blank` tabs and line ends too? With no early exit it
    /// vectorizes, and with no closure a debug build, which some judges use, stays quick.
    fn is_plain(block: &Block, any_blank: bool) -> bool {
        let mut all = true;
        for &byte in &block[..64] {
            let is_digit = byte.wrapping_sub(b'0') < 10;
            let is_other_blank = byte.wrapping_sub(b'\t') < 5; // Tab, LF, VT, FF or CR.
            all &= is_digit | (byte == b' ') | (any_blank & is_other_blank);
        }
        all
    }

    /// Bit i is set if byte i is a digit.
    fn digit_mask(block: &Block) -> u64 {
        // Multiplying by this gathers the eight kind bits of a word in its top byte.
        const GATHER: u64 = 0x0010_2040_8102_0408;
        let top_byte = |at| (word(block, at) & KIND_BITS).wrapping_mul(GATHER) & (0xff << 56);
        (0..8).fold(0, |mask, i| (mask >> 8) | top_byte(8 * i))
    }

    /// The number at `start`, if it has at most 15 digits and fits in 32 bits.
    fn parse(block: &Block, start: usize) -> Option<u32> {
        // This turns digits into their values, and sets the kind bit of blanks.
        let head = word(block, start) ^ 0x3030_3030_3030_3030;
        let blanks = head & KIND_BITS;
        if blanks == 0 {
            return append_digits(eight_digits(head), &block[start + 8..start + 16]);
        }
        // The kind bit is bit 4 of its byte. Shift out the first blank, and leading zeros in.
        let bits_before_blank = blanks.trailing_zeros() - 4;
        Some(eight_digits(head << (64 - bits_before_blank)))
    }

    #[cold]
    fn append_digits(head: u32, rest: &[u8]) -> Option<u32> {
        let length = rest.iter().position(|byte| !byte.is_ascii_digit())?;
        let append = |value: u64, digit: &u8| 10 * value + (digit - b'0') as u64;
        let value = rest[..length].iter().fold(head as u64, append);
        value.try_into().ok()
    }

    /// Joins eight digit values, the first in the lowest byte: into pairs, fours, then one. Each
    /// product adds 10, 100 or 10,000 times a part to the part above it.
    fn eight_digits(digits: u64) -> u32 {
        let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
        (fours.wrapping_mul((10_000 << 32) + 1) >> 32) as u32
    }

    /// The eight bytes from `at`, the first in the lowest byte.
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
                used -= BUFFER_BYTES;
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
        // Four digits and then three. The three come with a zero in front, which may overlap.
        let digits = digits_of(value / 1000) | (digits_of(value % 1000) << 24);
        let text = digits | u64::from_le_bytes(*b"0000000 ");
        // The bit in the seventh byte stops the count there, so the value 0 keeps its digit.
        let leading_zeros = (digits | (1 << 48)).trailing_zeros() as usize / 8;
        (text >> (8 * leading_zeros), 8 - leading_zeros)
    }

    /// The four digit values of each number below 10,000, the first in the lowest byte.
    static DIGITS: [u32; 10_000] = {
        let (mut table, mut i) = ([0; 10_000], 1);
        while i < 10_000 {
            table[i] = (table[i / 10] >> 8) | ((i as u32 % 10) << 24);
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
