//! What a file in samples/ holds.

use crate::problem::plain;
use crate::runner::folders::shown;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, String> {
    let unreadable = |reason: &str| format!("cannot read {}: {reason}", shown(path));
    let mut bytes = Vec::new();
    let mut fill = || File::open(path)?.take(limit).read_to_end(&mut bytes);
    match fs::metadata(path) {
        Err(_) if path.is_symlink() => Err(unreadable("it is a broken link")),
        Ok(kind) if !kind.is_file() => Err(unreadable("it is neither a file nor a folder")),
        _ => fill().map_err(|error| unreadable(&error.to_string())),
    }?;
    Ok(bytes)
}

pub struct Content {
    /// As much as was read.
    text: String,
    /// Why it is not a valid input.
    pub flaw: Option<String>,
}

impl Content {
    /// A side file may be huge, so past 64 KB this reads on only while it may be a valid input.
    pub fn of(path: &Path) -> Result<Content, String> {
        let mut limit = 64 << 10;
        loop {
            let bytes = read(path, limit)?;
            let mut text = plain::text_of(&bytes);
            if bytes.len() as u64 != limit {
                let flaw = plain::chips_of(&bytes).err();
                return Ok(Content { text, flaw });
            }
            // The line that the limit split is left out; or, of a very long one, the word.
            let ends = [text.rfind(['\n', '\r']), text.rfind(plain::is_blank)];
            let end = ends.into_iter().flatten().find(|&end| end > text.len() / 2);
            text.truncate(end.unwrap_or(text.len()));
            match plain::case_so_far(&text).err() {
                None => limit *= 4,
                flaw => return Ok(Content { text, flaw }),
            }
        }
    }

    /// Only numbers and the verdict. Without its zeros, so is UTF-16 that has lost its mark.
    pub fn is_data(&self) -> bool {
        let text = self.text.replace('\0', "");
        let is_datum = |word| is_number(word) || word.eq_ignore_ascii_case("recurrent");
        let has_words = plain::words(&text).next().is_some();
        self.flaw.is_none() || has_words && plain::words(&text).all(is_datum)
    }

    pub fn is_binary(&self) -> bool {
        self.text.contains('\0') && !self.is_data()
    }

    /// It must be unindented: what stands behind a margin, as in a diff, is only quoted.
    pub fn has_a_line_of_numbers(&self) -> bool {
        let lines = self.text.split(['\n', '\r']);
        let mut unindented = lines.filter(|line| line.starts_with(char::is_numeric));
        !self.is_binary() && unindented.any(|line| plain::words(line).all(is_number))
    }
}

/// In the digits of any script, as a keyboard may have been left in its full-width mode.
fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    !digits.is_empty() && digits.chars().all(char::is_numeric)
}
