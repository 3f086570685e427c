//! The journal's files, one a month: appending a line, and reading them back.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jiff::civil::Date;
use memchr::memmem;

use super::Entry;
use crate::files;

/// What could not be read. It is skipped, and left as it is.
#[derive(Debug, Default)]
pub struct Faults {
    pub first: Vec<BadLine>,
    pub count: usize,
}

#[derive(Debug)]
pub struct BadLine {
    pub path: PathBuf,
    /// Counted from 1; `None` where it is the whole file.
    pub line: Option<usize>,
    pub message: String,
}

/// A month's file, which no other ojay reads or writes until this is dropped.
pub struct Writer {
    dir: PathBuf,
    month: Date,
    file: File,
}

const DIR: &str = "journal";
const MOST_FAULTS: usize = 5;
/// How far back [`Writer::recent`] looks, so that a check costs the same after ten years.
const RECENT_BYTES: u64 = 192 << 10;
const RECENT_ENTRIES: usize = 250;

/// Gives every entry to `visit`, in the order of the files, which after a merge is not that of time.
pub fn read(root: &Path, mut visit: impl FnMut(Entry)) -> Faults {
    let (dir, mut faults) = (root.join(DIR), Faults::default());
    let mut paths: Vec<_> = match fs::read_dir(&dir) {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        Err(error) => {
            faults.add(&dir, None, error.to_string());
            Vec::new()
        }
    };
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("jsonl"))
            && !path.file_name().is_some_and(files::is_hidden)
    });
    paths.sort();
    for path in paths {
        if let Err(error) = read_file(&path, &mut visit, &mut faults) {
            faults.add(&path, None, error.to_string());
        }
    }
    faults
}

impl Writer {
    /// Opens the file that `entry` belongs in.
    pub fn open(root: &Path, entry: &Entry) -> Result<Writer> {
        let (dir, month) = (root.join(DIR), entry.at.local().date().first_of_month());
        if !dir.exists() {
            // So that journals merge in any repository, whether or not `init` made it.
            files::write_new(&dir.join(".gitattributes"), "*.jsonl merge=union\n")?;
        }
        let path = month_file(&dir, month);
        let file =
            File::options().read(true).append(true).create(true).open(&path).with_context(|| unwritable(&path))?;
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
        append().with_context(|| unwritable(&month_file(&self.dir, self.month)))
    }
}

impl Faults {
    fn add(&mut self, path: &Path, line: Option<usize>, message: String) {
        self.count += 1;
        if self.first.len() < MOST_FAULTS {
            self.first.push(BadLine { path: path.to_owned(), line, message });
        }
    }
}

fn read_file(path: &Path, visit: &mut impl FnMut(Entry), faults: &mut Faults) -> io::Result<()> {
    let file = File::open(path)?;
    // A line that is being written would look torn.
    _ = file.lock_shared();
    let (mut reader, mut line, mut number) = (BufReader::with_capacity(64 << 10, file), Vec::new(), 0);
    while reader.read_until(b'\n', &mut line)? > 0 {
        number += 1;
        match Entry::parse(&line) {
            Ok(Some(entry)) => visit(entry),
            Ok(None) => {}
            Err(message) => faults.add(path, Some(number), message),
        }
        line.clear();
    }
    Ok(())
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

fn unwritable(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
