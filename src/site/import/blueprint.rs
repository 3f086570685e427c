//! A draft made into a whole problem: its signature, its cases and its `problem.toml`.

use std::cmp::Reverse;

use anyhow::{Result, ensure};

use super::cases::{self, ExampleCase};
use super::draft::{Code, Draft};
use super::example::UnreadExample;
use super::exponent::Flattened;
use super::provenance::SignatureSource;
use super::{comparison, identity, infer, typeset};
use crate::problem::compare::Order;
use crate::problem::constraints::definitions;
use crate::problem::signature::{Class, Function, Signature};
use crate::problem::value::json;
use crate::problem::{Guess, Manifest};
use crate::system::locale::Locale;
use crate::system::names::same_identifier;

#[derive(Clone, Debug, Default)]
pub struct Blueprint {
    pub manifest: Manifest,
    /// Where the manifest's signature came from. A post with only a link and remarks may give none.
    pub source: Option<SignatureSource>,
    /// The words of the statement that the comparison rests on.
    pub evidence: Option<String>,
    /// One for each example: its case, or why it has none.
    pub cases: Vec<Result<ExampleCase, UnreadExample>>,
    pub flattened: Flattened,
    /// File names and their Markdown.
    pub statements: Vec<(&'static str, String)>,
    pub notes: Option<String>,
    pub code: Vec<Code>,
}

#[derive(Debug)]
pub enum BlueprintError {
    TooManyExamples { most: usize },
    NoReadableInput,
}

/// Each is a pair of files; the site gives five at most.
const MAX_EXAMPLES: usize = 100;

impl Blueprint {
    /// `known` is the signature of the problem, where it exists already.
    pub(super) fn new(draft: &Draft, known: Option<&Signature>) -> Result<Blueprint> {
        let is_small = draft.statements.iter().all(|statement| statement.examples.len() <= MAX_EXAMPLES);
        ensure!(is_small, BlueprintError::TooManyExamples { most: MAX_EXAMPLES });
        let chosen = match known {
            Some(known) => Some(Candidate::new(known.clone(), SignatureSource::Manifest, draft)),
            None => choose(draft),
        };
        let Some(Candidate { signature, source, .. }) = chosen else {
            ensure!(draft.statements.is_empty(), BlueprintError::NoReadableInput);
            let Draft { manifest, notes, code, .. } = draft.clone();
            return Ok(Blueprint { manifest, notes, code, ..Blueprint::default() });
        };
        let cases = cases::fit(draft, &signature);
        let listing = draft.statements.iter().find(|statement| !statement.constraints.is_empty());
        let mut manifest = draft.manifest.clone();
        manifest.signature = Some(signature.clone());
        if source.is_guess() {
            manifest.unconfirmed.push(Guess::Signature);
        }
        if let Some(statement) = listing {
            let examples: Vec<_> = cases.iter().flatten().map(|case| case.input.values()).collect();
            manifest.constraints = definitions(&statement.prose, &statement.constraints, &signature, &examples);
            manifest.constraints.extend_from_slice(&statement.constraints);
            manifest.unconfirmed.push(Guess::Constraints);
        }
        let evidence =
            if source == SignatureSource::Bank { None } else { infer_comparison(&mut manifest, draft, &signature) };
        // A post may quote the solution to another problem.
        let mut code = draft.code.clone();
        code.retain(|code| source == SignatureSource::Examples || identity::has_entry(&code.text, &signature));
        let statements = draft.statements.iter().map(|statement| {
            let file = statement.locale.pick("statement.md", "statement.zh.md");
            (file, format!("{}{}\n", heading(&manifest, statement.locale), statement.markdown))
        });
        let flattened = listing.or(draft.statements.first()).map(|statement| statement.flattened.clone());
        Ok(Blueprint {
            statements: statements.collect(),
            flattened: flattened.unwrap_or_default(),
            notes: draft.notes.clone(),
            cases,
            evidence,
            manifest,
            code,
            source: Some(source),
        })
    }
}

/// Writes down how answers are compared, and gives the words of the statement that say so.
fn infer_comparison(manifest: &mut Manifest, draft: &Draft, signature: &Signature) -> Option<String> {
    let comparison::Inferred { order, evidence } = comparison::infer(&draft.statements, signature);
    if order != Order::Exact {
        manifest.compare = Some(order);
    }
    if signature.looks_random() {
        manifest.random = Some(true);
    }
    manifest.tolerance = comparison::tolerance(&draft.statements, signature);
    evidence
}

/// A signature, and how many of the examples it reads whole.
struct Candidate {
    signature: Signature,
    source: SignatureSource,
    read: usize,
    examples: usize,
}

impl Candidate {
    fn new(mut signature: Signature, source: SignatureSource, draft: &Draft) -> Candidate {
        match (&mut signature, source) {
            (Signature::Function(function, _), SignatureSource::Code { .. }) => rename_params(function, draft),
            (Signature::Design(class), SignatureSource::Code { is_solution: true, .. }) => drop_helpers(class, draft),
            _ => {}
        }
        let cases = cases::fit(draft, &signature);
        let read = cases.iter().flatten().filter(|case| case.expected.is_ok()).count();
        Candidate { signature, source, read, examples: cases.len() }
    }
}

/// The most trusted signature that the examples bear out: a post may quote code for another
/// problem, and the site's metadata may describe its driver.
fn choose(draft: &Draft) -> Option<Candidate> {
    let rank = |candidate: &Candidate| Reverse(candidate.read);
    let offered = draft.signatures.iter().map(|(signature, source)| Candidate::new(signature.clone(), *source, draft));
    let best = offered.min_by_key(rank);
    if best.as_ref().is_some_and(|best| best.read * 2 >= best.examples)
        || draft.statements.is_empty()
        || draft.is_in_bank()
    {
        return best;
    }
    let guesses = infer::signatures(draft).into_iter();
    let guesses = guesses.map(|signature| Candidate::new(signature, SignatureSource::Examples, draft));
    best.into_iter().chain(guesses).min_by_key(rank)
}

/// A solution names its parameters as it likes; the constraints use the names of the examples.
fn rename_params(function: &mut Function, draft: &Draft) {
    let Some(names) = infer::names(draft).filter(|names| names.len() == function.params.len()) else { return };
    let among_names = |own: &str| names.iter().find(|name| same_identifier(name, own));
    let is_reordering = function.params.iter().all(|param| among_names(&param.name).is_some());
    for (param, at_its_place) in function.params.iter_mut().zip(&names) {
        param.name = match among_names(&param.name) {
            Some(same) if is_reordering => same.clone(),
            _ => at_its_place.clone(),
        };
    }
}

/// Keeps the methods that an example calls or the statement declares. The rest are the author's own.
fn drop_helpers(class: &mut Class, draft: &Draft) {
    let mut named = Vec::new();
    for statement in &draft.statements {
        let declarations = pattern!(r"(\w+) ?[(（]").captures_iter(&statement.prose);
        named.extend(declarations.map(|found| found[1].to_owned()));
        for calls in statement.examples.iter().filter_map(|example| example.inputs().into_iter().next()) {
            let names = json::tokens(&calls.json).filter(|token| json::is_string(token));
            named.extend(names.map(|name| json::unquote(name).into_owned()));
        }
    }
    class.methods.retain(|method| named.iter().any(|name| same_identifier(name, &method.name)));
}

fn heading(manifest: &Manifest, locale: Locale) -> String {
    let en = manifest.title.as_ref();
    let zh = manifest.title_zh.as_ref();
    let Some(title) = locale.pick(en.or(zh), zh.or(en)) else { return String::new() };
    let number = manifest.id.as_ref().map_or_else(String::new, |id| format!("{id}. "));
    format!("# {}\n\n", typeset::escaped(&format!("{number}{title}")))
}
