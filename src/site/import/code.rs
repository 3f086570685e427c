//! Starter or solution code inside a paste, and the signature that it shows.

use std::ops::Range;

use super::document::{Line, LineKind};
use super::draft::Code;
use super::provenance::SignatureSource;
use crate::language::{LANGUAGES, Language};
use crate::problem::signature::Signature;

/// A post gives its solution in a dozen languages at most.
const MAX_BLOCKS: usize = 16;
/// Of a longer block only the headers are read, since parsers recurse as deep as the code nests.
const MAX_PARSED: usize = 4 << 10;
const MAX_SOLUTION: usize = 32 << 10;
const MAX_METHODS: usize = 50;
const LONGEST_HEADER: usize = 400;

/// Whether a line outside a fence opens code. The site's editor copies with its line numbers.
pub fn starts(line: &Line) -> bool {
    let text = line.source.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
    let mut openers = LANGUAGES.iter().flat_map(|language| language.appearance().openers);
    let declares = || {
        ["class ", "impl ", "struct "].iter().any(|word| text.contains(word))
            && pattern!(r"^((pub|public|static|final) +)*(class|impl|struct) +[A-Z]\w*(\(\w*\))? *([{:;]|$|implements)")
                .is_match(text)
    };
    line.kind != LineKind::Code && (openers.any(|opener| text.starts_with(opener)) || declares())
}

/// Where the blocks of code are, without their fences.
pub fn places(lines: &[Line]) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(line) = lines.get(at) {
        let rest = lines[at + 1..].iter();
        let mut end = at + 1;
        if line.kind == LineKind::Code {
            end += rest.take_while(|line| line.kind == LineKind::Code).count();
        } else if starts(line) {
            end += rest.take_while(|line| line.kind != LineKind::Fence && continues(line)).count();
        }
        if line.kind == LineKind::Code || starts(line) {
            found.push(at..end);
        }
        at = end;
    }
    found
}

pub fn blocks(lines: &[Line]) -> Vec<String> {
    places(lines).into_iter().map(|place| lines[place].iter().flat_map(|line| [&line.source, "\n"]).collect()).collect()
}

pub fn without_blocks(lines: &[Line]) -> impl Iterator<Item = &Line> {
    let mut is_code = vec![false; lines.len()];
    places(lines).into_iter().for_each(|place| is_code[place].fill(true));
    lines.iter().zip(is_code).filter(|(_, is_code)| !is_code).map(|(line, _)| line)
}

/// The blocks that are somebody's solution, in a language that ojay judges.
pub fn solutions(lines: &[Line]) -> Vec<Code> {
    let mut found = Vec::new();
    for (place, block) in places(lines).into_iter().zip(blocks(lines)) {
        // C# passes for Java.
        let fence = place.start.checked_sub(1).map_or("", |before| &lines[before].source);
        let is_other = pattern!(r"(?i)(```|~~~) *(c#|cs)").is_match(fence);
        let has_line_numbers = block.trim_start().starts_with(|c: char| c.is_ascii_digit());
        if !is_other && !has_line_numbers {
            found.extend(whole(&block));
        }
    }
    found.truncate(MAX_BLOCKS);
    found
}

/// A text that is all code, if it is somebody's solution.
pub fn whole(text: &str) -> Option<Code> {
    let language = language_of(text)?;
    if text.len() <= MAX_SOLUTION && is_solution(text) { Some(Code { language, text: tidy(text) }) } else { None }
}

/// Code as the site's editor would hold it: at the margin, and with a class that is no longer nested.
pub fn tidy(code: &str) -> String {
    let code = textwrap::dedent(code);
    let code = pattern!(r"(?m)^(?:public |private )?static class ").replace_all(&code, "class ");
    format!("{}\n", code.trim_start_matches('\n').trim_end())
}

/// What the blocks of a text show.
#[derive(Default)]
pub struct Shown {
    /// The most trusted first.
    pub signatures: Vec<(Signature, SignatureSource)>,
    /// The entry point's name.
    pub function: Option<String>,
}

