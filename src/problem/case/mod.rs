//! Case files: finding them, pairing them, and reading them against a signature.

pub(crate) mod bundle;
mod discover;
mod files;
mod names;
pub(crate) mod quota;
pub(crate) mod store;

use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

pub use discover::{CaseFolders, DIR, Discovery, UnreadCase, UnreadReason, discover};
pub use files::{CaseFault, CaseFiles, InvalidCase};

use self::quota::{Excess, MAX_CASES, MAX_TOTAL_BYTES, Quota};
use crate::problem::signature::{Input, Signature};
use crate::system::names::natural_order;
use crate::system::parallel;

/// A case that fits the signature.
#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    /// The input file; `None` for a case that was generated.
    pub path: Option<PathBuf>,
    pub input: Input,
    /// Canonical JSON.
    pub expected: Option<String>,
}

/// The cases of a problem, in the order that they run.
#[derive(Clone, Debug, Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    pub invalid: Vec<InvalidCase>,
    /// What its files take.
    pub(crate) quota: Quota,
}

/// An input from this size on runs last, and is not worth trying in an unoptimised build.
const LARGE_BYTES: usize = 16 << 10;

/// Whether a case of this name is one of the statement's examples.
pub fn is_example(name: &str) -> bool {
    let name = name.rsplit('/').next().unwrap_or("");
    ["example", "Example", "示例"].iter().any(|prefix| name.starts_with(prefix))
}

impl Suite {
    pub fn of(cases: Vec<Case>) -> Suite {
        Suite { cases, ..Suite::default() }
    }

    /// Reads the files: examples first, large inputs last, and otherwise in natural order.
    pub fn read(files: &[CaseFiles], signature: &Signature) -> Result<Suite, Excess> {
        let bytes = AtomicU64::new(total_bytes(files)?);
        let read_within_limit = |files: &CaseFiles| {
            if bytes.load(Relaxed) > MAX_TOTAL_BYTES {
                return None;
            }
            let read = files.read(signature);
            if let Ok(case) = &read {
                // `[0] * 1000000` is far larger than its file.
                bytes.fetch_add(case.bytes().saturating_sub(files.bytes()), Relaxed);
            }
            Some(read)
        };
        let read = parallel::map(files, read_within_limit);
        let quota = Quota { cases: files.len(), bytes: bytes.into_inner() };
        if quota.bytes > MAX_TOTAL_BYTES {
            return Err(Excess::Expansion);
        }
        let mut suite = Suite { quota, ..Suite::default() };
        for read in read.into_iter().flatten() {
            match read {
                Ok(case) => suite.cases.push(case),
                Err(invalid) => suite.invalid.push(invalid),
            }
        }
        let rank = |case: &Case| (case.is_large(), !case.is_example());
        suite.cases.sort_by(|a, b| rank(a).cmp(&rank(b)).then_with(|| natural_order(&a.name, &b.name)));
        Ok(suite)
    }
}

impl Case {
    /// Whether it is one of the statement's examples.
    pub fn is_example(&self) -> bool {
        is_example(&self.name)
    }

    pub fn is_large(&self) -> bool {
        self.input.json().len() >= LARGE_BYTES
    }

    fn bytes(&self) -> u64 {
        (self.input.json().len() + self.expected.as_ref().map_or(0, String::len)) as u64
    }
}

/// The size of the files, if it is within the limits. None is opened.
fn total_bytes(files: &[CaseFiles]) -> Result<u64, Excess> {
    if files.len() > MAX_CASES {
        return Err(Excess::Cases);
    }
    let total = parallel::map(files, CaseFiles::bytes).into_iter().sum();
    match files.iter().max_by_key(|files| files.bytes()) {
        Some(largest) if total > MAX_TOTAL_BYTES => Err(Excess::Bytes { total, largest: largest.name.clone() }),
        _ => Ok(total),
    }
}
