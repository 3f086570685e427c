//! Paths as people are shown them, and as compilers are given them.

use std::path::{Path, PathBuf};

/// A path that exists, with any `..` resolved. Links are otherwise left as the user sees them.
pub fn without_parent_steps(path: PathBuf) -> std::io::Result<PathBuf> {
    // On Windows this resolves them, without the `\\?\` that a canonical path starts with.
    let path = std::path::absolute(path)?;
    if path.iter().any(|part| part == "..") { path.canonicalize() } else { Ok(path) }
}

/// The part of `path` below `base`, or else all of it. The part has `/` on every system, which every shell takes.
pub fn relative(path: &Path, base: &Path) -> PathBuf {
    match path.strip_prefix(base) {
        Ok(below) if cfg!(windows) => below.iter().collect::<Vec<_>>().join("/".as_ref()).into(),
        below => below.unwrap_or(path).to_owned(),
    }
}

/// A name for this folder that any compiler takes.
#[cfg(unix)]
pub fn for_compilers(dir: PathBuf) -> PathBuf {
    dir
}

/// java and g++ read their arguments in the system's code page, which may lack the letters of a user's name.
/// A short name is always within it, where the disk keeps such names.
#[cfg(windows)]
pub fn for_compilers(dir: PathBuf) -> PathBuf {
    if dir.as_os_str().is_ascii() {
        return dir;
    }
    std::fs::create_dir_all(&dir).and_then(|()| super::win32::short_path(&dir)).unwrap_or(dir)
}
