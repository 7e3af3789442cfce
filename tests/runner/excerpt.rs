//! The part of a long or untrusted text that is worth showing, made safe for a terminal.

/// As it is, in any script, so that a path in it can be pasted. Only what would steer a terminal
/// is escaped: control characters, and those that break a line or turn it around.
pub fn printable(text: &str, limit: usize) -> String {
    let turns = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    escaped(text, limit, |c| c.is_control() || turns(c))
}

/// As `printable`, but cut in the middle: a failed assertion says only at its end what failed.
pub fn both_ends(text: &str, limit: usize) -> String {
    let count = text.chars().count();
    if count <= limit {
        return printable(text, limit);
    }
    let end: String = text.chars().skip(count - limit / 2).collect();
    printable(text, limit / 2) + &printable(&end, limit)
}

/// With invisible characters escaped too, as one may be all that is wrong with an answer.
pub fn token(text: &str) -> String {
    escaped(text, 30, |c| !c.is_ascii_graphic())
}

/// It is cut after `limit` characters.
fn escaped(text: &str, limit: usize, is_suspect: impl Fn(char) -> bool) -> String {
    let mut shown = String::new();
    for (count, c) in text.chars().enumerate() {
        match c {
            _ if count == limit => return shown + "...",
            _ if is_suspect(c) => shown.extend(c.escape_debug()),
            _ => shown.push(c),
        }
    }
    shown
}

/// Up to this many tokens are shown whole.
pub const UNCUT: usize = 40;

/// All the tokens, or, if they are many, those around the one at `focus`.
pub fn tokens_around(text: &str, focus: usize) -> String {
    const EACH_SIDE: usize = 5;
    let join = |start: usize, end: usize| {
        let tokens = text.split_ascii_whitespace().take(end).skip(start);
        let shown: Vec<String> = tokens.map(token).collect();
        shown.join(" ")
    };
    match text.split_ascii_whitespace().count() {
        0 => "(nothing)".to_string(),
        1..=UNCUT => join(0, UNCUT),
        count => {
            let start = focus.min(count).saturating_sub(EACH_SIDE);
            let end = count.min(start + 2 * EACH_SIDE + 1);
            let before = if start > 0 { "... " } else { "" };
            let after = if end < count { " ..." } else { "" };
            let (shown, first) = (join(start, end), start + 1);
            format!("{before}{shown}{after} (values {first} to {end} of {count})")
        }
    }
}
