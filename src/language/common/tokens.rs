//! Cuts source text into words, literals and punctuation. Any text gives tokens: finding fault with
//! it is the compiler's job.

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The offset in the source.
    pub at: usize,
    /// For a `(` or `{` that is closed, how many tokens further on.
    closed_after: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    /// Python's.
    Hash,
    /// C's, which here include the preprocessor's lines.
    Slashes,
    /// Copying lost the line breaks, so a line comment has no end. It is read as if it were code.
    Collapsed,
}

pub fn read(source: &str, comments: Comments) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut at = 0;
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let is_noise = first.is_whitespace() || (comments == Comments::Collapsed && !first.is_ascii());
        let skipped = if is_noise { Some(first.len_utf8()) } else { comment_len(rest, comments) };
        if let Some(skipped) = skipped {
            at += skipped;
            continue;
        }
        let len = literal_len(rest, comments).unwrap_or_else(|| word_len(rest, comments).max(first.len_utf8()));
        tokens.push(Token { text: &rest[..len], at, closed_after: None });
        at += len;
    }
    pair(&mut tokens, "(", ")");
    pair(&mut tokens, "{", "}");
    tokens
}

/// The source text that these tokens cover.
pub fn text<'a>(source: &'a str, tokens: &[Token]) -> &'a str {
    tokens.first().zip(tokens.last()).map_or("", |(first, last)| &source[first.at..last.end()])
}

/// Puts spaces in place of these tokens, so that all else keeps its line and column.
pub fn blank_out(source: &mut String, tokens: &[Token]) {
    tokens.iter().for_each(|token| source.replace_range(token.at..token.end(), &" ".repeat(token.text.len())));
}

/// The index of the bracket that closes the one at `open`, or the length if none does. `tokens` have no gaps.
pub fn closing(tokens: &[Token], open: usize) -> usize {
    tokens[open].closed_after.map_or(tokens.len(), |distance| tokens.len().min(open + distance))
}

/// Cuts a parameter list at the commas that are inside no brackets.
pub fn split_at_commas<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let mut depth = 0;
    let is_outer_comma = move |token: &Token| {
        depth += token.nesting() + i32::from(token.text == "<") - i32::from(token.text == ">");
        depth == 0 && token.text == ","
    };
    tokens.split(is_outer_comma).filter(|part| !part.is_empty())
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(|c: char| c.is_alphabetic() || c == '_' || c == '$') && !self.is_string()
    }

    pub fn is_string(&self) -> bool {
        self.text.len() > 1 && self.text.ends_with(['"', '\''])
    }

    /// 1 for an opening bracket, -1 for a closing one.
    pub fn nesting(&self) -> i32 {
        i32::from(matches!(self.text, "(" | "[" | "{")) - i32::from(matches!(self.text, ")" | "]" | "}"))
    }
}

fn pair(tokens: &mut [Token], opener: &str, closer: &str) {
    let mut unclosed = Vec::new();
    for at in 0..tokens.len() {
        if tokens[at].text == opener {
            unclosed.push(at);
        } else if tokens[at].text == closer
            && let Some(open) = unclosed.pop()
        {
            tokens[open].closed_after = Some(at - open);
        }
    }
}

fn comment_len(rest: &str, comments: Comments) -> Option<usize> {
    let line = || rest.find(['\n', '\r']).unwrap_or(rest.len());
    match (comments, rest.as_bytes()) {
        (Comments::Hash, [b'#', ..]) | (Comments::Slashes, [b'/', b'/', ..]) => Some(line()),
        (Comments::Slashes, [b'#', ..]) => {
            let mut breaks = rest.match_indices('\n').map(|(at, _)| at);
            Some(breaks.find(|&at| !rest[..at].trim_end_matches('\r').ends_with('\\')).unwrap_or(rest.len()))
        }
        (Comments::Slashes | Comments::Collapsed, [b'/', b'*', ..]) => {
            Some(rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
        }
        _ => None,
    }
}

fn literal_len(rest: &str, comments: Comments) -> Option<usize> {
    if comments != Comments::Hash && rest.starts_with("R\"(") {
        return Some(rest.find(")\"").map_or(rest.len(), |end| end + 2));
    }
    let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| rest.starts_with(quote))?;
    let bytes = rest.as_bytes();
    let mut at = quote.len();
    while !bytes.get(at..)?.starts_with(quote.as_bytes()) {
        match bytes.get(at)? {
            b'\n' if quote.len() == 1 => return None,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    Some(at + quote.len())
}

fn word_len(rest: &str, comments: Comments) -> usize {
    // C++ writes a million as 1'000'000.
    let is_number = comments == Comments::Slashes && rest.starts_with(|c: char| c.is_ascii_digit());
    let is_letter = |c: char| c.is_alphanumeric() && (c.is_ascii() || comments != Comments::Collapsed);
    rest.find(|c: char| !(is_letter(c) || c == '_' || c == '$' || (is_number && c == '\''))).unwrap_or(rest.len())
}
