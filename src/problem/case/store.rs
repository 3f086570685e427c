//! Writes the cases that ojay makes: plain `.in` and `.out` files, one JSON value a line.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

pub use super::names::expected_path;
use super::quota::Quota;
use crate::problem::signature::Input;
use crate::system::process::Hold;
use crate::system::{cache, files};

/// The stem of the statement's examples.
pub const EXAMPLE: &str = "example";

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

/// Adds `STEM-N-HASH.in` to `dir`, with the next N, and gives its path. It overwrites nothing.
///
/// The hash is of the contents, so that two clones give one name only to the same case. Examples are the same in every
/// clone, and have none.
pub fn add(dir: &Path, stem: &str, input: &Input, expected: Option<Expected>, quota: &mut Quota) -> Result<PathBuf> {
    let input = input.file_text();
    let answer = expected.map(Expected::file_text).unwrap_or_default();
    quota.take(1, input.len() + answer.len())?;
    let hash = if stem == EXAMPLE { String::new() } else { format!("-{}", &cache::hash(&[&input, &answer])[..4]) };
    let _both_files = Hold::new();
    let mut number = last_number(dir, stem);
    loop {
        number += 1;
        let path = dir.join(format!("{stem}-{number}{hash}.in"));
        // The input goes first: alone it is a valid case, where an answer alone is not.
        if files::write_new(&path, &input)? {
            if expected.is_some() {
                files::write_atomic(&path.with_extension("out"), answer)?;
            }
            return Ok(path);
        }
    }
}

/// Writes an expected file, replacing any that is there.
pub fn set_expected(path: &Path, expected: Expected, quota: &mut Quota) -> Result<()> {
    let text = expected.file_text();
    quota.take(0, text.len())?;
    files::write_atomic(path, text)
}

impl Expected<'_> {
    fn file_text(self) -> String {
        match self {
            Expected::Given(answer) => format!("{answer}\n"),
            Expected::Derived(answer) => format!("{DERIVED}\n{answer}\n"),
        }
    }
}

/// Whether an expected file holds an answer that ojay derived.
pub fn is_derived(path: &Path) -> bool {
    files::load_text(path).is_ok_and(|text| text.starts_with(DERIVED))
}

/// Records a further valid answer beside an input file, unless it is there. Each line of `NAME.valid`
/// starts with a hash of the input, so that an answer does not outlive an edit of its case.
pub fn add_valid(path: &Path, input: &Input, answer: &str) -> Result<bool> {
    if valid_answers(path, input).iter().any(|known| known == answer) {
        return Ok(false);
    }
    // Two clones may each learn an answer.
    files::write_new(&path.with_file_name(".gitattributes"), "*.valid merge=union\n")?;
    let file = path.with_extension("valid");
    let old = files::read_optional(&file)?.unwrap_or_default();
    files::write_atomic(&file, format!("{}\n{}{answer}\n", old.trim_end(), key(input)).trim_start()).map(|()| true)
}

/// The answers that [`add_valid`] recorded.
pub fn valid_answers(path: &Path, input: &Input) -> Vec<String> {
    let text = files::load_text(&path.with_extension("valid")).unwrap_or_default();
    let key = key(input);
    text.lines().filter_map(|line| line.strip_prefix(&key)).map(str::to_owned).collect()
}

/// The greatest N among the files named `STEM-N…`, or 0.
fn last_number(dir: &Path, stem: &str) -> u64 {
    let number = |name: &str| name.strip_prefix(stem)?.strip_prefix('-')?.split(['-', '.']).next()?.parse::<u32>().ok();
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    entries.filter_map(|entry| number(&entry.file_name().to_str()?.to_lowercase())).max().map_or(0, u64::from)
}

fn key(input: &Input) -> String {
    format!("{:016x} ", xxhash_rust::xxh3::xxh3_64(input.json().as_bytes()))
}
