//! Cuts Rust into tokens. What would overflow `syn`'s stack, or stall it, is left to the compiler.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

const MAX_NESTING: usize = 400;
/// `syn` takes time that grows with the square of a number's length.
const MAX_NUMBER_BYTES: usize = 500;
/// What follows one of these is nested in it.
const OPENING_WORDS: [&str; 12] =
    ["if", "while", "match", "for", "return", "break", "let", "mut", "move", "fn", "impl", "dyn"];

pub fn lex(source: &str) -> Option<TokenStream> {
    let tokens: TokenStream = match source.strip_prefix("#!/") {
        Some(script) => format!("// {script}").parse().ok()?,
        None => source.parse().ok()?,
    };
    if is_modest(tokens.clone(), 0) { Some(tokens) } else { None }
}

/// Not only brackets nest, but also `---x`, `a = b = c`, `Vec<Vec<T>>` and `|a| |b| c`.
fn is_modest(tokens: TokenStream, outer_depth: usize) -> bool {
    let mut depth = outer_depth;
    let mut operators_in_a_row = 0;
    let mut previous = None;
    for token in tokens {
        operators_in_a_row = if matches!(token, TokenTree::Punct(_)) { operators_in_a_row + 1 } else { 0 };
        if depth + operators_in_a_row > MAX_NESTING {
            return false;
        }
        match &token {
            TokenTree::Group(group) if !is_modest(group.stream(), depth + 1) => return false,
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => depth = outer_depth,
            TokenTree::Punct(punct) if matches!(punct.as_char(), ';' | ',') => depth = outer_depth,
            TokenTree::Literal(literal) if is_long_number(&literal.to_string()) => return false,
            _ => depth += usize::from(opens(&token, previous.as_ref())),
        }
        previous = Some(token);
    }
    true
}

/// `a == b || c` and `1 | 2 | 3` may go on for ever, and do not nest.
fn opens(token: &TokenTree, previous: Option<&TokenTree>) -> bool {
    match (token, previous) {
        (TokenTree::Ident(word), _) => OPENING_WORDS.iter().any(|opening| word == opening),
        (TokenTree::Punct(_), Some(TokenTree::Punct(first))) if first.spacing() == Spacing::Joint => false,
        (TokenTree::Punct(punct), Some(TokenTree::Literal(_))) if punct.as_char() == '|' => false,
        (TokenTree::Punct(punct), _) => punct.spacing() == Spacing::Alone && matches!(punct.as_char(), '<' | '=' | '|'),
        _ => false,
    }
}

fn is_long_number(literal: &str) -> bool {
    literal.len() > MAX_NUMBER_BYTES && literal.starts_with(|c: char| c.is_ascii_digit())
}
