//! Where a file or a folder is, however its path is spelt.

use std::iter::successors;
use std::path::{Path, PathBuf};

/// Its real path, and then those of the folders on the way to it, as one of them may be a link to
/// somewhere else. What does not exist has none.
pub struct Place(Vec<PathBuf>);

impl Place {
    pub fn of(path: &Path) -> Place {
        let path = Path::new(".").join(path);
        // What stands before a `..` is not above it.
        let way = successors(Some(&*path), |it| it.file_name().and(it.parent()));
        Place(way.map_while(real).collect())
    }

    /// It is the other, or lies under it.
    pub fn is_in(&self, other: &Place) -> bool {
        let holds_it = |real| self.0.iter().any(|it| it.starts_with(real));
        other.0.first().is_some_and(holds_it)
    }
}

/// A link to a file is a sample of its own, even if it is broken.
fn real(path: &Path) -> Option<PathBuf> {
    if path.is_symlink() && !path.is_dir() {
        Some(real(path.parent()?)?.join(path.file_name()?))
    } else {
        path.canonicalize().ok()
    }
}
