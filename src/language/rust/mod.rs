//! Rust, as the site runs it: edition 2024, opt-level 2, overflow wrapping.

mod build;
mod calls;
mod crates;
mod diagnostics;
mod driver;
mod glue;
mod lex;
mod linking;
mod parse;
mod prebuild;
mod reader;
mod starter;
mod toolchain;

use anyhow::Result;

use super::failure::{Cause, Crash};
use super::{Appearance, Built, Failure, Job, Language, Program, Tier};
use crate::problem::signature::Signature;
use crate::problem::signature::outline::Outline;

pub struct Rust;

/// Whether a source uses any of the crates that the site offers.
pub fn uses_crates(source: &str) -> bool {
    !crates::used_by(source).is_empty()
}

/// Whether a checker's `fn check` ever looks at its last parameter but one, the expected answer.
pub fn checker_reads_expected(source: &str) -> bool {
    parse::reads_parameter(source, "check", 1).unwrap_or(true)
}

impl Language for Rust {
    fn name(&self) -> &'static str {
        "rust"
    }

    fn title(&self) -> &'static str {
        "Rust"
    }

    fn extension(&self) -> &'static str {
        "rs"
    }

    fn appearance(&self) -> Appearance {
        Appearance {
            site_slug: "rust",
            openers: &["// Definition", "#[derive", "use std"],
            recognises: |code| code.contains("impl ") && code.contains("fn "),
            has_exact_types: true,
            method_header: r"((?:pub )?fn \w+\([^(){}]*\)[^{};]*)\{",
            empty_body: " {}",
            class: |name, methods| format!("impl {name} {{\n{methods}}}\n"),
        }
    }

    fn without_glue(&self, source: &str, _class: Option<&str>) -> String {
        glue::without_glue(source)
    }

    fn outline(&self, source: &str) -> Option<Outline> {
        parse::Parsed::read(source).map(|parsed| parsed.outline)
    }

    fn is_starter(&self, source: &str) -> bool {
        parse::is_blank(source)
    }

    fn starter(&self, signature: &Signature) -> Option<String> {
        starter::write(signature)
    }

    fn build(&self, job: &Job, tier: Tier) -> Result<Built<Program>> {
        build::build(job, tier)
    }

    fn has_tier(&self, _tier: Tier) -> bool {
        true
    }

    fn explain(&self, prints: &mut String) -> Option<Failure> {
        let (start, failure) = if let Some(at) = prints.rfind("has overflowed its stack") {
            (prints[..at].rfind("\nthread '")?, Failure::new(Cause::Crash(Crash::StackOverflow)))
        } else {
            let at = prints.rfind("memory allocation of ")?;
            (at, Failure { text: prints[at..].lines().next()?.to_owned(), ..Failure::new(Cause::OutOfMemory) })
        };
        prints.truncate(start);
        Some(failure)
    }
}
