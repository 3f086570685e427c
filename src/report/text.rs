//! Text for a terminal: made harmless, measured in columns, and figures in few characters.

use std::borrow::Cow;
use std::time::Duration;

use colored::{ColoredString, Colorize};
use textwrap::core::Word;
use textwrap::{WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::judge::Verdict;

/// The terminal's width: `COLUMNS`, else what the terminal says, else 100. Output that is piped to `less` ends up there too.
pub fn columns() -> usize {
    let set = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let found = || terminal_size::terminal_size().map(|(width, _)| usize::from(width.0));
    set.or_else(found).unwrap_or(100).clamp(30, 240)
}

/// The terminal's height: `LINES`, else what the terminal says. Off a terminal there is none.
pub fn rows() -> Option<usize> {
    let set = std::env::var("LINES").ok().and_then(|rows| rows.parse().ok());
    set.or_else(|| terminal_size::terminal_size_of(std::io::stdout()).map(|(_, height)| usize::from(height.0)))
}

/// One line of the user's text, with whatever is invisible or would be obeyed written as an escape.
pub fn clean(text: &str) -> Cow<'_, str> {
    if !text.chars().any(is_invisible) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.chars().map(|c| if is_invisible(c) { escape(c) } else { c.to_string() }).collect())
}

/// [`clean`] for prose or code: line breaks stay, and tabs and wide spaces are spaces.
pub fn clean_lines(text: &str) -> String {
    let lines = text.lines().map(|line| clean(&line.replace('\t', "    ").replace('\u{3000}', "  ")).into_owned());
    lines.collect::<Vec<_>>().join("\n")
}

/// The columns that text takes, not counting its colours.
pub fn width(text: &str) -> usize {
    let mut parts = text.split('\x1b');
    parts.next().map_or(0, str::width)
        + parts.map(|part| part.split_once('m').map_or(0, |(_, rest)| rest.width())).sum::<usize>()
}

/// The rows that text takes, where the terminal breaks its long lines.
pub fn height(text: &str) -> usize {
    let columns = columns();
    text.lines().map(|line| width(line).div_ceil(columns).max(1)).sum()
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

pub fn pad_left(text: &str, columns: usize) -> String {
    format!("{}{text}", " ".repeat(columns.saturating_sub(width(text))))
}

/// [`clean`], and cut with `…` to fit. Only the start of a long text is looked at.
pub fn fit(text: &str, columns: usize) -> String {
    let start = text.char_indices().nth(columns + 1).map_or(text, |(end, _)| &text[..end]);
    let cleaned = clean(start);
    if cleaned.width() <= columns && start.len() == text.len() {
        return cleaned.into_owned();
    }
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used < columns
    };
    cleaned.chars().take_while(fits).chain(['…']).collect()
}

/// Breaks prose into lines; Chinese breaks between characters.
pub fn wrap(text: &str, first_indent: &str, indent: &str) -> String {
    let options = textwrap::Options::new(columns()).initial_indent(first_indent).subsequent_indent(indent);
    let options = options.word_separator(WordSeparator::Custom(words)).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

/// Breaks a message as [`wrap`] does, but a path in it stays whole, however long.
pub fn wrap_message(text: &str, columns: usize) -> Vec<String> {
    let options = textwrap::Options::new(columns).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options.word_separator(WordSeparator::Custom(words)))
        .into_iter()
        .map(Cow::into_owned)
        .collect()
}

/// Breaks a [`clean`] message to the terminal's width, but never inside a `command`, which is there to be copied.
pub fn wrap_commands(text: &str) -> String {
    const NO_BREAK: &str = "\u{A0}";
    let glued = |(at, part): (usize, &str)| if at % 2 == 1 { part.replace(' ', NO_BREAK) } else { part.to_owned() };
    let text = text.split('`').enumerate().map(glued).collect::<Vec<_>>().join("`");
    wrap_message(&text, columns()).join("\n").replace(NO_BREAK, " ")
}

