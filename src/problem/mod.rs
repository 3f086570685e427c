//! One problem folder: its `problem.toml`, and where its files are.

pub mod bank;
pub(crate) mod case;
pub mod compare;
pub mod constraints;
pub(crate) mod manifest;
mod migrate;
#[cfg(test)]
mod properties;
pub mod signature;
pub mod value;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;

pub use manifest::{Difficulty, Guess, MANIFEST, Manifest};

use crate::problem::compare::Comparison;
use crate::problem::signature::Signature;
use crate::system::files;
use crate::system::locale::Locale;
use crate::system::names::natural_order;

#[derive(Clone, Debug)]
pub struct Problem {
    /// The folder's name.
    pub name: String,
    pub dir: PathBuf,
    pub manifest: Manifest,
}

impl Problem {
    pub fn load(dir: &Path) -> Result<Problem> {
        let path = dir.join(MANIFEST);
        let name = dir.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let text = files::read_optional(&path)?.unwrap_or_default();
        let mut manifest = Manifest::parse(&text, &path)?;
        migrate::from_version_1(&mut manifest, &name);
        Ok(Problem { name, dir: dir.to_owned(), manifest })
    }

    /// A problem of which only the name is known.
    pub fn bare(name: &str, dir: PathBuf) -> Problem {
        Problem { name: name.to_owned(), dir, manifest: Manifest::default() }
    }

    /// The title in the reader's language, or whatever name there is.
    pub fn title(&self, locale: Locale) -> &str {
        let en = self.manifest.title.as_deref();
        let zh = self.manifest.title_zh.as_deref();
        locale.pick(en.or(zh), zh.or(en)).unwrap_or(&self.name)
    }

    /// "174 Dungeon Game".
    pub fn heading(&self, locale: Locale) -> String {
        match &self.manifest.id {
            Some(id) => format!("{id} {}", self.title(locale)),
            None => self.title(locale).to_owned(),
        }
    }

    /// The statement in the reader's language, or else in the other.
    pub fn statement(&self, locale: Locale) -> Result<Option<String>> {
        let [first, second] = locale.pick(["statement.md", "statement.zh.md"], ["statement.zh.md", "statement.md"]);
        let text = match files::read_optional(&self.dir.join(first))? {
            None => files::read_optional(&self.dir.join(second))?,
            found => found,
        };
        Ok(text.as_deref().map(files::with_line_feeds))
    }

    pub fn comparison(&self, signature: &Signature) -> Comparison {
        self.manifest.comparison(signature)
    }

    pub fn is_unconfirmed(&self, key: Guess) -> bool {
        self.manifest.unconfirmed.contains(&key)
    }

    /// The files called `stem`, with any extension, the last edited first.
    pub fn files_named(&self, stem: &str) -> Vec<PathBuf> {
        files_named(&self.dir, stem).into_iter().map(|(_, path)| path).collect()
    }

    /// The files under `pitfalls/`, in natural order.
    pub fn pitfalls(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.dir.join("pitfalls")).into_iter().flatten().flatten();
        let mut paths: Vec<_> =
            entries.filter(|entry| !files::is_hidden(&entry.file_name())).map(|entry| entry.path()).collect();
        paths.sort_by(|a, b| natural_order(&a.to_string_lossy(), &b.to_string_lossy()));
        paths
    }
}

/// The files of `dir` called `stem` in any letter case, each with its time, the last edited first.
pub fn files_named(dir: &Path, stem: &str) -> Vec<(SystemTime, PathBuf)> {
    let named = |path: &PathBuf| path.file_stem().is_some_and(|found| found.eq_ignore_ascii_case(stem));
    let paths = fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.path()).filter(named);
    let mut found: Vec<_> = paths.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path))).collect();
    found.sort_by(|a, b| b.cmp(a));
    found
}
