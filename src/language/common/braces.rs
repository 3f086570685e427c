//! Finds the classes and methods of a Java or C++ file. It need not be valid, and a copied post may
//! have lost its line breaks, so that comments run into the code.

use std::collections::HashSet;

use super::tokens::{self, Comments, Token};
use super::types;
use crate::problem::signature::outline::{ClassOutline, Outline, Routine};
use crate::problem::signature::{Param, Type};

/// Where the two languages differ.
pub struct Dialect {
    /// The type names that mean `list<T>`.
    pub lists: &'static [&'static str],
    /// The access of a member that states none.
    pub access: &'static str,
    /// The body of a starter's method, without spaces.
    pub placeholder: &'static str,
}

/// How to read a class that can be called in several ways.
#[derive(Clone, Copy, PartialEq)]
pub enum ClassReading {
    /// The first constructor, and no parameter that has a default.
    Usual,
    /// The last constructor, and every parameter.
    Other,
}

/// A class or a member: what comes before its braces or its semicolon, and what the braces hold.
struct Declaration<'t, 'a> {
    head: &'t [Token<'a>],
    body: Option<&'t [Token<'a>]>,
}

struct Method<'t, 'a> {
    name: &'a str,
    /// Empty for a constructor.
    returns: &'t [Token<'a>],
    params: &'t [Token<'a>],
    body: Option<&'t [Token<'a>]>,
    access: &'a str,
}

const AFTER_PARAMETERS: [&str; 6] = [":", "-", "const", "noexcept", "override", "throws"];
const NOT_TYPES: [&str; 7] = ["new", "public", "private", "protected", "explicit", "record", "operator"];

impl Dialect {
    pub fn outline(&self, source: &str, reading: ClassReading) -> Outline {
        let tokens = tokens::read(source, Comments::Slashes);
        if is_collapsed(source, &tokens) {
            return self.outline_of(source, &tokens::read(source, Comments::Collapsed), reading);
        }
        self.outline_of(source, &tokens, reading)
    }

    pub fn is_blank(&self, source: &str) -> bool {
        let tokens = tokens::read(source, Comments::Slashes);
        let is_blank = |body: &[Token]| {
            body.is_empty() || body.iter().flat_map(|token| token.text.chars()).eq(self.placeholder.chars())
        };
        let methods: Vec<_> = classes(&tokens, self.access).into_iter().flat_map(|(_, methods)| methods).collect();
        let all_blank = methods.iter().all(|method| method.body.is_some_and(is_blank));
        all_blank
            && (tokens.is_empty() || !methods.is_empty())
            && is_balanced(&tokens)
            && !is_collapsed(source, &tokens)
    }

    fn outline_of(&self, source: &str, tokens: &[Token], reading: ClassReading) -> Outline {
        let node = types::node_in(source);
        let read = |ty: &[Token]| {
            let words: Vec<_> = ty.iter().map(|token| token.text).collect();
            types::read(&words.join(" ").replace(". . .", "..."), self.lists, &node)
        };
        let classes = classes(tokens, self.access).into_iter();
        Outline { classes: classes.map(|(name, members)| class_outline(name, &members, reading, &read)).collect() }
    }
}

pub fn is_balanced(tokens: &[Token]) -> bool {
    tokens.iter().map(Token::nesting).sum::<i32>() == 0
}

fn class_outline(
    name: &str,
    members: &[Method],
    reading: ClassReading,
    read: &impl Fn(&[Token]) -> Type,
) -> ClassOutline {
    let called: HashSet<_> = members.iter().flat_map(Method::callees).collect();
    let routine = |method: &Method| Routine {
        name: method.name.to_owned(),
        params: tokens::split_at_commas(method.params).filter_map(|param| parameter(param, reading, read)).collect(),
        returns: if method.returns.is_empty() { Type::Void } else { read(method.returns) },
        changes: None,
        public: method.access == "public",
        called: called.contains(method.name),
    };
    let (constructors, methods): (Vec<_>, Vec<_>) = members.iter().partition(|method| method.returns.is_empty());
    // Helpers are no part of a design class. If all is private, the call will be refused.
    let all_private = methods.iter().all(|method| method.access == "private");
    let (private, methods): (Vec<_>, Vec<_>) =
        methods.into_iter().partition(|method| method.access == "private" && !all_private);
    let constructor = if reading == ClassReading::Usual { constructors.first() } else { constructors.last() };
    ClassOutline {
        name: name.to_owned(),
        constructor: constructor.copied().map(routine),
        methods: methods.into_iter().map(routine).collect(),
        private: private.iter().map(|method| method.name.to_owned()).collect(),
    }
}

