//! Where things are. Cargo starts tests in the project's root, and everything is found from
//! there, so that a copy of a built checkout uses its own files and not the original's.

use super::excerpt::printable;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, fs, io, process};

pub fn sandpile_binary() -> PathBuf {
    from_cargo("CARGO_BIN_EXE_sandpile", env!("CARGO_BIN_EXE_sandpile"))
}

/// target/tmp, or wherever Cargo has it.
pub fn tmp() -> PathBuf {
    from_cargo("CARGO_TARGET_TMPDIR", env!("CARGO_TARGET_TMPDIR"))
}

/// The variable's value now; or else its value in the build, moved here if this checkout has it.
fn from_cargo(variable: &str, built: &str) -> PathBuf {
    let inside = Path::new(built).strip_prefix(env!("CARGO_MANIFEST_DIR"));
    match (env::var_os(variable), inside) {
        (Some(given), _) => given.into(),
        (None, Ok(inside)) if inside.exists() => root().join(inside),
        _ => built.into(),
    }
}

pub fn root() -> PathBuf {
    env::current_dir().unwrap()
}

/// On Windows, `mine` stands for `mine.exe` too.
pub fn file_named(path: &Path) -> Option<PathBuf> {
    let paths = [suffixed(path, EXE_SUFFIX), path.into()];
    paths.into_iter().find(|it| it.is_file())
}

pub fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut path = path.to_owned();
    path.as_mut_os_string().push(suffix);
    path
}

/// A path as it is typed from the project's root.
pub fn from_root(path: &Path) -> &Path {
    path.strip_prefix(root()).unwrap_or(path)
}

pub fn shown(path: &Path) -> String {
    whole(from_root(path))
}

/// Safe for a terminal, and without any `.` among its parts.
pub fn whole(path: &Path) -> String {
    let path: PathBuf = path.components().collect();
    printable(&spelt(path.as_ref()), usize::MAX)
}

/// A name as text, with `{0xE0}` for a byte that is not UTF-8. A lossy one would stand for many.
#[cfg(unix)]
pub fn spelt(name: &OsStr) -> String {
    let mut bytes = std::os::unix::ffi::OsStrExt::as_bytes(name).to_vec();
    while let Err(error) = std::str::from_utf8(&bytes) {
        let at = error.valid_up_to();
        bytes.splice(at..=at, format!("{{{:#X}}}", bytes[at]).into_bytes());
    }
    String::from_utf8(bytes).unwrap()
}

/// A name as text, with `{0xD800}` for half of a surrogate pair.
#[cfg(windows)]
pub fn spelt(name: &OsStr) -> String {
    let chars = char::decode_utf16(std::os::windows::ffi::OsStrExt::encode_wide(name));
    let stray = |half: std::char::DecodeUtf16Error| format!("{{{:#X}}}", half.unpaired_surrogate());
    chars.map(|c| c.map_or_else(stray, String::from)).collect()
}

/// A folder of its own under target/tmp, removed when dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn create() -> io::Result<Scratch> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        let folder = tmp().join(format!("scratch-{}-{count}", process::id()));
        // A run that was interrupted may have left one of the same name.
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder)?;
        Ok(Scratch(folder))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
