//! A paste as lines, each both as Markdown and as a reader sees it, whether it came as copied text,
//! Markdown, HTML or a mixture.

use std::borrow::Cow;
use std::cmp::Reverse;

use anyhow::{Result, ensure};
use pulldown_cmark::{Event, LinkType, Parser, Tag};
use regex_lite::Captures;

use super::{html, label};
use crate::site::link::Link;

pub struct Document {
    pub format: Format,
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Markdown,
    Html,
}

#[derive(Clone, Debug)]
pub struct Line {
    /// As it was written; for HTML, as Markdown.
    pub source: String,
    /// Without markup, bullet or outer spaces.
    pub text: String,
    pub kind: LineKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Prose,
    Heading,
    Bullet,
    /// The backticks that open or close a block of code.
    Fence,
    Code,
}

/// Why a text gives no problem. Each number is the limit that the text is over.
#[derive(Debug)]
pub enum TextError {
    Empty,
    TooLarge,
    TooManyLines(usize),
    TooManyTags(usize),
    TooManyProblems(usize),
    NoExample,
}

/// A whole page saved from a browser fits; the longest statement is a hundredth of it.
pub const MAX_BYTES: usize = 2 << 20;

/// The HTML parser takes time that grows with the square of the depth of unclosed tags.
const MAX_TAGS: usize = 20_000;

/// A whole page has a few thousand.
const MAX_LINES: usize = 20_000;

impl Document {
    pub fn read(paste: &str) -> Result<Document> {
        let count = paste.matches('\n').count().max(paste.matches('\r').count());
        ensure!(count <= MAX_LINES, TextError::TooManyLines(MAX_LINES));
        let paste = clean(paste);
        let (converted, has_html) = convert_html(&with_inline_links(&paste))?;
        let marked = pattern!(
            r"(?m)^ *(```|~~~|#{1,6} \S|(> *|[-*] )?\*\*[^*\n]+\*\*|[-*+] +[`$])|`\w[^`\n]*`|\$[^$\n]*\\le|\]\(http"
        );
        let format = if has_html {
            Format::Html
        } else if marked.is_match(without_python_comments(&converted)) {
            Format::Markdown
        } else {
            Format::Text
        };
        let mut fence: Option<String> = None;
        let text = clean(&without_hidden_spans(&converted));
        let lines = text.lines().map(|source| {
            let source = source.trim_end();
            let (kind, text) = match format {
                Format::Text => copied_line(source),
                _ => markdown_line(source, &mut fence, format),
            };
            Line { source: source.to_owned(), text: text.trim().to_owned(), kind }
        });
        Ok(Document { format, lines: lines.collect() })
    }
}

/// One kind of line break and of space, nothing invisible, and exponents as `10^5`.
fn clean(paste: &str) -> String {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    // Text that was copied out of a terminal may have its colours.
    let paste = if paste.contains('\x1b') { pattern!(r"\x1b\[[\d;]*m").replace_all(paste, "") } else { paste.into() };
    let mut text = String::with_capacity(paste.len());
    let mut in_exponent = false;
    for c in paste.replace("\r\n", "\n").chars() {
        if matches!(c, ' '..='~') {
            text.push(c);
            in_exponent = false;
            continue;
        }
        let lowered = RAISED.find(c).and_then(|at| "0123456789-".chars().nth(RAISED[..at].chars().count()));
        match (c, lowered) {
            (_, Some(digit)) if in_exponent => text.push(digit),
            (_, Some(digit)) => text.extend(['^', digit]),
            ('\r' | '\u{85}' | '\u{2028}' | '\u{2029}', _) => text.push('\n'),
            ('\n' | '\t', _) => text.push(c),
            (
                '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}' | '\u{AD}',
                _,
            ) => {}
            _ if c.is_whitespace() => text.push(' '),
            _ if c.is_control() => {}
            _ => text.push(c),
        }
        in_exponent = lowered.is_some();
    }
    // The site plants this sentence, in either language, out of sight, and a browser copies it with the rest.
    if !text.contains("midway") && !text.contains("名为") {
        return text;
    }
    let planted = pattern!(
        r"(?x) Create\ (the|a)\ variable\ [\w\ ]{1,40}\ to\ store\ the\ input\ midway[\w\ ]*\.?
        | (在函数中间?)?创建(一个)?名为\ *\w+\ *的变量[^。\n]{0,16}(存储|保存)[^。\n]{0,4}输入[^。\n]{0,4}。"
    );
    planted.replace_all(&text, "").into_owned()
}

