//! Gives code with braces back the line breaks that copying took, so that `//` no longer swallows what follows.
//!
//! A comment is taken to end where the first statement starts. That is a guess, for a compiler to confirm.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::tokens::{self, Comments};

/// What copying did to a piece of code.
#[derive(Debug, PartialEq, Eq)]
pub enum LineBreaks {
    Intact,
    Restored(String),
    Lost,
}

type WordCounts<'a> = HashMap<&'a str, usize>;

/// Far more than a post's code has. Each place in a comment is tried as the start of a statement.
const MAX_SOURCE_BYTES: usize = 32 << 10;
const MAX_COMMENT_BYTES: usize = 600;
const MAX_STATEMENT_BYTES: usize = 600;

const TYPES: &str = "int long short char byte bool boolean float double void auto var unsigned size_t string vector \
    map set unordered_map unordered_set stack queue deque priority_queue pair std String StringBuilder List Map Set \
    Queue Deque Stack PriorityQueue HashMap HashSet ListNode TreeNode Node";
const GIVEN_NAMES: &str = "Arrays Math Collections System Self self this sort swap reverse memset cout";
/// The words that may stand next to another with only a space between.
const KEYWORDS: &str = "return new else if for while match in as instanceof let mut pub fn impl class struct public \
    private protected static final const throw case delete";

fn regex(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// A literal, a comment, or any one character.
static PIECE: LazyLock<Regex> = LazyLock::new(|| {
    regex(r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'|/\*[\s\S]*?\*/|//(?:://|[^/\n]|/[^/\n])*|[\s\S]"#)
});
static CONDITION: LazyLock<Regex> = LazyLock::new(|| regex(r"^(else )?(for|while|if|switch) *\(\)"));
static KEYWORD_STATEMENT: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"(?x) ^( \} | (continue|break)\ *; | (return|else|public|private|protected)\b | (do|try|loop)\ *\{
        | (static|final|const|let|pub|fn|class|struct|impl|throw|case)\  | (for|if|while|match)\ .*\{$ )",
    )
});
static DECLARATION: LazyLock<Regex> = LazyLock::new(|| regex(r"^(\w+)(::\w+)*(<.*>)?(\[\])*[ *&]+\w+ *[=;,(\[{]"));
static EXPRESSION: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"^(?:\+\+|--|\*)?(\w+)((\.|->|::)\w+|!?\(\)|!?\[\])* *([;}]|\+\+|--|<<|>>=|[-+*/%&|^]?=[^=])")
});

pub fn restore(source: &str) -> LineBreaks {
    if !is_collapsed(source) {
        return LineBreaks::Intact;
    }
    if source.len() > MAX_SOURCE_BYTES {
        return LineBreaks::Lost;
    }
    let mut uses = WordCounts::new();
    for word in source.split(|c: char| !is_word(c)) {
        *uses.entry(word).or_insert(0) += 1;
    }
    let mut indenter = Indenter::default();
    let mut rest = source;
    while let Some(found) = PIECE.find(rest) {
        let mut piece = found.as_str();
        if piece.starts_with("//") {
            let Some(length) = comment_length(piece, &uses) else { return LineBreaks::Lost };
            piece = &piece[..length];
        }
        rest = &rest[piece.len()..];
        indenter.push(piece, rest);
    }
    indenter.end_line();
    LineBreaks::Restored(indenter.text)
}

/// Whether a comment has swallowed a closing brace, or stands in a line that holds a whole class or function.
fn is_collapsed(source: &str) -> bool {
    let tokens = tokens::read(source, Comments::Slashes);
    let count = |brace: &str| tokens.iter().filter(|token| token.text == brace).count();
    let is_unbalanced = count("{") != count("}");
    source.lines().filter_map(|line| line.split_once("//")).any(|(code, comment)| {
        let is_at_margin = code.starts_with(char::is_alphabetic);
        let has_methods = comment.contains('(') && comment.contains('{') && comment.trim_end().ends_with('}');
        let is_packed = code.contains(';') && code.split('{').skip(1).any(|body| body.starts_with(char::is_alphabetic));
        (is_unbalanced && comment.contains('}')) || (is_at_margin && (has_methods || is_packed))
    })
}

