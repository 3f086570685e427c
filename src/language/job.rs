//! One thing to build, and the tools that the user has chosen for it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};

use super::tool::{Tool, ToolError};
use super::{Limits, Role, Source};
use crate::problem::signature::outline::Naming;
use crate::system::cache::Cache;

pub struct Job<'a> {
    pub source: &'a Source,
    /// The path that messages give for the source.
    pub shown_as: &'a str,
    pub role: Role<'a>,
    /// Whether the signature's names are the site's own, and not a guess.
    pub is_confirmed: bool,
    /// Set once nobody waits for the build. The compiler is then stopped.
    pub is_abandoned: &'a AtomicBool,
    /// Those that the program will run under.
    pub limits: Limits,
    pub cache: &'a Cache,
    pub compilers: &'a Compilers,
    pub announce: &'a (dyn Fn(Preparation) + Sync),
}

/// The programs that the user has chosen in place of those on `PATH`.
pub type Compilers = BTreeMap<Tool, String>;

/// A step that takes seconds, and is not repeated.
#[derive(Clone, Copy, Debug)]
pub enum Preparation {
    Runtime(Tool),
    /// Rust's, for light builds.
    Collections,
    Crate {
        name: &'static str,
        version: &'static str,
    },
}

impl Job<'_> {
    /// How to look for the signature's names, in a language that spells the site's names so.
    pub fn naming(&self, spell: fn(&str) -> String) -> Naming {
        if self.is_confirmed { Naming::Exact(spell) } else { Naming::Loose }
    }

    /// The program that the settings name for `tool`, else the first of `usual` on `PATH`.
    pub(super) fn find_tool(&self, tool: Tool, usual: &[&'static str]) -> Result<PathBuf> {
        if let Some(chosen) = self.compilers.get(&tool) {
            return which::which(chosen).with_context(|| ToolError::BadSetting { chosen: chosen.clone() });
        }
        let found = usual.iter().find_map(|name| which::which(name).ok());
        found.context(ToolError::NotOnPath { tool, name: usual[0] })
    }
}
