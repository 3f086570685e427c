//! Runs solutions on cases and decides verdicts. A verdict is a value; an error means that ojay failed.
//!
//! A [`Judge`] has one problem's files, and finds the signature to go by. With that it makes a [`Setup`], which hands
//! out the parts: a [`Runner`] runs a program, the [`Oracle`] knows the right answers, and the [`Grader`] decides.

mod builder;
mod check;
mod domain;
mod explain;
mod grader;
mod hidden;
mod lanes;
mod meter;
mod oracle;
mod outcome;
mod prints;
mod reduce;
mod replies;
mod runner;
mod sampler;
mod script;
mod setup;
mod signature;
mod tiers;
mod trial;
mod verdict;
mod worker;

use std::path::Path;

use anyhow::{Result, bail};

pub use builder::{Activity, BrokenFile, Builder, Listener};
pub use check::{Options, judge_reference, judge_suite};
pub use domain::Breach;
pub use explain::{MOST_EXPLAINED, explained};
pub use grader::Grader;
pub use hidden::{HiddenTests, UnansweredTest};
pub use lanes::{Turn, in_lanes};
pub use oracle::NoAnswer;
pub use outcome::{Clock, Outcome, Run};
pub use prints::Prints;
pub use reduce::{Reduction, Search, edit_down, reduce};
pub use runner::Runner;
pub use sampler::{Caveat, GENERATOR, Sampler, SamplerError};
pub use setup::{Setup, own_reference};
pub use signature::UnknownSignature;
pub use trial::{Budget, COUNTER_EXAMPLE, Tally, Trial};
pub use verdict::{CaseResult, Judgement, Note, Terms, Verdict};
pub use worker::RuntimeError;

use crate::language::{Compilers, Role, Source, Tier};
use crate::problem::Problem;
use crate::problem::bank::{self, Key};
use crate::problem::case::{CaseFiles, CaseFolders, Discovery, Suite, UnreadCase};
use crate::problem::signature::Signature;
use crate::system::names;

/// A reference may use this part of a limit, so that it passes on a far slower machine too.
pub const MARGIN: u32 = 4;

/// Judges for one problem.
pub struct Judge<'a> {
    pub problem: &'a Problem,
    pub builder: Builder<'a>,
    key: Option<Key>,
    files: Vec<CaseFiles>,
    unread: Vec<UnreadCase>,
}

/// Why `--case` names no one case.
#[derive(Debug)]
pub enum CaseNameError {
    Unknown { name: String, nearest: Option<String> },
    Ambiguous { name: String, fits: Vec<String> },
}

impl<'a> Judge<'a> {
    /// Messages give paths from `root`.
    pub fn new(
        problem: &'a Problem,
        folders: CaseFolders,
        root: &'a Path,
        compilers: &'a Compilers,
        listener: Listener<'a>,
    ) -> Result<Self> {
        let key = bank::key_for(problem)?;
        let mut facts = vec![&problem.manifest];
        facts.extend(key.as_ref().map(|key| &key.manifest));
        let builder = Builder::new(root, compilers, &facts, listener)?;
        let Discovery { cases: files, unread } = Discovery::of(problem, &folders);
        let unread = unread.into_iter().map(|case| case.relative_to(root)).collect();
        Ok(Judge { problem, builder, key, files, unread })
    }

    /// Judges `source` on the problem's case files, and then on its hidden tests.
    pub fn check(&self, source: &Source, options: Options) -> Result<Judgement> {
        let mut judgement = self.judge(source, options)?;
        judgement.unread.clone_from(&self.unread);
        Ok(judgement)
    }

    /// The signature to run `source` by; or, if it is not started or does not compile, that judgement.
    pub fn runnable(&self, source: &Source) -> Result<Result<Signature, Box<Judgement>>> {
        if !source.is_starter()
            && let Ok(signature) = self.signature(source)?
            && self.builder.build(source, Role::Solution(&signature), Tier::Optimised)?.is_ok()
        {
            return Ok(Ok(signature));
        }
        Ok(Err(Box::new(self.check(source, Options::default())?)))
    }

    /// Starts what a check of a source like this one would otherwise wait for.
    pub fn warm_up(&self, source: &Source) -> Result<()> {
        self.builder.warm_up(source)
    }

    /// The bank's key for this problem, whether or not a solution fits it.
    pub fn key(&self) -> Option<&Key> {
        self.key.as_ref()
    }

    pub fn setup(&self, signature: &Signature) -> Setup<'_> {
        Setup::new(&self.builder, self.problem, self.key.as_ref(), signature)
    }

    /// Every case in both case folders.
    pub fn suite(&self, signature: &Signature) -> Result<Suite> {
        Ok(Suite::read(&self.files, signature)?)
    }

    /// The files of every case, not yet read.
    pub fn case_files(&self) -> &[CaseFiles] {
        &self.files
    }

    /// The case or the hidden failure with this name, or the only case that has it as a part.
    pub fn suite_of(&self, name: &str, signature: &Signature) -> Result<Suite> {
        let only = |files| Ok(Suite::read(std::slice::from_ref(files), signature)?);
        if let Some(files) = self.files.iter().find(|files| files.name == name || files.input.ends_with(name)) {
            return only(files);
        }
        if let Some(case) = hidden::recall(&self.setup(signature), name)? {
            return Ok(Suite::of(vec![case]));
        }
        let part = name.to_lowercase();
        let mut fits: Vec<_> = self.files.iter().filter(|files| files.name.to_lowercase().contains(&part)).collect();
        // `case-1` is `case-1-3fa9`, and not `case-12-07c4`.
        let is_whole_start = |files: &&CaseFiles| files.name.starts_with(&format!("{name}-"));
        if fits.iter().any(is_whole_start) {
            fits.retain(is_whole_start);
        }
        let name = name.to_owned();
        match fits[..] {
            [files] => only(files),
            [] => {
                let nearest = names::nearest(&name, self.files.iter().map(|files| &*files.name));
                bail!(CaseNameError::Unknown { nearest: nearest.map(str::to_owned), name })
            }
            _ => bail!(CaseNameError::Ambiguous { name, fits: fits.iter().map(|files| files.name.clone()).collect() }),
        }
    }

    fn judge(&self, source: &Source, options: Options) -> Result<Judgement> {
        if source.is_starter() {
            return Ok(Judgement::bare(source, Verdict::NotStarted));
        }
        let signature = match self.signature(source)? {
            Ok(signature) => signature,
            Err(error) => return Ok(Judgement::rejected(source, error)),
        };
        let suite = match options.case {
            Some(name) => self.suite_of(name, &signature)?,
            None => self.suite(&signature)?,
        };
        let options = Options { skip_hidden: options.skip_hidden || options.case.is_some(), ..options };
        let setup = self.setup(&signature);
        let mut judgement = judge_suite(&setup, source, suite, options)?;
        judgement.has_reference = setup.key.is_some() || !self.problem.files_named("reference").is_empty();
        judgement.is_whole = options.case.is_none();
        judgement.chosen_entry = self.chosen_entry(source, &signature);
        judgement.has_hint = judgement.hidden.is_some() || !self.problem.pitfalls().is_empty();
        let unused = self.key.as_ref().filter(|key| !key.fits(&signature));
        judgement.unused_key = unused.map(|key| key.signature.clone());
        Ok(judgement)
    }
}