/// How much of `text`, which runs from `//` to the next one, is the comment.
fn comment_length(text: &str, uses: &WordCounts) -> Option<usize> {
    let first = text.len() - text.trim_start_matches(['/', ' ']).len();
    // No comment is empty, so this one is a statement that was turned off.
    if let Some(length) = statement_at(text, first, uses) {
        return Some(first + length);
    }
    for (at, c) in text.char_indices().skip_while(|(at, _)| *at < first) {
        if follows_a_sentence(text, at) {
            return Some(at);
        }
        if statement_at(text, at, uses).is_some() {
            // After an operator it is only the end of a statement.
            let is_partial =
                text[first..at].trim_end().ends_with(['+', '-', '*', '/', '%', '&', '|', '^', '!', '=', '<', '>']);
            return if is_partial { None } else { Some(at) };
        }
        // A statement that was not recognised must not vanish into the comment.
        if c == ';' || at > MAX_COMMENT_BYTES {
            return None;
        }
    }
    Some(text.len())
}

/// Whether code starts at `at`, hard against a full stop.
fn follows_a_sentence(text: &str, at: usize) -> bool {
    let (before, rest) = text.split_at(at);
    let is_sentence =
        before.ends_with('。') || (before.ends_with('.') && before.is_ascii() && before.matches(' ').count() > 2);
    let is_code = |(_, shape): (usize, String)| shape.ends_with([';', '{', '}']) && !reads_as_prose(&shape);
    is_sentence && !rest.starts_with([' ', '.']) && shape_of(rest).is_some_and(is_code)
}

/// The length of the statement that starts at `at`, if one does.
fn statement_at(text: &str, at: usize, uses: &WordCounts) -> Option<usize> {
    let (before, rest) = text.split_at(at);
    if !rest.starts_with(|c: char| c.is_ascii_alphabetic() || "_}+-*".contains(c)) {
        return None;
    }
    // The last word of a sentence is not the object of what follows it.
    let word = rest.len() - rest.trim_start_matches(is_word).len();
    if before.ends_with(' ') && rest[word..].starts_with('.') && follows_a_sentence(text, at + word + 1) {
        return None;
    }
    let (length, shape) = shape_of(rest)?;
    let starts_word = !before.ends_with(is_word);
    // A whole word has been counted here too, and the end of one has not.
    let is_known = |name: &str| {
        let own = usize::from(starts_word && name.len() == word);
        uses.get(name).is_some_and(|&count| count > own) || is_among(GIVEN_NAMES, name)
    };
    let is_type =
        |name: &str| is_among(TYPES, name) || (name.starts_with(char::is_uppercase) && (starts_word || is_known(name)));
    let is_name = |name: &str| {
        let ends_in_known = (1..name.len()).any(|start| is_known(&name[start..]));
        is_known(name) || (starts_word && !ends_in_known)
    };
    let is_whole = shape.ends_with([';', '{', '}']);
    let is_statement = if CONDITION.is_match(&shape) {
        is_whole || !before.ends_with(' ')
    } else {
        let starts_well = KEYWORD_STATEMENT.is_match(&shape)
            || DECLARATION.captures(&shape).is_some_and(|found| is_type(&found[1]))
            || EXPRESSION.captures(&shape).is_some_and(|found| is_name(&found[1]));
        let is_lone_word = rest[word..].starts_with(';') && !KEYWORD_STATEMENT.is_match(&shape);
        is_whole && starts_well && !is_lone_word && !reads_as_prose(&shape)
    };
    if is_statement { Some(length) } else { None }
}

/// The length of the text up to its first `;` or brace, and that text with its brackets and literals emptied.
fn shape_of(text: &str) -> Option<(usize, String)> {
    let mut shape = String::new();
    let mut depth = 0_usize;
    let end = (0..=MAX_STATEMENT_BYTES).rfind(|&end| text.is_char_boundary(end))?;
    for found in PIECE.find_iter(&text[..end]) {
        let piece = found.as_str();
        if piece.len() == piece.chars().next()?.len_utf8() && !piece.is_ascii() {
            return None;
        }
        if matches!(piece, ")" | "]") {
            depth = depth.checked_sub(1)?;
        }
        if depth == 0 {
            shape += if piece.len() == 1 { piece } else { "''" };
        }
        if matches!(piece, "(" | "[") {
            depth += 1;
        }
        if depth == 0 && matches!(piece, ";" | "{" | "}") {
            return Some((found.end(), shape));
        }
    }
    Some((text.len(), shape))
}

