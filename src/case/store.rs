//! Writes the cases that ojay makes: plain `.in` and `.out` files, one JSON value a line.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files;
use crate::signature::Input;

/// The first line of an expected file whose answer came from a program rather than from a person.
const DERIVED: &str = "# derived by ojay";

/// An expected answer, as canonical JSON, and where it came from.
#[derive(Clone, Copy, Debug)]
pub enum Expected<'a> {
    /// From the user or the site.
    Given(&'a str),
    /// From the reference. An answer that is given later replaces it.
    Derived(&'a str),
}

/// Adds `STEM-N.in` to `dir`, with the first free N, and gives its path. It overwrites nothing.
pub fn add(dir: &Path, stem: &str, input: &Input, expected: Option<Expected>) -> Result<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let taken: Vec<_> = entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    let mut number = 0;
    loop {
        number += 1;
        let prefix = format!("{stem}-{number}.");
        let path = dir.join(format!("{prefix}in"));
        // The input goes first: alone it is a valid case, where an answer alone is not.
        if !taken.iter().any(|name| name.starts_with(&prefix)) && files::write_new(&path, input.file_text())? {
            if let Some(expected) = expected {
                set_expected(&path.with_extension("out"), expected)?;
            }
            return Ok(path);
        }
    }
}

/// Writes an expected file, replacing any that is there.
pub fn set_expected(path: &Path, expected: Expected) -> Result<()> {
    match expected {
        Expected::Given(answer) => files::write_atomic(path, format!("{answer}\n")),
        Expected::Derived(answer) => files::write_atomic(path, format!("{DERIVED}\n{answer}\n")),
    }
}

/// Whether an expected file holds an answer that ojay derived.
pub fn is_derived(path: &Path) -> bool {
    files::load_text(path).is_ok_and(|text| text.starts_with(DERIVED))
}