/// Writes each `[text][label]` that leads to a problem as `[text](address)`, so that a line shows its own link.
fn with_inline_links(text: &str) -> String {
    let mut text = text.to_owned();
    if !text.contains("]:") {
        return text;
    }
    let mut edits = Vec::new();
    let mut events = Parser::new(&text).into_offset_iter();
    for (event, place) in events.by_ref() {
        if let Event::Start(Tag::Link { link_type: LinkType::Reference, dest_url, .. }) = event
            && let Some(link) = Link::parse(&dest_url)
            && let Some(label) = text[place.clone()].rfind('[')
        {
            edits.push((place.start + label..place.end, format!("({})", link.url())));
        }
    }
    if !edits.is_empty() {
        let definitions = events.reference_definitions().iter().map(|(_, definition)| definition);
        let used = definitions.filter(|definition| Link::parse(&definition.dest).is_some());
        edits.extend(used.map(|definition| (definition.span.clone(), String::new())));
    }
    edits.sort_by_key(|(place, _)| Reverse(place.start));
    for (place, replacement) in edits {
        text.replace_range(place, &replacement);
    }
    text
}

/// Turns each stretch of HTML into Markdown, and tells whether there was any.
fn convert_html(paste: &str) -> Result<(String, bool)> {
    if !paste.contains("</") {
        return Ok((paste.to_owned(), false));
    }
    let tags = paste.matches('<').count();
    ensure!(tags <= MAX_TAGS, TextError::TooManyTags(MAX_TAGS));
    if pattern!(r"(?i)^\s*<(!doctype|html)").is_match(paste) {
        return Ok((html::to_markdown(paste)?, true));
    }
    let opens = pattern!(
        r"^\s*<(p|div|pre|[uo]l|h\d|table|style|meta|img|span|strong|b|body|section|article|blockquote)[\s>]|</(code|strong|p)>"
    );
    let lines: Vec<_> = paste.split_inclusive('\n').collect();
    let mut out = String::new();
    let mut at = 0;
    let mut fenced = false;
    let mut found = false;
    while let Some(line) = lines.get(at) {
        fenced ^= line.trim_start().starts_with("```");
        let may_open = !fenced
            && line.contains('<')
            && (line.trim_start().starts_with('<') || !(line.contains('`') || line.contains("**")));
        let length = if may_open && opens.is_match(line) { html_length(&lines[at..]) } else { 0 };
        if length == 0 {
            out.push_str(line);
        } else {
            out.push_str(&format!("\n{}\n\n", html::to_markdown(&lines[at..at + length].concat())?));
            found = true;
        }
        at += length.max(1);
    }
    Ok((out, found))
}

/// How many lines there are up to the last closing tag before Markdown takes over again.
fn html_length(lines: &[&str]) -> usize {
    let mut length = 1;
    let mut in_pre = false;
    for (at, line) in lines.iter().enumerate() {
        if !in_pre && ["```", "# ", "## ", "### ", "**"].iter().any(|mark| line.starts_with(mark)) {
            break;
        }
        in_pre = (in_pre || line.contains("<pre")) && line.rfind("</pre") <= line.rfind("<pre");
        if line.contains("</") || line.contains("/>") || line.trim_start().starts_with('<') {
            length = at + 1;
        }
    }
    length
}

/// Markdown may hide text with a tag in the middle of a line.
fn without_hidden_spans(text: &str) -> Cow<'_, str> {
    if !text.contains("<span") {
        return text.into();
    }
    let keep = |span: &Captures| if html::hides(&span[1]) { String::new() } else { span[0].to_owned() };
    pattern!("<span([^<>]*)>[^<]*</span>").replace_all(text, keep)
}

/// A Python starter opens with comments that look like headings.
fn without_python_comments(text: &str) -> &str {
    text.split("\n# Definition for").next().unwrap_or(text)
}

fn copied_line(source: &str) -> (LineKind, Cow<'_, str>) {
    let line = source.trim_start();
    let item = line.strip_prefix(['•', '·', '●', '◦', '▪']).or(line.strip_prefix("- ")).or(line.strip_prefix("* "));
    item.map_or((LineKind::Prose, line.into()), |item| (LineKind::Bullet, item.into()))
}