/// Whether two words stand side by side that cannot in code.
fn reads_as_prose(shape: &str) -> bool {
    let parts: Vec<_> = shape.split_whitespace().collect();
    parts.windows(2).any(|pair| {
        let left = pair[0].rsplit(|c| !is_word(c)).next().unwrap_or_default();
        let right = pair[1].split(|c| !is_word(c)).next().unwrap_or_default();
        let is_type = is_among(TYPES, left) || left.starts_with(char::is_uppercase);
        !left.is_empty() && !right.is_empty() && !is_type && !is_among(KEYWORDS, left) && !is_among(KEYWORDS, right)
    })
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Writes code a statement a line.
#[derive(Default)]
struct Indenter {
    text: String,
    line: String,
    indent: usize,
    /// Open brackets, and the braces of values, inside which a line goes on.
    inline: usize,
}

impl Indenter {
    fn push(&mut self, piece: &str, rest: &str) {
        let is_value = piece == "{" && (self.inline > 0 || self.line.trim_end().ends_with(['=', ']']));
        let has_remark = || rest.starts_with(' ') && rest.trim_start_matches(' ').starts_with("//");
        let mut ends_line = false;
        match piece {
            "(" | "[" => self.inline += 1,
            "{" if is_value => self.inline += 1,
            ")" | "]" | "}" if self.inline > 0 => self.inline -= 1,
            "{" | ";" => ends_line = self.inline == 0 && !has_remark(),
            "}" => {
                self.end_line();
                self.indent = self.indent.saturating_sub(1);
                ends_line = !has_remark() && ![";", ",", "else"].iter().any(|next| rest.trim_start().starts_with(next));
            }
            ":" => ends_line = ["public", "private"].contains(&self.line.trim()),
            _ => ends_line = piece == "\n" || piece.starts_with("//"),
        }
        if !self.line.is_empty() {
            self.line += piece;
        } else if !piece.trim().is_empty() {
            self.line = "    ".repeat(self.indent) + piece;
        }
        if piece == "{" && !is_value {
            self.indent += 1;
        }
        if ends_line {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        if !line.is_empty() {
            self.text += line.trim_end();
            self.text.push('\n');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines of a method's body, once restored.
    fn body(collapsed: &str) -> Vec<String> {
        let source = format!("class A {{int f(int[] dp, int n) {{{collapsed}}}\n}}");
        let LineBreaks::Restored(text) = restore(&source) else { panic!("{collapsed} was not restored") };
        let lines: Vec<_> = text.lines().map(|line| line.trim().to_owned()).collect();
        lines[2..lines.len() - 2].to_vec()
    }

    #[test]
    fn a_comment_ends_where_a_statement_starts() {
        let samples: [&[&str]; 11] = [
            &["// The way in is free.", "dp[0] = 0;"],
            &["// The root counts too.", "1 + f(dp, n)"],
            &["// 取 max(1, A - B)", "int[] best;"],
            &["// 先清空 dp", "dp[0] = 0;"],
            &["// 较小者 = min(左, 上)", "dp[n] = 1;", "// 设为 1", "// 完", "return n;"],
            &["// return the total", "return n;"],
            &["// fill the table", "for (int i = 0; i < n; i++) {", "dp[i] = i;", "}"],
            &["// n = 3;", "n++;"],
            &["// 判断", "if (n > 0)", "// 正数", "return 1;"],
            &["// sort first", "Arrays.sort(dp);"],
            &["// see https://example.com/a", "int[][] steps = {{0, 1}, {1, 0}};"],
        ];
        for lines in samples {
            let collapsed = lines.concat().replace("0)//", "0)\n//");
            assert_eq!(body(&collapsed), lines);
        }
    }

    #[test]
    fn whole_code_is_left_and_an_unclear_comment_is_not_guessed_at() {
        assert_eq!(restore("class A {\n    // int f() {}\n}\n"), LineBreaks::Intact);
        assert_eq!(restore("class A {void f() {// 注 x y z;}\n}"), LineBreaks::Lost);
        assert_eq!(restore("impl A {fn f(n: i32) -> i32 {// 答案1 + f(n)}\n}"), LineBreaks::Lost);
        assert_eq!(restore(&format!("class A {{void f() {{// {}}}\n}}", "word".repeat(5000))), LineBreaks::Lost);
    }
}
