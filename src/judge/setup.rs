//! One problem under one signature, and who does each job for it: a file in its folder, or else its key.

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Result;

use super::builder::Builder;
use super::domain::Domain;
use super::grader::{Checker, Grader};
use super::oracle::Oracle;
use super::runner::Runner;
use super::sampler::{GENERATOR, Sampler};
use super::script::Script;
use super::verdict::Terms;
use crate::language::{self, Role, Source, Tier};
use crate::problem::bank::Key;
use crate::problem::constraints::Constraints;
use crate::problem::signature::Signature;
use crate::problem::{Guess, Problem};

pub struct Setup<'a> {
    pub builder: &'a Builder<'a>,
    pub terms: Terms,
    /// Only a key that fits the signature.
    pub key: Option<&'a Key>,
    /// `None` where the key works alone, as it does for hidden tests.
    folder: Option<&'a Problem>,
    constraints: OnceLock<Constraints>,
}

const CHECKER: &str = "checker.rs";

/// The reference in a problem's folder. Among several the order of the languages decides, since a clone keeps no
/// file times.
pub fn own_reference(problem: &Problem) -> Result<Option<Source>> {
    let rank = |path: &PathBuf| {
        let name = language::of(path)?.name();
        language::LANGUAGES.iter().position(|known| known.name() == name)
    };
    let ranked = problem.files_named("reference").into_iter().filter_map(|path| Some((rank(&path)?, path)));
    ranked.min().map(|(_, path)| Source::read(&path)).transpose()
}

impl<'a> Setup<'a> {
    pub(super) fn new(
        builder: &'a Builder<'a>,
        folder: &'a Problem,
        key: Option<&'a Key>,
        signature: &Signature,
    ) -> Self {
        let key = key.filter(|key| key.fits(signature));
        // The folder's rule may be an import's guess.
        let terms = Terms::of(key.map_or(&folder.manifest, |key| &key.manifest), signature);
        Setup { builder, terms, key, folder: Some(folder), constraints: OnceLock::new() }
    }

    /// A key alone, with nothing from any folder.
    pub fn of_key(builder: &'a Builder<'a>, key: &'a Key) -> Self {
        let terms = Terms::of(&key.manifest, &key.signature);
        Setup { builder, terms, key: Some(key), folder: None, constraints: OnceLock::new() }
    }

    pub fn signature(&self) -> &Signature {
        &self.terms.signature
    }

    /// Builds a solution as the site would. That it does not compile is an error.
    pub fn runner(&self, source: &Source) -> Result<Runner> {
        let built = self.builder.runner(source, Role::Solution(self.signature()), Tier::Optimised)?;
        self.builder.require(source, built)
    }

    /// The problem's reference, and how to call it.
    pub fn reference(&self) -> Result<Option<(Source, Role<'_>)>> {
        if let Some(source) = self.folder.map(own_reference).transpose()?.flatten() {
            return Ok(Some((source, Role::Solution(self.signature()))));
        }
        Ok(self.key.map(|key| match self.key_function("reference", self.arity()) {
            // Rust cannot hold this problem's nodes, so its reference takes the values as they are written.
            Some((source, role)) => (source, role),
            None => (Source::rust(&key.path, key.reference()), Role::Solution(&key.signature)),
        }))
    }

    pub fn oracle(&self) -> Result<Option<Oracle<'_>>> {
        let Some((source, role)) = self.reference()? else { return Ok(None) };
        // A key's reference may answer anything to an input that the key does not allow.
        let is_from_key = self.is_from_key(&source);
        let domain = if is_from_key { Some(self.domain()) } else { None };
        Ok(Some(Oracle::new(Script::new(self.builder, source, role, is_from_key), self.signature(), domain)))
    }

    /// An oracle that goes by any solution, such as a brute force.
    pub fn oracle_of(&self, source: &Source) -> Oracle<'_> {
        let script = Script::new(self.builder, source.clone(), Role::Solution(self.signature()), false);
        Oracle::new(script, self.signature(), None)
    }

    pub fn grader(&self) -> Result<Grader<'_>> {
        let checker = match self.script(CHECKER, "check", self.arity() + 2)? {
            Some(script) => Some(Checker::new(script)?),
            None => None,
        };
        Ok(Grader::new(&self.terms, checker, self.oracle()?))
    }

    pub fn domain(&self) -> Domain<'_> {
        let constraints = self.constraints.get_or_init(|| match (self.key, self.folder) {
            (Some(key), _) if !self.has_own_inputs() => key.manifest.constraints(&key.signature),
            (_, Some(folder)) => folder.manifest.constraints(self.signature()),
            (_, None) => unreachable!("a setup has a key or a folder"),
        });
        Domain::new(constraints, self.key_script("allows", self.arity()))
    }

    pub fn sampler(&self) -> Result<Sampler<'_>> {
        let Some(key) = (if self.has_own_inputs() { None } else { self.key }) else {
            let is_imported = self.folder.is_some_and(|folder| folder.is_unconfirmed(Guess::Constraints));
            let script = self.own_script(GENERATOR, "generate", 2)?;
            return Ok(Sampler::for_folder(self.signature(), self.domain(), script, is_imported));
        };
        let generator = self.key_script("generate", 2);
        let extremes = self.key_script("extremes", 1);
        Ok(Sampler::for_key(key, self.domain(), generator, extremes))
    }

    /// Whether `source` is a part of the key.
    pub fn is_from_key(&self, source: &Source) -> bool {
        self.key.is_some_and(|key| key.path == source.path)
    }

    /// Whether the folder says itself what inputs are: by a generator, or by constraints that no import guessed.
    fn has_own_inputs(&self) -> bool {
        self.folder.is_some_and(|folder| {
            let has_constraints = !folder.manifest.constraints.is_empty() && !folder.is_unconfirmed(Guess::Constraints);
            has_constraints || folder.dir.join(GENERATOR).exists()
        })
    }

    fn arity(&self) -> usize {
        self.signature().case_params().len()
    }

    fn script(&self, file: &str, name: &'static str, arity: usize) -> Result<Option<Script<'_>>> {
        Ok(self.own_script(file, name, arity)?.or_else(|| self.key_script(name, arity)))
    }

    fn own_script(&self, file: &str, name: &'static str, arity: usize) -> Result<Option<Script<'_>>> {
        let Some(path) = self.folder.map(|folder| folder.dir.join(file)).filter(|path| path.exists()) else {
            return Ok(None);
        };
        let role = Role::Function { name, arity, signature: self.signature() };
        Ok(Some(Script::new(self.builder, Source::read(&path)?, role, false)))
    }

    fn key_script(&self, name: &'static str, arity: usize) -> Option<Script<'_>> {
        let (source, role) = self.key_function(name, arity)?;
        Some(Script::new(self.builder, source, role, true))
    }

    fn key_function(&self, name: &'static str, arity: usize) -> Option<(Source, Role<'_>)> {
        let key = self.key.filter(|key| key.defines(name))?;
        Some((Source::rust(&key.path, &key.program), Role::Function { name, arity, signature: &key.signature }))
    }
}
