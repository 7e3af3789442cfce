//! The part of a long or untrusted text that is worth showing, made safe for a terminal.

/// With control characters and invisible ones escaped, and cut after `limit` characters.
pub fn printable(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    for (count, c) in text.chars().enumerate() {
        match c {
            _ if count == limit => return shown + "...",
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}

/// All the tokens, or, if they are many, those around the one at `focus`.
pub fn tokens_around(text: &str, focus: usize) -> String {
    const ALL: usize = 40;
    const EACH_SIDE: usize = 5;
    let join = |start: usize, end: usize| {
        let tokens = text.split_ascii_whitespace().take(end).skip(start);
        let shown: Vec<String> = tokens.map(|token| printable(token, 30)).collect();
        shown.join(" ")
    };
    match text.split_ascii_whitespace().count() {
        0 => "(nothing)".to_string(),
        1..=ALL => join(0, ALL),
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

/// The lines of stderr that say why a program crashed. A short text is kept whole. A long one
/// gives the last lines that name an error or its place, each with the next, and its very last.
pub fn telling_lines(stderr: &str) -> Vec<String> {
    const MOST: usize = 8;
    const SIGNS: [&str; 7] = [
        "error",
        "exception",
        "panicked",
        "assert",
        "terminate called",
        "summary:",
        "file \"",
    ];
    let lines: Vec<&str> = stderr
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    // Only the end of a flood is searched.
    let lines = &lines[lines.len().saturating_sub(10_000)..];
    let tells = |line: &&str| SIGNS.iter().any(|sign| line.to_lowercase().contains(sign));
    let keeps_any = lines.len() <= MOST || !lines.iter().any(tells);
    let is_kept = |&i: &usize| {
        keeps_any || i + 1 == lines.len() || lines[i.saturating_sub(1)..=i].iter().any(tells)
    };
    let kept: Vec<usize> = (0..lines.len()).filter(is_kept).collect();
    let last = &kept[kept.len().saturating_sub(MOST)..];
    last.iter()
        .map(|&i| printable(&lines[i].replace('\t', "    "), 200))
        .collect()
}
