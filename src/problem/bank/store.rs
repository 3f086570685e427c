//! The files of the bank, by their names below it: from a folder, or from inside the binary.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::system::files;

/// Each file's name and its deflated text, sorted by name. A dev build has none.
static PACKED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/bank.rs"));

pub fn read(name: &str) -> Result<String> {
    if let Some(folder) = folder() {
        return Ok(files::with_line_feeds(&files::read_text(&folder.join(name))?));
    }
    let at = PACKED.binary_search_by_key(&name, |(name, _)| name).expect("the name is one of the bank's");
    let bytes = miniz_oxide::inflate::decompress_to_vec(PACKED[at].1).expect("the build packed it");
    String::from_utf8(bytes).context(name.to_owned())
}

/// The names of all files.
pub fn names() -> Vec<String> {
    match folder() {
        Some(folder) => listing(folder).iter().flat_map(|subfolder| names_in(subfolder)).collect(),
        None => PACKED.iter().map(|(name, _)| (*name).to_owned()).collect(),
    }
}

/// The names of the files in one folder of the bank, sorted.
pub fn names_in(subfolder: &str) -> Vec<String> {
    let Some(folder) = folder() else {
        let prefix = format!("{subfolder}/");
        return PACKED
            .iter()
            .filter(|(name, _)| name.starts_with(&prefix))
            .map(|(name, _)| (*name).to_owned())
            .collect();
    };
    let sources = listing(folder.join(subfolder)).into_iter().filter(|file| file.ends_with(".rs"));
    sources.map(|file| format!("{subfolder}/{file}")).collect()
}

fn folder() -> Option<PathBuf> {
    match std::env::var_os("OJAY_BANK").filter(|path| !path.is_empty()) {
        Some(path) => Some(path.into()),
        None if PACKED.is_empty() => Some(concat!(env!("CARGO_MANIFEST_DIR"), "/bank").into()),
        None => None,
    }
}

fn listing(dir: PathBuf) -> Vec<String> {
    let entries = std::fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let mut names: Vec<_> =
        entries.filter(|name| !files::is_hidden(name)).filter_map(|name| name.into_string().ok()).collect();
    names.sort();
    names
}