/// Whether a comment has swallowed the rest of a class that is all on one line.
fn is_collapsed(source: &str, tokens: &[Token]) -> bool {
    let is_whole_class = |line: &str| ["class ", "//", "}"].iter().all(|part| line.contains(part));
    (tokens.is_empty() || !is_balanced(tokens)) && source.lines().any(is_whole_class)
}

fn classes<'t, 'a>(tokens: &'t [Token<'a>], unlabelled: &'a str) -> Vec<(&'a str, Vec<Method<'t, 'a>>)> {
    let class = |Declaration { head, body }: Declaration<'t, 'a>| {
        let keyword = head.iter().rposition(|token| matches!(token.text, "class" | "struct"))?;
        let name = head.get(keyword + 1).filter(|name| name.is_name())?.text;
        // C++ has labels that last; Java has a word on each member.
        let mut label = if head[keyword].text == "struct" { "public" } else { unlabelled };
        let methods = items(body?).filter_map(|member| {
            let at = member.head.iter().rposition(|token| matches!(token.text, "public" | "private" | "protected"));
            let access = at.map_or(label, |at| member.head[at].text);
            if at.and_then(|at| member.head.get(at + 1)).is_some_and(|next| next.text == ":") {
                label = access;
            }
            Method::read(&member, name, access)
        });
        Some((name, methods.collect()))
    };
    items(tokens).filter_map(class).collect()
}

fn items<'t, 'a>(mut rest: &'t [Token<'a>]) -> impl Iterator<Item = Declaration<'t, 'a>> {
    std::iter::from_fn(move || {
        let mut at = 0;
        while !matches!(rest.get(at)?.text, ";" | "{") {
            // Braces inside a declaration's parentheses are a default value's, or a lambda's.
            let close = if rest[at].text == "(" { tokens::closing(rest, at) } else { at };
            at = if close < rest.len() { close + 1 } else { at + 1 };
        }
        let end = if rest[at].text == "{" { tokens::closing(rest, at) } else { at };
        let item = Declaration { head: &rest[..at], body: rest.get(at + 1..end) };
        rest = rest.get(end + 1..).unwrap_or_default();
        Some(item)
    })
}

impl<'t, 'a> Method<'t, 'a> {
    /// Reads backwards from the parameters, so that whatever stands before the method does no harm.
    fn read(member: &Declaration<'t, 'a>, class: &str, access: &'a str) -> Option<Self> {
        let head = member.head;
        (1..head.len()).filter(|&open| head[open].text == "(" && head[open - 1].is_name()).find_map(|open| {
            let name = head[open - 1].text;
            let before = &head[..open - 1];
            let close = tokens::closing(head, open);
            let follows = |word: &str| before.last().is_some_and(|last| last.text == word);
            let returns = match name {
                _ if name == class && !["~", "new", "="].into_iter().any(follows) => &[],
                "operator" => return None,
                _ => type_at_end(before)?,
            };
            if head.get(close + 1).is_some_and(|next| !AFTER_PARAMETERS.contains(&next.text)) {
                return None;
            }
            Some(Method { name, returns, params: &head[open + 1..close], body: member.body, access })
        })
    }

    fn callees(&self) -> impl Iterator<Item = &'a str> {
        let calls = self.body.unwrap_or_default().windows(2).filter(|pair| pair[1].text == "(");
        calls.map(|pair| pair[0].text).filter(|callee| *callee != self.name)
    }
}

/// The type that these tokens end with.
fn type_at_end<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let mut depth = 0;
    let name = tokens.iter().rposition(|token| {
        depth += i32::from(token.text == ">") - i32::from(token.text == "<");
        depth == 0 && !matches!(token.text, "<" | "[" | "]" | "*" | "&" | "const")
    })?;
    let is_numeric = |token: &&Token| matches!(token.text, "unsigned" | "long" | "int" | "double");
    let sizes = tokens[..=name].iter().rev().take_while(is_numeric).count().saturating_sub(1);
    if !tokens[name].is_name() || NOT_TYPES.contains(&tokens[name].text) {
        return None;
    }
    Some(&tokens[name - sizes..])
}

fn parameter(tokens: &[Token], reading: ClassReading, read: &impl Fn(&[Token]) -> Type) -> Option<Param> {
    let default = tokens.iter().position(|token| token.text == "=");
    if (default.is_some() && reading == ClassReading::Usual) || matches!(tokens, [Token { text: "void", .. }]) {
        return None;
    }
    // The name need not come last, as in `int grid[][]`, and C++ may leave it out.
    let mut ty = tokens[..default.unwrap_or(tokens.len())].to_vec();
    let is_unnamed = type_at_end(&ty).is_some_and(|whole| whole.len() == ty.len());
    let name = match ty.iter().rposition(Token::is_name) {
        Some(at) if !is_unnamed => ty.remove(at).text,
        _ => "unnamed",
    };
    Some(Param::new(name, read(&ty)))
}