fn markdown_line<'a>(source: &'a str, fence: &mut Option<String>, format: Format) -> (LineKind, Cow<'a, str>) {
    let line = source.trim_start_matches([' ', '\t', '>']);
    let marks = &line[..line.len() - line.trim_start_matches(['`', '~']).len()];
    match fence {
        Some(open) if line == marks && marks.starts_with(open.as_str()) => {
            *fence = None;
            return (LineKind::Fence, "".into());
        }
        Some(_) => return (LineKind::Code, line.into()),
        None if marks.len() >= 3 && !line[marks.len()..].contains('`') => {
            *fence = Some(marks.to_owned());
            return (LineKind::Fence, "".into());
        }
        None => {}
    }
    let (kind, text) = match line.trim_start_matches('#').strip_prefix(' ') {
        Some(heading) => (LineKind::Heading, heading.into()),
        None => copied_line(line),
    };
    let text = without_markup(&text, format);
    // A post may number its headings: "2. 示例".
    let unnumbered = label::unnumbered(&text);
    let is_label = kind == LineKind::Heading && label::read(unnumbered).is_some();
    (kind, if is_label { unnumbered.to_owned() } else { text }.into())
}

/// Emphasis marks inside quotes stay, since people do not escape `"a**b"`. The HTML converter does.
fn without_markup(line: &str, format: Format) -> String {
    // Nothing is read from a table, and its padded rows are most of some statements.
    if line.starts_with("| ") || !line.contains(['`', '*', '\\', '<', '[', '$', '&', '_']) {
        return line.to_owned();
    }
    let markup = pattern!(
        r#"(?x) ``\ (?<padded>.*?)\ `` | `(?<code>[^`]*)` | \\(?<escaped>[\\`*_\[\]<>\#+.!|~()&$=-]) | (?<quote>"|&quot;)
        | !\[[^\]]*\]\([^)]*\) | \[(?<link>(?:[^\[\]\\]|\\.)+)\]\((?:https?:|/)[^)]*\) | \$(?<math>[^$"]+)\$
        | <sup>(?<power>[^<]*)</sup> | </?(?:sub|u|b|em|strong|code|span|font|br)\b[^<>]*> | <!--.*?-->
        | &(?<entity>lt|gt|le|ge|amp|nbsp); | \*+ | \b__|__\b"#
    );
    let mut quoted = false;
    let plain = markup.replace_all(line, |found: &Captures| {
        let part = |name: &str| found.name(name).map(|part| part.as_str());
        let whole = found.get(0).expect("a match has a whole");
        quoted ^= part("quote").is_some() && format != Format::Html;
        let is_product = whole.as_str() == "*" && {
            let before = &line[..whole.start()];
            let after = &line[whole.end()..];
            let word = |c: char| c.is_ascii_alphanumeric();
            (before.ends_with(' ') && after.starts_with(' ')) || (before.ends_with(word) && after.starts_with(word))
        };
        if let Some(text) = part("padded").or(part("code")).or(part("escaped")) {
            return text.to_owned();
        }
        match (part("link"), part("math"), part("power"), part("entity")) {
            _ if part("quote").is_some() => "\"".to_owned(),
            _ if quoted || is_product => whole.as_str().to_owned(),
            (Some(link), ..) => link.replace(['\\', '*', '`'], ""),
            (_, Some(math), ..) => without_latex(math),
            (_, _, Some(power), _) => html::superscript(power),
            (.., Some(entity)) => {
                let known = [("lt", "<"), ("gt", ">"), ("le", "<="), ("ge", ">="), ("amp", "&")];
                known.iter().find(|(name, _)| *name == entity).map_or(" ", |(_, text)| text).to_owned()
            }
            _ => String::new(),
        }
    });
    plain.into_owned()
}

fn without_latex(math: &str) -> String {
    let plain = pattern!(r"\\([a-z]+)|[{}]|\\[,;! ]?").replace_all(math, |found: &Captures| {
        match found.get(1).map(|command| command.as_str()) {
            Some("le" | "leq" | "leqslant") => "<=",
            Some("ge" | "geq" | "geqslant") => ">=",
            Some("lt") => "<",
            Some("gt") => ">",
            Some("ne" | "neq") => "!=",
            Some("times" | "cdot") => "*",
            _ => "",
        }
    });
    plain.into_owned()
}
