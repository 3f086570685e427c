//! What differs between languages: reading a source file, its starter, and building it into a
//! program that speaks `PROTOCOL.md`. A language knows nothing of cases or verdicts.

mod appearance;
mod common;
mod compile_error;
mod cpp;
mod debugger;
pub(crate) mod failure;
mod java;
mod job;
mod program;
#[cfg(test)]
mod properties;
mod python;
mod registry;
pub(crate) mod rust;
mod source;
mod standby;
mod tool;

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};

pub use appearance::Appearance;
pub use common::breaks::LineBreaks;
pub use compile_error::{Built, CompileError, OlderTool};
pub use debugger::NoDebugger;
pub use failure::{Failure, FailureKind};
pub use job::{Compilers, Job, Preparation};
pub use program::{Program, Unchecked};
pub use registry::LANGUAGES;
pub use source::{Source, UnknownExtension};
pub use standby::{Started, dismiss_standby};
pub use tool::{Tool, ToolError};

use crate::problem::signature::Signature;
use crate::problem::signature::outline::{EntryError, Outline};
use crate::system::names;

pub trait Language: Sync {
    /// As `--lang` takes it and reports show it.
    fn name(&self) -> &'static str;

    /// As prose spells it.
    fn title(&self) -> &'static str;

    fn extension(&self) -> &'static str;

    /// What import needs to find this language's code in a text, and to read it once copying has damaged it.
    fn appearance(&self) -> Appearance;

    /// A file from its author's own project, without what ran it there. `class` is the one that the site calls.
    fn without_glue(&self, source: &str, class: Option<&str>) -> String;

    /// Whether copying has put the source on one line, and the source as it was if that can be told.
    fn line_breaks(&self, source: &str) -> LineBreaks {
        common::breaks::restore(source)
    }

    /// What the source defines, or `None` if it cannot be read; the compiler then says why.
    fn outline(&self, source: &str) -> Option<Outline>;

    /// The signature to judge by where the problem gives none. See [`Outline::signature`].
    fn implied_signature(&self, outline: &Outline, first_call: Option<&str>) -> Result<Signature, EntryError> {
        outline.signature(first_call)
    }

    /// Whether nothing has been written yet: every function is blank, as in ours or the site's starter.
    fn is_starter(&self, source: &str) -> bool;

    /// A blank solution that compiles, or `None` if the site has none in this language.
    fn starter(&self, signature: &Signature) -> Option<String>;

    /// Builds a program, or finds it in the cache. An error is ojay's failure, never the source's.
    fn build(&self, job: &Job, tier: Tier) -> Result<Built<Program>>;

    /// Starts what a build of a source like this one, and its run, would otherwise wait for.
    fn warm_up(&self, _job: &Job) -> Result<()> {
        Ok(())
    }

    /// Whether `build` can make this kind of program.
    fn has_tier(&self, tier: Tier) -> bool {
        matches!(tier, Tier::Light | Tier::Optimised | Tier::Debug)
    }

    /// A problem's limits, which are set for Rust, as they apply to this language.
    fn limits(&self, limits: Limits) -> Limits {
        limits
    }

    /// Arguments that go before a program's own, for a virtual machine that must be told its limits.
    fn limit_args(&self, _limits: Limits) -> Vec<String> {
        Vec::new()
    }

    fn gauge(&self) -> Gauge {
        Gauge::Held
    }

    /// Why a program died without a reply, if the end of its prints says. Takes the system's own
    /// report out of `prints`.
    fn explain(&self, _prints: &mut String) -> Option<Failure> {
        None
    }
}

#[derive(Clone, Copy)]
pub enum Role<'a> {
    Solution(&'a Signature),
    /// A free function of a Rust file of the problem's own, such as a checker.
    Function {
        name: &'static str,
        arity: usize,
        signature: &'a Signature,
    },
    /// Only to hear the compiler, when no entry point can be found. The program is never run.
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// Ready soonest, and checks for overflow. Its verdict stands only if every case is quick and clean.
    Quick,
    /// Optimised with less effort, where that is ready much sooner; elsewhere the same as `Optimised`. Its verdict
    /// stands only if every case is well within the limits.
    Light,
    /// As the site builds it.
    Optimised,
    /// `Quick`, able to give the user's line for a failure inside the standard library.
    Traced,
    /// For a debugger.
    Debug,
}

/// What one case may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    /// The solution's own bytes.
    pub memory: u64,
    /// Resident bytes on top of `memory` that are the language's, not the solution's.
    pub overhead: u64,
}

/// What a runtime's figure for memory is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gauge {
    /// The most bytes that were held at once.
    Held,
    /// All that was allocated, garbage included.
    Allocated,
    /// How far the process grew; but `Held` in a runner that is told to count, which is slower.
    Resident,
}

#[derive(Debug)]
pub struct UnknownLanguage {
    pub name: String,
    pub known: Vec<&'static str>,
    pub nearest: Option<&'static str>,
}

/// The language with this name or extension.
pub fn named(name: &str) -> Result<&'static dyn Language> {
    let lower = name.to_lowercase().replace('+', "p");
    let wanted = lower.trim_end_matches(|c: char| c.is_ascii_digit());
    let found = LANGUAGES.iter().find(|language| [language.name(), language.extension()].contains(&wanted));
    found.copied().ok_or_else(|| {
        let known: Vec<_> = LANGUAGES.iter().map(|language| language.name()).collect();
        let nearest = names::nearest(name, known.iter().copied());
        anyhow!(UnknownLanguage { name: name.to_owned(), known, nearest })
    })
}

/// The language of a file, by its extension.
pub fn of(path: &Path) -> Option<&'static dyn Language> {
    let extension = path.extension()?;
    LANGUAGES.iter().copied().find(|language| extension.eq_ignore_ascii_case(language.extension()))
}

impl Limits {
    pub fn new(cpu: Duration, memory: u64) -> Limits {
        Limits { cpu, wall: cpu * 3, memory, overhead: 0 }
    }

    /// With another CPU time, and the wall time that goes with it.
    pub fn with_cpu(self, cpu: Duration) -> Limits {
        Limits { overhead: self.overhead, ..Limits::new(cpu, self.memory) }
    }
}
