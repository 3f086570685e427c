//! Reads a solution with `syn`: its outline, and the details that only a Rust driver needs.

use std::collections::{HashMap, HashSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::Visit;

use super::lex::lex;
use super::reader::{Convention, Reader, is_for_tests, last_segment};
use crate::problem::signature::outline::{ClassOutline, Outline};

#[derive(Default)]
pub struct Parsed {
    pub outline: Outline,
    /// By class and name; a free function's class is empty.
    conventions: HashMap<(String, String), Convention>,
    /// The structs and enums that the file declares.
    declared: HashSet<String>,
    /// Where the name of the file's own `main` starts.
    pub main_at: Option<usize>,
    /// Whether it surely neither defines a node nor implements anything for one, so that another crate's will do.
    pub leaves_nodes_alone: bool,
}

impl Parsed {
    pub fn read(source: &str) -> Option<Parsed> {
        let file = parse(source)?;
        let mut reader = Reader::default();
        reader.visit_file(&file);
        let mut parsed = Parsed::default();
        for item in &file.items {
            match item {
                syn::Item::Impl(block) if block.trait_.is_none() && !is_for_tests(&block.attrs) => {
                    parsed.add_impl(block, &reader)
                }
                syn::Item::Fn(function) if function.sig.ident == "main" => {
                    parsed.main_at = Some(function.sig.ident.span().byte_range().start);
                }
                syn::Item::Fn(function) => {
                    let key = (String::new(), function.sig.ident.to_string());
                    parsed.conventions.insert(key, Convention::of(&function.sig));
                }
                syn::Item::Struct(syn::ItemStruct { ident, .. }) | syn::Item::Enum(syn::ItemEnum { ident, .. }) => {
                    parsed.declared.insert(ident.to_string());
                }
                _ => {}
            }
        }
        let mut additions = NodeAdditions { declared: &parsed.declared, is_possible: false };
        additions.visit_file(&file);
        parsed.leaves_nodes_alone = !additions.is_possible;
        Some(parsed)
    }

    pub fn declares(&self, name: &str) -> bool {
        self.declared.contains(name)
    }

    pub fn convention(&self, class: &str, function: &str) -> Option<&Convention> {
        self.conventions.get(&(class.to_owned(), function.to_owned()))
    }

    fn add_impl(&mut self, block: &syn::ItemImpl, reader: &Reader) {
        let Some(name) = last_segment(&block.self_ty).map(|segment| segment.ident.to_string()) else { return };
        let classes = &mut self.outline.classes;
        let at = classes.iter().position(|class| class.name == name).unwrap_or_else(|| {
            classes.push(ClassOutline { name: name.clone(), ..ClassOutline::default() });
            classes.len() - 1
        });
        for item in &block.items {
            let syn::ImplItem::Fn(function) = item else { continue };
            if is_for_tests(&function.attrs) {
                continue;
            }
            let routine = reader.routine(function);
            self.conventions.insert((name.clone(), routine.name.clone()), Convention::of(&function.sig));
            if routine.name == "new" {
                classes[at].constructor = Some(routine)
            } else {
                classes[at].methods.push(routine)
            }
        }
    }
}

/// Whether the file has no code of its own: no items, or functions that are all empty or `todo!()`.
pub fn is_blank(source: &str) -> bool {
    struct Bodies(Vec<bool>);
    impl Visit<'_> for Bodies {
        fn visit_block(&mut self, block: &syn::Block) {
            let is_todo = |called: &syn::Macro| called.path.is_ident("todo") || called.path.is_ident("unimplemented");
            self.0.push(match &block.stmts[..] {
                [] => true,
                [syn::Stmt::Macro(statement)] => is_todo(&statement.mac),
                [syn::Stmt::Expr(syn::Expr::Macro(expression), _)] => is_todo(&expression.mac),
                _ => false,
            });
        }
    }
    parse(source).is_some_and(|file| {
        let mut bodies = Bodies(Vec::new());
        bodies.visit_file(&file);
        file.items.is_empty() || (!bodies.0.is_empty() && bodies.0.iter().all(|&blank| blank))
    })
}

/// Whether the code, outside comments and strings, names the crate `name` and has no such module.
pub fn uses_crate(source: &str, name: &str) -> bool {
    fn flatten(stream: TokenStream, words: &mut Vec<String>) {
        for token in stream {
            match token {
                TokenTree::Group(group) => flatten(group.stream(), words),
                token => words.push(token.to_string()),
            }
        }
    }
    let mut words = vec![String::new()];
    if source.contains(name) {
        flatten(lex(source).unwrap_or_default(), &mut words);
    }
    let places = || words.windows(4).filter(|window| window[1] == name);
    places().all(|window| window[0] != "mod")
        && places()
            .any(|window| matches!(window[0].as_str(), "use" | "crate") || (window[2] == ":" && window[3] == ":"))
}

pub fn parse(source: &str) -> Option<syn::File> {
    // The site's starter for a class ends in a doc comment, which needs an item after it.
    let mut file = syn::parse2::<syn::File>(lex(&format!("{source}\nstruct End;"))?).ok()?;
    file.items.pop();
    Some(file)
}

/// Whether a free function names one of its parameters in its body. `from_end` is 0 for the last.
pub fn reads_parameter(source: &str, function: &str, from_end: usize) -> Option<bool> {
    let file = parse(source)?;
    let found = file.items.iter().find_map(|item| match item {
        syn::Item::Fn(found) if found.sig.ident == function => Some(found),
        _ => None,
    })?;
    let syn::FnArg::Typed(parameter) = found.sig.inputs.iter().rev().nth(from_end)? else { return None };
    let body = source.get(found.block.brace_token.span.join().byte_range())?;
    // Words, not tokens, since a format string can name a variable too.
    let mut words = body.split(|c: char| !c.is_alphanumeric() && c != '_');
    match &*parameter.pat {
        syn::Pat::Wild(_) => Some(false),
        syn::Pat::Ident(name) => Some(words.any(|word| name.ident == word)),
        _ => None,
    }
}

/// Looks for an item that may define a node, or implement something for one.
struct NodeAdditions<'a> {
    declared: &'a HashSet<String>,
    is_possible: bool,
}

impl Visit<'_> for NodeAdditions<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        let is_own = |name: &syn::Ident| name == "Solution" || self.declared.contains(&name.to_string());
        self.is_possible |= match item {
            syn::Item::Impl(block) => !last_segment(&block.self_ty).is_some_and(|segment| is_own(&segment.ident)),
            syn::Item::Struct(syn::ItemStruct { ident, .. })
            | syn::Item::Enum(syn::ItemEnum { ident, .. })
            | syn::Item::Type(syn::ItemType { ident, .. }) => ident == "ListNode" || ident == "TreeNode",
            syn::Item::Macro(_) => true,
            _ => false,
        };
        syn::visit::visit_item(self, item);
    }
}
