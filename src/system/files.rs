//! Reading and writing the user's files: text in the encodings that editors save, and atomic writes.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use encoding_rs::UTF_8;
use tempfile::NamedTempFile;

use super::staging::{self, Staged};

/// What was being done when a file failed. The system's own error follows it.
#[derive(Debug)]
pub enum FileError {
    Read(PathBuf),
    Write(PathBuf),
}

/// Why a file's bytes are not taken as text.
#[derive(Debug)]
pub enum NotText {
    TooLarge,
    NotUtf8,
}

impl std::error::Error for NotText {}

/// A 64 MiB case may be saved as UTF-16 or with spaces; nothing larger is read.
const MAX_FILE_BYTES: u64 = 160 << 20;

/// Reads UTF-8, or UTF-16 with a byte-order mark. The error does not name the path.
pub fn load_text(path: &Path) -> io::Result<String> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > MAX_FILE_BYTES {
        return Err(io::Error::other(NotText::TooLarge));
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    decode(&bytes)
}

/// [`load_text`], with the path in the error.
pub fn read_text(path: &Path) -> Result<String> {
    load_text(path).with_context(|| FileError::Read(path.to_owned()))
}

/// [`read_text`], or `None` where there is no such file.
pub fn read_optional(path: &Path) -> Result<Option<String>> {
    match load_text(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| FileError::Read(path.to_owned())),
    }
}

/// Turns the bytes of a file or a paste into text.
pub fn decode(bytes: &[u8]) -> io::Result<String> {
    match UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(io::Error::other(NotText::NotUtf8)),
    }
}

/// The text with one kind of line end.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Replaces `path` in one step, so that a kill or a full disk leaves the old contents whole.
pub fn write_atomic(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    // Write through a symbolic link rather than over it.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let write = || -> io::Result<()> {
        synced(staged(&target, contents.as_ref())?)?.temporary.persist(&target)?;
        Ok(())
    };
    write().with_context(|| FileError::Write(path.to_owned()))
}

/// Creates `path` in one step. Returns `false`, and changes nothing, if it exists.
pub fn write_new(path: &Path, contents: impl AsRef<[u8]>) -> Result<bool> {
    create(path, staged(path, contents.as_ref()).and_then(synced))
}

/// [`write_new`] for a file that ojay can make again. It does not wait for the disk, which over
/// thousands of files would take many seconds.
pub fn write_copy(path: &Path, contents: impl AsRef<[u8]>) -> Result<bool> {
    create(path, staged(path, contents.as_ref()))
}

/// Copies the files of a folder that has no folders in it.
pub fn copy_files(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        fs::copy(from.join(&name), to.join(&name))?;
    }
    Ok(())
}

/// Lets a file be run. A guarded linker cannot do that for what it writes.
#[cfg(target_os = "linux")]
pub fn make_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))
}

#[cfg(not(target_os = "linux"))]
pub fn make_executable(_path: &Path) -> io::Result<()> {
    Ok(())
}

/// Whether a file is one that editors and systems leave behind, such as `.DS_Store`.
pub fn is_hidden(name: &std::ffi::OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

fn create(path: &Path, staged: io::Result<Staged<NamedTempFile>>) -> Result<bool> {
    let write = || match staged?.temporary.persist_noclobber(path) {
        Ok(_) => Ok(true),
        Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        Err(refused) => Err(refused.error),
    };
    write().with_context(|| FileError::Write(path.to_owned()))
}

fn staged(path: &Path, contents: &[u8]) -> io::Result<Staged<NamedTempFile>> {
    let mut file = staging::file(path.parent().unwrap_or(Path::new(".")))?;
    // Through the bare file, whose errors do not name the temporary path.
    file.temporary.as_file_mut().write_all(contents)?;
    Ok(file)
}

fn synced(file: Staged<NamedTempFile>) -> io::Result<Staged<NamedTempFile>> {
    file.temporary.as_file().sync_data()?;
    Ok(file)
}
