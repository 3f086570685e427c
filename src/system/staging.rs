//! Where a file or a folder is written before it is moved into place. Only a forced kill leaves one behind, and a later
//! write beside it clears it away.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tempfile::{Builder, NamedTempFile, TempDir};

use super::process::Hold;

/// Matches every staged name, as a line of `.gitignore`.
pub const PATTERN: &str = ".ojay-*.tmp";

/// Dropping it removes whatever has not been moved away.
pub struct Staged<T> {
    pub temporary: T,
    /// Last, so that it outlives the removal.
    _hold: Hold,
}

const PREFIX: &str = ".ojay-";
const SUFFIX: &str = ".tmp";
/// No write takes this long.
const ABANDONED: Duration = Duration::from_secs(60);

/// A file with the usual permissions.
pub fn file(dir: &Path) -> io::Result<Staged<NamedTempFile>> {
    stage(dir, |builder| builder.make_in(dir, |name| File::create_new(name)))
}

/// A file that only its owner can read.
pub fn private_file(dir: &Path) -> io::Result<Staged<NamedTempFile>> {
    stage(dir, |builder| builder.tempfile_in(dir))
}

pub fn folder(dir: &Path) -> io::Result<Staged<TempDir>> {
    stage(dir, |builder| builder.tempdir_in(dir))
}

/// Removes what was staged in `dir` at least `age` ago.
pub fn clear(dir: &Path, age: Duration) {
    for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
        let is_staged =
            entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX));
        let is_old =
            || entry.metadata().and_then(|it| it.modified()).is_ok_and(|at| at.elapsed().unwrap_or_default() >= age);
        if is_staged && is_old() {
            _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
    }
}

fn stage<T>(dir: &Path, make: impl FnOnce(&Builder) -> io::Result<T>) -> io::Result<Staged<T>> {
    // Once a folder, which may get thousands of files.
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if CLEARED.lock().unwrap_or_else(PoisonError::into_inner).insert(dir.to_owned()) {
        clear(dir, ABANDONED);
    }
    let hold = Hold::new();
    fs::create_dir_all(dir)?;
    Ok(Staged { temporary: make(Builder::new().prefix(PREFIX).suffix(SUFFIX))?, _hold: hold })
}
