//! Builds source files, and readies them to run under a problem's limits.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::Result;

use super::runner::Runner;
use crate::language::{
    Built, CompileError, Compilers, Job, Language, Limits, Preparation, Program, Role, Source, Tier,
};
use crate::problem::Manifest;
use crate::problem::signature::Signature;
use crate::system::cache::Cache;
use crate::system::paths;

pub struct Builder<'a> {
    pub(super) cache: Arc<Cache>,
    pub(super) listener: Listener<'a>,
    root: &'a Path,
    compilers: &'a Compilers,
    /// For Rust. Each language scales them.
    limits: Limits,
    /// The signature whose names are known to be the site's.
    confirmed: Option<Signature>,
}

pub type Listener<'a> = &'a (dyn Fn(Activity) + Sync);

/// What a judge is busy with.
#[derive(Clone, Copy, Debug)]
pub enum Activity<'a> {
    /// A step that takes seconds, and is not repeated.
    Preparing(Preparation),
    /// The case that is running, out of how many.
    Running { name: &'a str, index: usize, total: usize },
    /// The hidden test that is running, out of how many.
    RunningHidden { index: usize, total: usize },
}

/// A file that a command cannot do without does not compile.
#[derive(Debug)]
pub struct BrokenFile {
    pub path: String,
    pub error: CompileError,
}

impl<'a> Builder<'a> {
    /// Each limit is that of the first manifest among `facts` that sets it.
    pub fn new(root: &'a Path, compilers: &'a Compilers, facts: &[&Manifest], listener: Listener<'a>) -> Result<Self> {
        let first = |has: fn(&Manifest) -> bool| facts.iter().copied().find(|facts| has(facts)).unwrap_or(facts[0]);
        let time = first(|facts| facts.time_limit_ms.is_some()).time_limit();
        let memory = first(|facts| facts.memory_limit_mb.is_some()).memory_limit();
        let limits = Limits::new(time, memory);
        let confirmed = facts.iter().find_map(|facts| facts.confirmed_signature()).cloned();
        Ok(Builder { cache: Arc::new(Cache::open()?), listener, root, compilers, limits, confirmed })
    }

    /// Whether this signature's names are the site's own.
    pub(super) fn is_confirmed(&self, signature: &Signature) -> bool {
        self.confirmed.as_ref() == Some(signature)
    }

    pub fn build(&self, source: &Source, role: Role, tier: Tier) -> Result<Built<Program>> {
        self.build_unless(&AtomicBool::new(false), source, role, tier)
    }

    pub fn runner(&self, source: &Source, role: Role, tier: Tier) -> Result<Built<Runner>> {
        self.runner_unless(&AtomicBool::new(false), source, role, tier)
    }

    fn build_unless(
        &self,
        is_abandoned: &AtomicBool,
        source: &Source,
        role: Role,
        tier: Tier,
    ) -> Result<Built<Program>> {
        self.with_job(is_abandoned, source, role, |job| source.language.build(job, tier))
    }

    pub(super) fn warm_up(&self, source: &Source) -> Result<()> {
        self.with_job(&AtomicBool::new(false), source, Role::Bare, |job| source.language.warm_up(job))
    }

    fn with_job<T>(&self, is_abandoned: &AtomicBool, source: &Source, role: Role, work: impl FnOnce(&Job) -> T) -> T {
        work(&Job {
            source,
            shown_as: &self.shown(&source.path),
            role,
            is_confirmed: matches!(role, Role::Solution(signature) if self.is_confirmed(signature)),
            is_abandoned,
            limits: self.limits(source.language),
            cache: &self.cache,
            compilers: self.compilers,
            announce: &|step| (self.listener)(Activity::Preparing(step)),
        })
    }

    /// [`Self::runner`], which may end early with an error once `is_abandoned` is set.
    pub(super) fn runner_unless(
        &self,
        is_abandoned: &AtomicBool,
        source: &Source,
        role: Role,
        tier: Tier,
    ) -> Result<Built<Runner>> {
        let limits = self.limits(source.language);
        let built = self.build_unless(is_abandoned, source, role, tier)?;
        Ok(built.map(|program| Runner::new(program, source, role, limits, self.cache.clone())))
    }

    /// What `built` holds. That `source` did not compile is an error.
    pub fn require<T>(&self, source: &Source, built: Built<T>) -> Result<T> {
        built.map_err(|error| anyhow::anyhow!(BrokenFile { path: self.shown(&source.path), error }))
    }

    pub fn limits(&self, language: &dyn Language) -> Limits {
        language.limits(self.limits)
    }

    /// A path as messages give it.
    pub fn shown(&self, path: &Path) -> String {
        paths::relative(path, self.root).display().to_string()
    }
}