pub fn read(blocks: &[String]) -> Shown {
    let mut shown = Shown::default();
    for code in blocks.iter().take(MAX_BLOCKS) {
        let Some(language) = language_of(code) else { continue };
        let mut signature = None;
        if code.len() <= MAX_PARSED {
            signature = shown.signature_of(code, language);
        }
        let signature = signature.or_else(|| shown.signature_of(&skeleton(code, language)?, language));
        let Some(signature) = signature else { continue };
        let is_exact = language.appearance().has_exact_types;
        let source = SignatureSource::Code { language: language.name(), is_exact, is_solution: is_solution(code) };
        if !is_exact && let Some(narrowed) = with_small_integers(&signature) {
            shown.signatures.push((narrowed, source));
        }
        shown.signatures.push((signature, source));
    }
    shown.signatures.sort_by_key(|(_, source)| source.is_guess());
    shown
}

impl Shown {
    /// Keeps the first method's name, which is worth having even where its types cannot be told.
    fn signature_of(&mut self, code: &str, language: &dyn Language) -> Option<Signature> {
        let outline = language.outline(code)?;
        if self.function.is_none() {
            let entry = outline.class("Solution").and_then(|class| class.methods.first());
            self.function = entry.map(|method| method.name.clone());
        }
        outline.signature(None).ok().filter(Signature::can_be_declared)
    }
}

/// Whether a block is somebody's work, and not the site's starter.
pub fn is_solution(code: &str) -> bool {
    let language = language_of(code);
    // A starter that was copied with its line numbers is no longer code, and is short.
    let has_work = code.len() > MAX_PARSED || code.contains("return") || code.contains(" = ");
    language.is_some_and(|language| has_work && (code.len() > MAX_PARSED || !language.is_starter(code)))
}

pub fn language_of(code: &str) -> Option<&'static dyn Language> {
    LANGUAGES.iter().copied().find(|language| (language.appearance().recognises)(code))
}

/// An integer of no stated size is read as 64 bits, where nine problems in ten have 32.
fn with_small_integers(signature: &Signature) -> Option<Signature> {
    pattern!(r"(: |-> |<)long\b").replace_all(&signature.to_string(), "${1}integer").parse().ok()
}

fn continues(line: &Line) -> bool {
    let text = line.source.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_inside = text.is_empty()
        || text.starts_with(['\t', '}', '{', '/', '@'])
        || text.starts_with("  ")
        || text.starts_with(" *");
    let is_comment = text.starts_with("#  ") || text.starts_with("# class") || text.contains("obj");
    let is_statement =
        text.ends_with([';', '{', '}']) || ["public:", "private:", "def "].iter().any(|word| text.starts_with(word));
    is_inside || is_comment || is_statement || starts(line)
}

/// The class with only the headers of its methods. Copying can put a whole program on one line,
/// where the first comment swallows the rest.
fn skeleton(code: &str, language: &dyn Language) -> Option<String> {
    let is_node = |name: &str| name.ends_with("Node") || name == "NestedInteger";
    let classes = || pattern!(r"(?:class|impl) +([A-Z]\w*)").captures_iter(code).filter_map(|found| found.get(1));
    let class = classes()
        .find(|name| name.as_str() == "Solution")
        .or_else(|| classes().find(|name| !is_node(name.as_str())))?;
    let body = &code[class.end()..];
    let appearance = language.appearance();
    let header = regex_lite::Regex::new(appearance.method_header).expect("each language's pattern is valid");
    let is_control = |header: &str| pattern!(r"^\s*(else )?(if|while|for|switch) *\(").is_match(header);
    let headers = header
        .captures_iter(body)
        .filter(|found| found[1].len() <= LONGEST_HEADER && !is_control(&found[1]))
        .take(MAX_METHODS);
    let methods: String = headers.map(|found| format!("    {}{}\n", &found[1], appearance.empty_body)).collect();
    Some((appearance.class)(class.as_str(), &methods))
}
