//! Reads a C++ file as its compiler will: without the branches that the preprocessor drops.

use std::collections::HashSet;

use crate::language::common::braces::{ClassReading, Dialect};
use crate::language::common::tokens::{self, Comments, Token};
use crate::problem::signature::Type;
use crate::problem::signature::outline::Outline;

const DIALECT: Dialect = Dialect { lists: &[], access: "private", placeholder: "throwlogic_error(\"todo\");" };

pub fn outline(source: &str, reading: ClassReading) -> Outline {
    let source = active(source);
    let tokens = tokens::read(&source, Comments::Slashes);
    let mut outline = DIALECT.outline(&source, reading);
    if !defines(&tokens, "Node") {
        return outline;
    }
    // The file's `Node` is its own, such as a trie's, unless it was copied from a starter's comment.
    let is_copied = global_definition(&tokens, "Node").is_some_and(|node| mentions(node, "val"));
    for class in &mut outline.classes {
        if is_copied && matches!(class.name.as_str(), "Solution" | "Codec") {
            continue;
        }
        for routine in class.methods.iter_mut().chain(&mut class.constructor) {
            let params = routine.params.iter_mut().map(|param| &mut param.ty);
            for ty in params.chain([&mut routine.returns]).filter(|ty| is_node(ty.innermost())) {
                *ty = Type::Unknown;
            }
        }
    }
    outline
}

pub fn is_blank(source: &str) -> bool {
    DIALECT.is_blank(&active(source))
}

/// The source with spaces in place of each branch that is not compiled, so that all else keeps its offset.
pub fn active(source: &str) -> String {
    let mut kept = String::with_capacity(source.len());
    let mut macros = HashSet::new();
    let mut branches: Vec<Branch> = Vec::new();
    for line in source.split_inclusive('\n') {
        let is_active = branches.iter().all(|branch| *branch == Branch::Taken);
        let (directive, condition) = directive(line).unwrap_or_default();
        match (directive, branches.last_mut()) {
            ("define", _) if is_active => _ = macros.insert(first_word(condition)),
            ("if" | "ifdef" | "ifndef", _) => branches.push(Branch::of(directive, condition, &macros)),
            ("elif" | "else", Some(branch @ Branch::Waiting)) => *branch = Branch::of(directive, condition, &macros),
            ("elif" | "else", Some(branch)) => *branch = Branch::Passed,
            ("endif", _) => _ = branches.pop(),
            _ => {}
        }
        if is_active {
            kept += line;
        } else {
            kept.extend(line.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        }
    }
    kept
}

/// Whether it is one of the site's four classes called `Node`.
pub fn is_node(ty: &Type) -> bool {
    matches!(ty, Type::NaryNode | Type::GraphNode | Type::RandomNode | Type::NextNode)
}

pub fn mentions(tokens: &[Token], name: &str) -> bool {
    tokens.iter().any(|token| token.text == name)
}

/// Whether the source has a class of this name, in any scope.
pub fn defines(tokens: &[Token], class: &str) -> bool {
    (0..tokens.len()).any(|at| opens(&tokens[at..], class))
}

/// The definition of a class of this name that is inside no other class, and in no namespace.
pub fn global_definition<'t, 'a>(tokens: &'t [Token<'a>], class: &str) -> Option<&'t [Token<'a>]> {
    let mut depth = 0;
    let start = (0..tokens.len()).find(|&at| {
        depth += tokens[at].nesting();
        depth == 0 && opens(&tokens[at..], class)
    })?;
    let brace = start + tokens[start..].iter().position(|token| token.text == "{")?;
    tokens.get(start..=tokens::closing(tokens, brace))
}

/// Whether the first array of this name in a line of code is followed by a list of values.
pub fn initialises_array(line: &str, name: &str) -> bool {
    let tokens = tokens::read(line, Comments::Slashes);
    let Some(at) = tokens.windows(2).position(|pair| pair[0].text == name && pair[1].text == "[") else { return false };
    let mut depth = 0;
    let is_in_brackets = |token: &&Token| {
        let is_inside = depth > 0 || token.text == "[";
        depth += token.nesting();
        is_inside
    };
    let rest: Vec<_> = tokens[at + 1..].iter().skip_while(is_in_brackets).map(|token| token.text).collect();
    matches!(rest[..], ["{", ..] | ["=", "{", ..])
}

fn opens(tokens: &[Token], class: &str) -> bool {
    let [keyword, name, next, ..] = tokens else { return false };
    matches!(keyword.text, "struct" | "class") && name.text == class && matches!(next.text, "{" | ":" | "final")
}

/// Where the reading stands among the branches of one `#if`.
#[derive(PartialEq)]
enum Branch {
    /// No condition has held yet.
    Waiting,
    Taken,
    /// An earlier branch was taken.
    Passed,
}

impl Branch {
    /// A condition that only the compiler can work out is taken to hold.
    fn of(directive: &str, condition: &str, macros: &HashSet<&str>) -> Branch {
        let is_defined = |name: &str| macros.contains(name) || name.starts_with("__");
        let word = first_word(condition);
        let holds = match (directive, word) {
            ("ifdef", _) => is_defined(word),
            ("ifndef", _) => !is_defined(word),
            (_, "0" | "false") => condition.contains("||"),
            _ => true,
        };
        if holds { Branch::Taken } else { Branch::Waiting }
    }
}

/// The name of the line's directive, and what follows it.
fn directive(line: &str) -> Option<(&str, &str)> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start();
    let name = first_word(rest);
    Some((name, rest[name.len()..].trim_start_matches([' ', '\t', '('])))
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}
