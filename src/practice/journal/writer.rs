//! Appending to the journal's files, one a month, and looking at their last lines.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jiff::civil::Date;
use memchr::memmem;

use super::{DIR, Entry};
use crate::system::files::{self, FileError};

/// A month's file, which no other ojay reads or writes until this is dropped.
pub struct Writer {
    dir: PathBuf,
    month: Date,
    file: File,
}

/// How far back [`Writer::recent`] looks, so that a check costs the same after ten years.
const RECENT_BYTES: u64 = 192 << 10;
const RECENT_ENTRIES: usize = 250;

impl Writer {
    /// Opens the file that `entry` belongs in.
    pub fn open(root: &Path, entry: &Entry) -> Result<Writer> {
        let dir = root.join(DIR);
        let month = entry.at.local().date().first_of_month();
        let path = month_file(&dir, month);
        if !path.exists() {
            // So that journals merge in any repository, whether or not `init` made it.
            files::write_new(&dir.join(".gitattributes"), "*.jsonl merge=union\n")?;
        }
        let file =
            File::options().read(true).append(true).create(true).open(&path).with_context(|| FileError::Write(path))?;
        // Where a file system has no locks, one appending write is still whole.
        _ = file.lock();
        Ok(Writer { dir, month, file })
    }

    /// The latest entries about a problem, from this month and the last, oldest first.
    pub fn recent(&self, problem: &str) -> Vec<Entry> {
        let this_month = tail(&self.file, RECENT_BYTES).unwrap_or_default();
        let room = RECENT_BYTES.saturating_sub(this_month.len() as u64);
        let before = self.month.yesterday().ok().and_then(|month| File::open(month_file(&self.dir, month)).ok());
        let last_month = before.and_then(|file| tail(&file, room).ok()).unwrap_or_default();

        let name = serde_json::Value::from(problem).to_string();
        let lines = lines_with(&this_month, &name).chain(lines_with(&last_month, &name)).take(RECENT_ENTRIES);
        let mut entries: Vec<_> =
            lines.filter_map(|line| Entry::parse(line).ok()?).filter(|entry| entry.problem == problem).collect();
        entries.reverse();
        entries.sort_by_key(|entry| entry.at.second());
        entries
    }

    pub fn append(mut self, entry: &Entry) -> Result<()> {
        let mut append = || {
            // A kill or a full disk may have left a line unfinished; it must not swallow this one.
            let is_torn = !matches!(tail(&self.file, 1)?[..], [] | [b'\n']);
            let line = format!("{}{}\n", if is_torn { "\n" } else { "" }, serde_json::to_string(entry)?);
            self.file.write_all(line.as_bytes())
        };
        append().with_context(|| FileError::Write(month_file(&self.dir, self.month)))
    }
}

/// The lines that hold `needle`, last first.
fn lines_with<'a>(text: &'a [u8], needle: &str) -> impl Iterator<Item = &'a [u8]> {
    let places: Vec<_> = memmem::find_iter(text, needle).collect();
    let mut seen_from = text.len();
    places.into_iter().rev().filter_map(move |at| {
        let end = at + memchr::memchr(b'\n', text.get(at..seen_from)?).unwrap_or(seen_from - at);
        seen_from = memchr::memrchr(b'\n', &text[..at]).map_or(0, |newline| newline + 1);
        Some(&text[seen_from..end])
    })
}

fn tail(mut file: &File, most: u64) -> io::Result<Vec<u8>> {
    let size = file.metadata()?.len();
    let mut bytes = vec![0; size.min(most) as usize];
    file.seek(SeekFrom::Start(size.saturating_sub(most)))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn month_file(dir: &Path, month: Date) -> PathBuf {
    dir.join(format!("{}.jsonl", month.strftime("%Y-%m")))
}
