//! One key: a problem folder in one file. `docs/writing-keys.md` has the format.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::problem::Manifest;
use crate::problem::case::Case;
use crate::problem::signature::{Function, Signature, Type};
use crate::system::config;
use crate::system::locale::Locale;

#[derive(Clone, Debug)]
pub struct Key {
    /// As messages give it: `bank/01/0139-word-break.rs`.
    pub path: PathBuf,
    pub slug: String,
    pub manifest: Manifest,
    pub signature: Signature,
    /// Our own, with answers that pin the reference.
    pub cases: Vec<Case>,
    /// The size that generated inputs stop at, where the constraints' own would be too much for a right solution.
    pub max_size: Option<usize>,
    /// Whether every generated input comes from `fn generate`, and none from the constraints.
    pub generate_only: bool,
    /// The whole file, and the parts of the library that it uses.
    pub program: String,
    /// How much of that is the file.
    own_bytes: usize,
    idea: String,
    idea_zh: String,
}

#[derive(Debug)]
pub enum KeyError {
    NoSignature(PathBuf),
    /// The case is counted from 1.
    BadCase(PathBuf, usize),
    /// There is no key for this problem.
    Unknown(String),
}

/// What a header has beyond a manifest. It follows the manifest's keys, from `idea` on.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Extras {
    idea: String,
    idea_zh: String,
    max_size: Option<usize>,
    #[serde(default)]
    generate_only: bool,
    /// Each an input and its answer, as in case files.
    cases: Vec<(String, String)>,
}

const HEADER_LINE: &str = "//!";
/// Ends the reference. What follows makes and judges tests.
const TESTS_MARK: &str = "\n// ---- tests ----\n";

impl Key {
    /// `file` is its path below the bank.
    pub(crate) fn parse(file: &str, number: u32, slug: &str, text: &str, library: &str) -> Result<Key> {
        let path = Path::new("bank").join(file);
        let facts = header_before(text, "idea");
        let manifest = read_manifest(&facts, &path, number, slug)?;
        // The blank lines keep the line numbers of errors true.
        let extras = "\n".repeat(facts.len()) + &header(text).skip(facts.len()).collect::<Vec<_>>().join("\n");
        let extras: Extras = config::parse(&extras, &path)?;
        let signature = manifest.signature.clone().with_context(|| KeyError::NoSignature(path.clone()))?;

        let mut cases = Vec::new();
        for (number, (input, expected)) in (1..).zip(&extras.cases) {
            let case = read_case(&signature, number, input, expected);
            cases.push(case.with_context(|| KeyError::BadCase(path.clone(), number))?);
        }
        let Extras { idea, idea_zh, max_size, generate_only, .. } = extras;
        let program = format!("{text}{library}");
        Ok(Key {
            path,
            slug: slug.to_owned(),
            manifest,
            signature,
            cases,
            max_size,
            generate_only,
            program,
            own_bytes: text.len(),
            idea,
            idea_zh,
        })
    }

    /// A sentence or two that unlock the problem without solving it.
    pub fn idea(&self, locale: Locale) -> &str {
        locale.pick(&self.idea, &self.idea_zh)
    }

    /// The file up to its tests, which is a solution as the site takes it.
    pub fn reference(&self) -> &str {
        self.own_text().split(TESTS_MARK).next().unwrap_or_default()
    }

    /// The reference without the header, for a reader.
    pub fn answer(&self) -> String {
        let lines = self.reference().lines().skip_while(|line| line.starts_with(HEADER_LINE));
        lines.collect::<Vec<_>>().join("\n").trim().to_owned()
    }

    /// Whether the key has a function of this name, such as `check`.
    pub fn defines(&self, function: &str) -> bool {
        let own = self.own_text();
        // A reference may have a helper of any name.
        let part =
            if function == "reference" { own } else { own.split_once(TESTS_MARK).map_or("", |(_, tests)| tests) };
        part.contains(&format!("\nfn {function}("))
    }

    /// Whether a solution of this signature can run the key's tests. Only the names of a class and its methods count.
    pub fn fits(&self, signature: &Signature) -> bool {
        match (&self.signature, signature) {
            (Signature::Function(ours, our_answer), Signature::Function(theirs, their_answer)) => {
                our_answer == their_answer && has_same_types(ours, theirs)
            }
            (Signature::Design(ours), Signature::Design(theirs)) => {
                let has = |method: &Function| {
                    theirs.methods.iter().any(|found| found.name == method.name && has_same_types(method, found))
                };
                ours.name == theirs.name
                    && ours.constructor.len() == theirs.constructor.len()
                    && ours.methods.iter().all(has)
            }
            (Signature::Codec(ours), Signature::Codec(theirs)) => has_same_types(&ours.encode, &theirs.encode),
            (ours, theirs) => ours == theirs,
        }
    }

    fn own_text(&self) -> &str {
        &self.program[..self.own_bytes]
    }
}

/// The titles, difficulty and topics of a key, which are quicker to read than all of it.
pub(super) fn description(file: &str, number: u32, slug: &str, text: &str) -> Result<Manifest> {
    read_manifest(&header_before(text, "signature"), &Path::new("bank").join(file), number, slug)
}

fn header(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map_while(|line| line.strip_prefix(HEADER_LINE))
}

fn header_before<'a>(text: &'a str, key: &str) -> Vec<&'a str> {
    header(text).take_while(|line| line.split('=').next().map(str::trim) != Some(key)).collect()
}

fn read_manifest(lines: &[&str], path: &Path, number: u32, slug: &str) -> Result<Manifest> {
    let id = Some(number.to_string());
    let url = Some(format!("https://leetcode.com/problems/{slug}/"));
    Ok(Manifest { id, url, ..Manifest::parse(&lines.join("\n"), path)? })
}

fn read_case(signature: &Signature, number: usize, input: &str, expected: &str) -> Result<Case> {
    let input = signature.read_input(input)?;
    let expected = signature.read_expected(expected, &input)?;
    Ok(Case { name: format!("pinned-{number}"), path: None, input, expected: Some(expected) })
}

fn has_same_types(a: &Function, b: &Function) -> bool {
    a.params.len() == b.params.len()
        && a.params.iter().zip(&b.params).all(|(a, b)| is_same_type(&a.ty, &b.ty))
        && is_same_type(&a.returns, &b.returns)
}

/// An array and a list hold the same values.
fn is_same_type(a: &Type, b: &Type) -> bool {
    a.item().zip(b.item()).map_or(a == b, |(a, b)| is_same_type(a, b))
}
