//! What a run of the judge printed, the same on every system and under every folder.

use std::path::{Path, PathBuf};

pub struct Said {
    code: Option<i32>,
    pub text: String,
}

impl Said {
    /// The checkout's own path becomes `ROOT`, so that no word in it is taken for the judge's.
    pub fn new(code: Option<i32>, text: &str, root: &Path) -> Said {
        let as_shown = |c: char| match c.is_control() {
            true => c.escape_debug().to_string(),
            false => c.to_string(),
        };
        let root: PathBuf = root.components().collect();
        let root: String = root.to_string_lossy().chars().map(as_shown).collect();
        let text = text.replace(&root, "ROOT");
        Said { code, text }
    }

    #[track_caller]
    pub fn passes(self) -> Said {
        assert_eq!(self.code, Some(0), "{}", self.text);
        self
    }

    #[track_caller]
    pub fn fails(self) -> Said {
        assert_eq!(self.code, Some(1), "{}", self.text);
        self
    }

    #[track_caller]
    pub fn saying(&self, part: &str) -> &Said {
        assert!(self.count(part) > 0, "{part:?} is not in:\n{}", self.text);
        self
    }

    /// Paths may have either kind of slash.
    pub fn count(&self, part: &str) -> usize {
        let [text, part] = [&*self.text, part].map(|text| text.replace('\\', "/"));
        text.matches(&part).count()
    }

    pub fn figure_after(&self, label: &str) -> f64 {
        let (_, rest) = self.text.split_once(label).unwrap();
        rest.split(' ').next().unwrap().parse().unwrap()
    }

    #[track_caller]
    pub fn not_saying(&self, part: &str) -> &Said {
        assert!(self.count(part) == 0, "{part:?} is in:\n{}", self.text);
        self
    }
}
