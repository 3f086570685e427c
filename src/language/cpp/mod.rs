//! C++23 with AddressSanitizer and UndefinedBehaviorSanitizer, as the site runs it.

mod build;
mod calls;
mod compiler;
mod diagnostics;
mod driver;
mod headers;
mod library;
mod parse;
mod probe;
mod sanitizers;
mod starter;
mod wide_long;

use anyhow::Result;

use super::common::braces::ClassReading;
use super::{Appearance, Built, Failure, Job, Language, Limits, Program, Tier};
use crate::problem::signature::Signature;
use crate::problem::signature::outline::Outline;

pub struct Cpp;

const TIME_FACTOR: u32 = 3;
/// The sanitizer's tables, and the freed memory that it holds back.
const SANITIZER_BYTES: u64 = 128 << 20;
/// The program itself, where there is never a sanitizer.
const WINDOWS_BYTES: u64 = 16 << 20;

impl Language for Cpp {
    fn name(&self) -> &'static str {
        "cpp"
    }

    fn title(&self) -> &'static str {
        "C++"
    }

    fn extension(&self) -> &'static str {
        "cpp"
    }

    fn appearance(&self) -> Appearance {
        Appearance {
            site_slug: "cpp",
            openers: &["/**", "#include"],
            recognises: |code| code.contains("class ") && code.contains("public:"),
            has_exact_types: true,
            method_header: r"(?:public:|\})\s*([\w<>*& ]+\([^(){};]*\))\s*\{",
            empty_body: " {}",
            class: |name, methods| format!("class {name} {{ public:\n{methods}}};\n"),
        }
    }

    fn without_glue(&self, source: &str, _class: Option<&str>) -> String {
        super::common::glue::cpp(source)
    }

    fn outline(&self, source: &str) -> Option<Outline> {
        Some(parse::outline(source, ClassReading::Usual))
    }

    fn is_starter(&self, source: &str) -> bool {
        parse::is_blank(source)
    }

    fn starter(&self, signature: &Signature) -> Option<String> {
        Some(starter::write(signature))
    }

    fn build(&self, job: &Job, tier: Tier) -> Result<Built<Program>> {
        build::build(job, tier)
    }

    /// The runtime reports every death itself, but the sanitizer announces a signal first.
    fn explain(&self, prints: &mut String) -> Option<Failure> {
        *prints = prints.replace("AddressSanitizer:DEADLYSIGNAL\n", "");
        None
    }

    /// The heap's own count decides. Around a small node the sanitizer keeps more than its size again.
    fn limits(&self, limits: Limits) -> Limits {
        let overhead = if cfg!(windows) { WINDOWS_BYTES } else { SANITIZER_BYTES + limits.memory / 2 * 3 };
        Limits { overhead, ..Limits::new(limits.cpu * TIME_FACTOR, limits.memory) }
    }
}
