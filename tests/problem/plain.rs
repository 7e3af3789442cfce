//! Input read the plain way: decode everything, split it into lines and words, and only then look.

/// A file's text: UTF-8 unless a byte-order mark says otherwise, with U+FFFD for any damage.
pub fn text_of(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], join: fn([u8; 2]) -> u16| {
        let unit = |pair: &[u8]| pair.try_into().map_or(0xfffd, join);
        String::from_utf16_lossy(&bytes.chunks(2).map(unit).collect::<Vec<u16>>())
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}

pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\x1a' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

/// Up to 64 characters: digits after an optional `+`, with a value that fits.
pub fn number(word: &str) -> Option<u32> {
    let digits = word.strip_prefix('+').unwrap_or(word);
    if digits.is_empty() || word.len() > 64 {
        return None;
    }
    let append = |value: u32, c: char| value.checked_mul(10)?.checked_add(c.to_digit(10)?);
    digits.chars().try_fold(0, append)
}

/// The chips, or where the input first goes wrong.
pub fn chips_of(bytes: &[u8]) -> Result<Vec<u32>, String> {
    let (n, chips) = case_so_far(&text_of(bytes))?;
    match chips.len() {
        _ if n == 0 => Err("no input".to_string()),
        found if found < n => Err(format!("expected {n} values after n, found {found}")),
        _ => Ok(chips),
    }
}

/// The n, or else 0, and the chips of an input that need not have ended yet.
pub fn case_so_far(text: &str) -> Result<(usize, Vec<u32>), String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut n, mut chips) = (0, Vec::new());
    for (line, content) in (1..).zip(text.split('\n')) {
        let mut column = 1;
        for word in content.split(is_blank) {
            let flaw = |what: &str| {
                let word: String = word.chars().take(24).collect();
                Err(format!("line {line}, column {column}: {what} is {word:?}"))
            };
            match number(word) {
                _ if word.is_empty() => {}
                Some(first @ 2..=10_000_000) if n == 0 => n = first as usize,
                _ if n == 0 => return flaw("n"),
                _ if chips.len() == n => return flaw(&format!("after a_{n} there")),
                Some(a) => chips.push(a),
                None => return flaw(&format!("a_{}", chips.len() + 1)),
            }
            column += word.chars().count() + 1;
        }
    }
    Ok((n, chips))
}
