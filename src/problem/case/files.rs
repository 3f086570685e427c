//! The files of one case, and reading them against a signature.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::Case;
use super::bundle::{BundledCase, Excerpt};
use crate::problem::signature::{Misfit, Signature};
use crate::problem::value::notation::SyntaxError;
use crate::system::files;

/// The files of one case, not yet read.
#[derive(Clone, Debug)]
pub struct CaseFiles {
    /// The path below its case folder, without the extension. Unique within a problem.
    pub name: String,
    /// The input file; or, with a fault, the file or folder at fault.
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
    pub(super) fault: Option<CaseFault>,
    /// The case's lines, where its file holds several.
    block: Option<BundledCase>,
    bytes: OnceLock<u64>,
}

/// A case that cannot be used. It is never the solution's fault.
#[derive(Clone, Debug)]
pub struct InvalidCase {
    pub name: String,
    pub path: PathBuf,
    /// The line and column, counted from 1.
    pub position: Option<(usize, usize)>,
    pub fault: CaseFault,
}

#[derive(Clone, Debug)]
pub enum CaseFault {
    Unreadable(Arc<io::Error>),
    Syntax(Box<SyntaxError<Misfit>>),
    /// leetgo's file alone has too many cases.
    TooMany,
    /// With the name of the case.
    NoInput(String),
    SeveralInputs(Vec<PathBuf>),
    SeveralExpected(Vec<PathBuf>),
    /// Its folder under `cases/` fits all of these problems.
    SharedFolder {
        folder: String,
        problems: Box<[String]>,
    },
}

impl CaseFiles {
    pub fn read(&self, signature: &Signature) -> Result<Case, InvalidCase> {
        if let Some(fault) = &self.fault {
            return Err(self.invalid(&self.input, None, fault.clone()));
        }
        let block = self.block.as_ref();
        let input = self.parse(&self.input, block.map(|block| &block.input), |text| signature.read_input(text))?;
        let expected = self.expected.as_ref().map(|path| {
            self.parse(path, block.map(|block| &block.expected), |text| signature.read_expected(text, &input))
        });
        Ok(Case { name: self.name.clone(), path: Some(self.input.clone()), expected: expected.transpose()?, input })
    }

    /// The input as it is written.
    pub fn input_text(&self) -> io::Result<Cow<'_, str>> {
        load(&self.input, self.block.as_ref().map(|block| &block.input))
    }

    /// The size of its files, which are not opened.
    pub(super) fn bytes(&self) -> u64 {
        let size = |path: &PathBuf| path.metadata().map_or(0, |file| file.len());
        *self.bytes.get_or_init(|| match &self.block {
            Some(block) => (block.input.text.len() + block.expected.text.len()) as u64,
            None => size(&self.input) + self.expected.as_ref().map_or(0, size),
        })
    }

    pub(super) fn pair(name: String, mut inputs: Vec<PathBuf>, mut expected: Vec<PathBuf>) -> CaseFiles {
        inputs.sort();
        expected.sort();
        let fault = match (inputs.len(), expected.len()) {
            (0, _) => Some(CaseFault::NoInput(name.clone())),
            (2.., _) => Some(CaseFault::SeveralInputs(inputs.clone())),
            (_, 2..) => Some(CaseFault::SeveralExpected(expected.clone())),
            _ => None,
        };
        let expected = expected.pop();
        let input = inputs.pop().or_else(|| expected.clone()).unwrap_or_default();
        CaseFiles { name, input, expected, fault, block: None, bytes: OnceLock::new() }
    }

    pub(super) fn bundled(name: String, path: &Path, block: BundledCase) -> CaseFiles {
        CaseFiles {
            name,
            input: path.to_owned(),
            expected: Some(path.to_owned()),
            fault: None,
            block: Some(block),
            bytes: OnceLock::new(),
        }
    }

    pub(super) fn faulty(name: String, path: PathBuf, fault: CaseFault) -> CaseFiles {
        CaseFiles { name, input: path, expected: None, fault: Some(fault), block: None, bytes: OnceLock::new() }
    }

    fn parse<T>(
        &self,
        path: &Path,
        excerpt: Option<&Excerpt>,
        parse: impl Fn(&str) -> Result<T, SyntaxError<Misfit>>,
    ) -> Result<T, InvalidCase> {
        let text = load(path, excerpt).map_err(|error| self.invalid(path, None, error.into()))?;
        parse(&text).map_err(|error| {
            let (line, column) = error.position(&text);
            let line = line + excerpt.map_or(0, |excerpt| excerpt.lines_before);
            self.invalid(path, Some((line, column)), CaseFault::Syntax(Box::new(error)))
        })
    }

    fn invalid(&self, path: &Path, position: Option<(usize, usize)>, fault: CaseFault) -> InvalidCase {
        InvalidCase { name: self.name.clone(), path: path.to_owned(), position, fault }
    }
}

impl From<io::Error> for CaseFault {
    fn from(error: io::Error) -> CaseFault {
        CaseFault::Unreadable(Arc::new(error))
    }
}

fn load<'a>(path: &Path, excerpt: Option<&'a Excerpt>) -> io::Result<Cow<'a, str>> {
    match excerpt {
        Some(excerpt) => Ok(Cow::Borrowed(&excerpt.text)),
        None => files::load_text(path).map(Cow::Owned),
    }
}
