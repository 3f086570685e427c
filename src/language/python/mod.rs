//! Python 3, with the names that the site imports.

mod build;
mod glue;
mod parse;
mod starter;

use anyhow::Result;

use super::{Appearance, Built, Gauge, Job, Language, Limits, LineBreaks, Program, Tier};
use crate::problem::signature::outline::{EntryError, Outline};
use crate::problem::signature::{Function, Param, Signature, Type};

pub struct Python;

const TIME_FACTOR: u32 = 10;
/// The interpreter, its modules, and the text of a large case.
const OVERHEAD: u64 = 32 << 20;
/// On Windows each call through C takes 3 KB of stack, and `@cache` around a generator makes two a level.
const MEMORY_FACTOR: u64 = if cfg!(windows) { 2 } else { 1 };

impl Language for Python {
    fn name(&self) -> &'static str {
        "python"
    }

    fn title(&self) -> &'static str {
        "Python"
    }

    fn extension(&self) -> &'static str {
        "py"
    }

    fn appearance(&self) -> Appearance {
        Appearance {
            site_slug: "python3",
            openers: &["# Definition", "from typing"],
            recognises: |code| ["class ", "def ", "self"].iter().all(|word| code.contains(word)),
            has_exact_types: false,
            method_header: r"(def \w+\(\s*self[^()]*\)[^:\n]*:)",
            empty_body: "\n        pass",
            class: |name, methods| format!("class {name}:\n{methods}"),
        }
    }

    fn without_glue(&self, source: &str, class: Option<&str>) -> String {
        glue::without_glue(source, class)
    }

    /// The indentation went with the line breaks, and nothing else shows where a block ends.
    fn line_breaks(&self, source: &str) -> LineBreaks {
        let is_collapsed = source.lines().any(|line| line.starts_with("class ") && line.contains("def "));
        if is_collapsed { LineBreaks::Lost } else { LineBreaks::Intact }
    }

    fn outline(&self, source: &str) -> Option<Outline> {
        Some(parse::Parsed::read(source).outline(false))
    }

    /// An `int` may need 64 bits, and a parameter with no annotation takes whatever the case holds.
    fn implied_signature(&self, outline: &Outline, first_call: Option<&str>) -> Result<Signature, EntryError> {
        let mut signature = match outline.signature(first_call) {
            Ok(hidden @ Signature::Hidden(_)) => return Ok(hidden),
            _ => with_untyped_for_unknown(outline.clone()).signature(first_call)?,
        };
        let loosen_params = |params: &mut [Param]| params.iter_mut().for_each(|param| loosen(&mut param.ty));
        let loosen_function = |function: &mut Function| {
            loosen_params(&mut function.params);
            loosen(&mut function.returns);
        };
        match &mut signature {
            Signature::Function(function, _) => loosen_function(function),
            Signature::Design(class) => {
                loosen_params(&mut class.constructor);
                class.methods.iter_mut().for_each(loosen_function);
            }
            Signature::Codec(codec) => [&mut codec.encode, &mut codec.decode].into_iter().for_each(loosen_function),
            Signature::Hidden(_) => {}
        }
        Ok(signature)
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

    fn gauge(&self) -> Gauge {
        Gauge::Resident
    }

    fn limits(&self, limits: Limits) -> Limits {
        Limits { overhead: OVERHEAD, ..Limits::new(limits.cpu * TIME_FACTOR, limits.memory * MEMORY_FACTOR) }
    }
}

/// An outline refuses a function whose types are unknown. In Python an annotation is optional.
fn with_untyped_for_unknown(mut outline: Outline) -> Outline {
    for routine in outline.classes.iter_mut().flat_map(|class| class.methods.iter_mut().chain(&mut class.constructor)) {
        let types = routine.params.iter_mut().map(|param| &mut param.ty).chain([&mut routine.returns]);
        types.filter(|ty| **ty == Type::Unknown).for_each(|ty| *ty = Type::Untyped);
    }
    outline
}

fn loosen(ty: &mut Type) {
    match ty {
        Type::Array(item) | Type::List(item) => loosen(item),
        Type::Integer => *ty = Type::Long,
        _ => {}
    }
}
