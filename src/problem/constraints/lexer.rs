//! Cuts a line into tokens, giving one spelling to what pages and keyboards spell in many.

use crate::system::names::half_width;

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub class: TokenClass,
    pub text: String,
    /// Whether a space stands before it.
    pub spaced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenClass {
    Word,
    Number,
    Quoted,
    /// An operator, a mark, or one Chinese character.
    Symbol,
}

const MARKUP: [(&str, &str); 19] = [
    ("`", ""),
    ("\u{200b}", ""),
    ("\u{feff}", ""),
    ("<code>", ""),
    ("</code>", ""),
    ("<sup>", "^("),
    ("</sup>", ")"),
    ("<sub>", ""),
    ("</sub>", ""),
    ("^()", ""),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&nbsp;", " "),
    ("\\leq", "<="),
    ("\\le", "<="),
    ("\\times", "*"),
    ("\\[", "["),
    ("\\]", "]"),
    ("\\*", "*"),
];

const OPERATORS: [(&str, &str); 21] = [
    ("<=", "<="),
    ("< =", "<="),
    (">=", ">="),
    ("==", "=="),
    ("!=", "!="),
    ("**", "^"),
    ("&&", ","),
    ("=", "=="),
    ("≤", "<="),
    ("⩽", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("×", "*"),
    ("·", "*"),
    ("−", "-"),
    ("–", "-"),
    ("、", ","),
    ("。", "."),
    (";", ","),
    ("【", "["),
    ("】", "]"),
];

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ";
const QUOTES: [(char, char); 4] = [('\'', '\''), ('"', '"'), ('‘', '’'), ('“', '”')];

pub fn tokens(line: &str) -> Vec<Token> {
    let line = plain(line);
    let mut tokens = Vec::<Token>::new();
    let mut rest = line.trim();
    let mut depth = 0;
    while !rest.is_empty() {
        let spaced = rest.starts_with(char::is_whitespace);
        rest = rest.trim_start();
        let is_attached =
            !spaced && tokens.last().is_some_and(|last| matches!(last.class, TokenClass::Word | TokenClass::Number));
        if is_attached && let Some(after) = rest.strip_prefix("'s").or(rest.strip_prefix("’s")) {
            rest = after;
            continue;
        }
        let (class, text, length) = next(rest, is_attached, depth > 0);
        if class == TokenClass::Symbol {
            depth += i32::from("[(".contains(&text)) - i32::from("])".contains(&text));
        }
        tokens.push(Token { class, text, spaced });
        rest = &rest[length..];
    }
    // A list's bullet, and the full stop.
    let is_bullet = tokens.len() > 1 && ["-", "*", "•"].iter().any(|mark| tokens[0].is(mark)) && tokens[1].spaced;
    tokens.drain(..usize::from(is_bullet));
    while tokens.pop_if(|last| last.is(".") || last.is(",")).is_some() {}
    tokens
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        self.class != TokenClass::Quoted && self.text == text
    }
}

/// The token at the start of `rest`, and its length there.
fn next(rest: &str, is_attached: bool, in_brackets: bool) -> (TokenClass, String, usize) {
    let first = rest.chars().next().unwrap_or(' ');
    let run = |text: &str, wanted: fn(char) -> bool| text.find(|c| !wanted(c)).unwrap_or(text.len());
    let digits = |from: usize| run(&rest[from..], |c| c.is_ascii_digit());
    if first.is_ascii_alphabetic() {
        let mut length = run(rest, |c| c.is_ascii_alphanumeric() || c == '_');
        if rest[length..].starts_with("'t") {
            length += 2;
        }
        return (TokenClass::Word, rest[..length].to_owned(), length);
    }
    if first.is_ascii_digit() {
        let mut length = digits(0);
        // `100,000` is one number, but `[1,100]` is two.
        while !in_brackets && rest[length..].starts_with(',') && digits(length + 1) == 3 {
            length += 4;
        }
        for mark in ['.', 'e'] {
            if rest[length..].starts_with(mark) && digits(length + 1) > 0 {
                length += 1 + digits(length + 1);
            }
        }
        return (TokenClass::Number, rest[..length].replace(',', ""), length);
    }
    if let Some((open, close)) = QUOTES.into_iter().find(|(open, _)| *open == first && !is_attached) {
        let inside = &rest[open.len_utf8()..];
        let end = if inside.starts_with("''") { Some(1) } else { inside.find(close) };
        if let Some(end) = end {
            return (TokenClass::Quoted, inside[..end].to_owned(), open.len_utf8() + end + close.len_utf8());
        }
    }
    match OPERATORS.iter().find(|(written, _)| rest.starts_with(written)) {
        Some((written, meant)) => (TokenClass::Symbol, (*meant).to_owned(), written.len()),
        None => (TokenClass::Symbol, first.to_string(), first.len_utf8()),
    }
}

/// Without markup, and with full-width, raised and lowered characters in ASCII.
fn plain(line: &str) -> String {
    let mut line = MARKUP.iter().fold(line.to_owned(), |line, (written, meant)| line.replace(written, meant));
    while let Some(start) = line.find("<!--") {
        let end = line[start..].find("-->").map_or(line.len(), |end| start + end + 3);
        line.replace_range(start..end, "");
    }
    // `a_{i+1}` and `a_(i+1)` become `ai+1`, as a paste gives them.
    for (open, close) in [("_{", '}'), ("_(", ')')] {
        while let Some((before, (index, after))) =
            line.split_once(open).and_then(|(a, b)| Some((a, b.split_once(close)?)))
        {
            line = [before, &index.replace(' ', ""), after].concat();
        }
    }
    let mut out = String::new();
    let mut was_raised = false;
    for c in line.chars() {
        let raised = RAISED.chars().zip("0123456789-n".chars()).find(|(raised, _)| *raised == c);
        if raised.is_some() && !was_raised {
            out.push('^');
        }
        was_raised = raised.is_some();
        out.push(match c {
            '₀'..='₉' => char::from((c as u32 - 0x2050) as u8),
            'ᵢ' => 'i',
            'ⱼ' => 'j',
            '₊' => '+',
            '₋' => '-',
            _ => raised.map_or(half_width(c), |(_, plain)| plain),
        });
    }
    out
}
