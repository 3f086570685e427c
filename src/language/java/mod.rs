//! Java, with the packages and classes that the site gives.

mod build;
mod debug;
mod diagnostics;
mod javac;
mod jdk;
mod starter;

use anyhow::Result;

use super::common::braces::{ClassReading, Dialect};
use super::{Appearance, Built, Gauge, Job, Language, Limits, Program, Tier};
use crate::problem::signature::Signature;
use crate::problem::signature::outline::Outline;

pub struct Java;

const DIALECT: Dialect = Dialect {
    lists: &["List", "ArrayList", "LinkedList"],
    access: "package",
    placeholder: "thrownewUnsupportedOperationException();",
};

const TIME_FACTOR: u32 = 3;
/// The virtual machine's code, classes and compilers.
const MACHINE_BYTES: u64 = 160 << 20;
/// A smaller heap cannot hold the runtime.
const LEAST_HEAP: u64 = 16 << 20;

impl Language for Java {
    fn name(&self) -> &'static str {
        "java"
    }

    fn title(&self) -> &'static str {
        "Java"
    }

    fn extension(&self) -> &'static str {
        "java"
    }

    fn appearance(&self) -> Appearance {
        Appearance {
            site_slug: "java",
            openers: &["/**", "import java"],
            recognises: |code| {
                let has = |word: &&str| code.contains(word);
                // PHP, C#, Kotlin and C++ say `public` too, and Python may in a comment.
                let is_other = ["function ", "IList<", "fun ", "public:"].iter().any(has);
                let is_python = ["def ", "self"].iter().all(has);
                ["class ", "public "].iter().all(has) && !is_other && !is_python
            },
            has_exact_types: true,
            method_header: r"(public [\w<>\[\], ]+\([^(){};]*\))\s*\{",
            empty_body: " {}",
            class: |name, methods| format!("class {name} {{\n{methods}}}\n"),
        }
    }

    fn without_glue(&self, source: &str, class: Option<&str>) -> String {
        super::common::glue::java(source, class)
    }

    fn outline(&self, source: &str) -> Option<Outline> {
        Some(DIALECT.outline(source, ClassReading::Usual))
    }

    fn is_starter(&self, source: &str) -> bool {
        DIALECT.is_blank(source)
    }

    fn starter(&self, signature: &Signature) -> Option<String> {
        Some(starter::write(signature))
    }

    fn build(&self, job: &Job, tier: Tier) -> Result<Built<Program>> {
        build::build(job, tier)
    }

    fn warm_up(&self, job: &Job) -> Result<()> {
        build::warm_up(job)
    }

    fn gauge(&self) -> Gauge {
        Gauge::Allocated
    }

    /// The heap's own limit decides. The overhead has room for the nursery and a full stack.
    fn limits(&self, limits: Limits) -> Limits {
        Limits { overhead: MACHINE_BYTES + limits.memory / 2, ..Limits::new(limits.cpu * TIME_FACTOR, limits.memory) }
    }

    /// What lives long gets the whole limit, and garbage an eighth more. A heap that starts at its
    /// full size is never collected only to be grown.
    fn limit_args(&self, limits: Limits) -> Vec<String> {
        let old = limits.memory.max(LEAST_HEAP) >> 20;
        let young = old / 8;
        let heap = old + young;
        vec![format!("-Xmn{young}m"), format!("-Xms{heap}m"), format!("-Xmx{heap}m")]
    }
}