/// Puts two blocks of lines next to each other, or gives `None` if they need more than `columns`.
pub fn side_by_side(left: &[String], right: &[String], columns: usize) -> Option<Vec<String>> {
    let widest = |lines: &[String]| lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let offset = widest(left) + 4;
    let row = |at: usize| {
        let left = left.get(at).map_or("", String::as_str);
        let right = right.get(at).map_or("", String::as_str);
        format!("{}{right}", pad(left, offset)).trim_end().to_owned()
    };
    if offset + widest(right) > columns {
        return None;
    }
    Some((0..left.len().max(right.len())).map(row).collect())
}

/// `100,000`.
pub fn count(number: usize) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `1 case`, `2 cases`, `2 个用例`: the Chinese noun comes with its measure word.
pub fn counted(number: usize, en: &str, zh: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    crate::say!("{} {en}{ending}", "{} {zh}", count(number))
}

pub fn duration(time: Duration) -> String {
    match time.as_millis() {
        0 => "<1 ms".to_owned(),
        millis @ ..1000 => format!("{millis} ms"),
        _ => format!("{} s", format!("{:.2}", time.as_secs_f64()).trim_end_matches('0').trim_end_matches('.')),
    }
}

pub fn bytes(bytes: u64) -> String {
    match bytes {
        ..1024 => format!("{bytes} B"),
        1024..1_048_576 => format!("{} KiB", bytes >> 10),
        1_048_576..10_485_760 => format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20)),
        _ => format!("{} MiB", bytes >> 20),
    }
}

/// Green, red, or for what was not judged neither.
pub fn tint(text: &str, verdict: Verdict) -> ColoredString {
    match verdict {
        Verdict::Ac => text.green(),
        Verdict::Skipped => text.dimmed(),
        Verdict::Unjudged | Verdict::Invalid | Verdict::NotStarted => text.yellow(),
        _ => text.red(),
    }
}

/// The sign that carries a verdict where there is no colour.
pub fn mark(verdict: Verdict) -> ColoredString {
    let sign = match verdict {
        Verdict::Ac => "✓",
        Verdict::Skipped | Verdict::NotStarted => "-",
        Verdict::Unjudged | Verdict::Invalid => "?",
        _ => "✗",
    };
    tint(sign, verdict)
}

/// A warning under a report's heading.
pub fn caveat_line(words: &str) -> String {
    wrap(&clean(words), "  ? ", "    ").yellow().to_string()
}

/// A word as a shell would need it typed.
pub fn shell_word(word: &str) -> String {
    let plain = word.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    let word = clean(word).into_owned();
    if plain {
        word
    } else if cfg!(unix) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else if word.contains(['$', '`', '%', '!', '"', '“', '”', '„']) {
        // Only PowerShell can quote these. It takes curly quotes for straight ones.
        let quotes = ["'", "‘", "’", "‚", "‛"];
        format!("'{}'", quotes.iter().fold(word, |word, quote| word.replace(quote, &quote.repeat(2))))
    } else {
        format!("\"{word}\"")
    }
}

/// A line may break after a space or Chinese punctuation, and before a Chinese character that is not in a path.
/// Unicode's full rules would add a dozen crates to ojay's first build.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_closing = |c: char| "，。；：、？！）”".contains(c);
    let mut words = Vec::new();
    let mut start = 0;
    let mut is_path = false;
    for (before, (at, c)) in line.chars().zip(line.char_indices().skip(1)) {
        is_path |= before == '/';
        let is_after_gap = (before == ' ' || is_closing(before)) && c != ' ' && !is_closing(c);
        let is_in_prose = matches!(c, '一'..='鿿' | '（') && !matches!(before, '（' | '“' | '`') && !is_path;
        if is_after_gap || is_in_prose {
            words.push(Word::from(&line[start..at]));
            start = at;
            is_path = false;
        }
    }
    words.push(Word::from(&line[start..]));
    Box::new(words.into_iter())
}

fn is_invisible(c: char) -> bool {
    c.is_control()
        || (c.is_whitespace() && c != ' ')
        || matches!(c, '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FEFF}')
}

fn escape(c: char) -> String {
    match c {
        '\n' | '\r' | '\t' => c.escape_default().to_string(),
        _ => format!("\\u{:04x}", c as u32),
    }
}
