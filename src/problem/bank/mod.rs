//! The bank: what ojay knows about each problem, as one [`Key`] a problem.
//!
//! A release build carries it, packed by `build.rs`. A dev build reads `bank/` in the checkout, so that editing a key
//! never rebuilds ojay, and `OJAY_BANK` names another such folder.

mod key;
mod store;

use std::sync::LazyLock;

use anyhow::Result;

pub use key::{Key, KeyError};

use super::Problem;
use crate::system::parallel;

/// A key's file.
struct KeyFile {
    number: u32,
    slug: String,
    /// Below the bank: `01/0139-word-break.rs`.
    file: String,
}

/// Every key's file, by number. [`by_number`] lists only one folder instead, which is quicker.
static ALL: LazyLock<Vec<KeyFile>> = LazyLock::new(|| key_files(store::names()));

/// The key of a problem, found by its number or else by its slug.
pub fn key_for(problem: &Problem) -> Result<Option<Key>> {
    match Lookup::by(problem) {
        Some(Lookup::Number(number)) => by_number(number),
        Some(Lookup::Slug(slug)) => by_slug(slug),
        None => Ok(None),
    }
}

/// Whether [`key_for`] would find one. It reads no key.
pub fn has_key(problem: &Problem) -> bool {
    match Lookup::by(problem) {
        Some(Lookup::Number(number)) => ALL.binary_search_by_key(&number, |entry| entry.number).is_ok(),
        Some(Lookup::Slug(slug)) => ALL.iter().any(|entry| entry.slug == slug),
        None => false,
    }
}

pub fn by_number(number: u32) -> Result<Option<Key>> {
    let neighbours = key_files(store::names_in(&format!("{:02}", number / 100)));
    neighbours.iter().find(|entry| entry.number == number).map(KeyFile::key).transpose()
}

pub fn by_slug(slug: &str) -> Result<Option<Key>> {
    ALL.iter().find(|entry| entry.slug == slug).map(KeyFile::key).transpose()
}

/// The number of every key, in order.
pub fn numbers() -> Vec<u32> {
    ALL.iter().map(|entry| entry.number).collect()
}

/// Every key as a problem with no folder, by number. Each has only the facts that name and describe it.
pub fn problems() -> Result<Vec<Problem>> {
    problems_numbered(|_| true)
}

/// Those of [`problems`] whose number is wanted. The other keys are not read.
pub fn problems_numbered(is_wanted: impl Fn(u32) -> bool) -> Result<Vec<Problem>> {
    let wanted: Vec<_> = ALL.iter().filter(|entry| is_wanted(entry.number)).collect();
    let read = |entry: &&KeyFile| {
        let manifest = key::description(&entry.file, entry.number, &entry.slug, &store::read(&entry.file)?)?;
        Ok(Problem { manifest, ..Problem::bare(&entry.slug, Default::default()) })
    };
    parallel::map(&wanted, read).into_iter().collect()
}

enum Lookup<'a> {
    Number(u32),
    Slug(&'a str),
}

impl Lookup<'_> {
    fn by(problem: &Problem) -> Option<Lookup<'_>> {
        let manifest = &problem.manifest;
        match &manifest.id {
            _ if manifest.hidden == Some(false) => None,
            // A number such as "LCR 088" is of another series, whose problem may share a name with one of ours.
            Some(id) => id.trim().parse().ok().map(Lookup::Number),
            None => Some(Lookup::Slug(manifest.slug().unwrap_or(&problem.name))),
        }
    }
}

impl KeyFile {
    fn key(&self) -> Result<Key> {
        let text = store::read(&self.file)?;
        let library = library_for(&text)?;
        Key::parse(&self.file, self.number, &self.slug, &text, &library)
    }
}

fn key_files(files: Vec<String>) -> Vec<KeyFile> {
    let read = |file: String| {
        let (number, slug) = file.rsplit('/').next()?.strip_suffix(".rs")?.split_once('-')?;
        Some(KeyFile { number: number.parse().ok()?, slug: slug.to_owned(), file })
    };
    files.into_iter().filter_map(read).collect()
}

/// The modules of the library that a key names, and those that they name, as Rust to append to it.
fn library_for(key: &str) -> Result<String> {
    let module_of = |file: &str| file.trim_start_matches("library/").trim_end_matches(".rs").to_owned();
    let mut unused = store::names_in("library");
    let mut library = String::new();
    loop {
        let is_named = |file: &String| [key, &library].iter().any(|text| text.contains(&(module_of(file) + "::")));
        let Some(at) = unused.iter().position(is_named) else { return Ok(library) };
        let file = unused.remove(at);
        library += &format!("\nmod {} {{\n{}}}\n", module_of(&file), store::read(&file)?);
    }
}
