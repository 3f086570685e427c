//! Putting other people's text into a Markdown page, so that it stays text and stays in its place.

use std::collections::HashSet;
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

/// The only HTML that is let through. It takes no attributes, and statements need it.
const HARMLESS_TAGS: [&str; 9] =
    ["<strong>", "</strong>", "<sup>", "</sup>", "<sub>", "</sub>", "<br>", "<br/>", "<br />"];
/// Each pass uncovers what the markup that it escaped was hiding. Real text needs two or three.
const MOST_PASSES: usize = 8;

/// Plain text as one line that renders as it reads.
pub fn escape(text: &str) -> String {
    escape_outside(&one_line(text), &HashSet::new())
}

/// As [`escape`], but inline code and bold keep their meaning.
pub fn inline(text: &str) -> String {
    let line = one_line(text);
    // After a word, the line cannot open a block.
    let spans = format!("a {line}");
    let spans = parse(&spans).filter(|(event, _)| matches!(event, Event::Code(_)));
    let mut kept: HashSet<_> = spans.flat_map(|(_, span)| span.start - 2..span.end - 2).collect();
    let bold = bold_marks(&line, |at| !kept.contains(&at));
    kept.extend(bold.into_iter().flatten().flatten());
    embed(&escape_outside(&line, &kept))
}

fn one_line(text: &str) -> String {
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `kept` are offsets.
fn escape_outside(line: &str, kept: &HashSet<usize>) -> String {
    // These mark a list, a quote or a rule only at the start.
    let marker = line.find(|c: char| !c.is_ascii_digit()).filter(|&at| match line.as_bytes()[at] {
        b'-' | b'+' | b'=' | b'>' => at == 0,
        b'.' | b')' => at > 0,
        _ => false,
    });
    let mut escaped = String::new();
    for (at, c) in line.char_indices() {
        let before = &line[..at];
        let after = &line[at + c.len_utf8()..];
        // Only what could be markup is escaped, so that `dp[i][j] < max_sum` stays readable.
        match c {
            _ if kept.contains(&at) => escaped.push(c),
            // These are entities, since some blogs take `\[` and `\(` for the start of a formula.
            '[' if at == 0 || after.starts_with('^') => escaped += "&#91;",
            '(' if before.ends_with(']') => escaped += "&#40;",
            '<' if !after.trim_start_matches('=').starts_with(' ') => escaped += "&lt;",
            '&' if after.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '#') => escaped += "&amp;",
            '_' if before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric) => {
                escaped.push(c)
            }
            _ if "\\`*_#|~$".contains(c) || marker == Some(at) => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// A code block whose fence is longer than any in the code.
pub fn fenced(language: &str, code: &str) -> String {
    let fence = crate::site::import::fence_for(code, 3);
    format!("{fence}{language}\n{}\n{fence}", printable(code).trim_matches('\n'))
}

/// A Markdown document as a part of a larger one. Its formatting stays; HTML such as `Vec<i32>`
/// becomes text, comments go, headings become bold lines, and a code block left open is closed.
pub fn embed(document: &str) -> String {
    let mut text = printable(document);
    for _ in 0..MOST_PASSES {
        match edits(&text) {
            edits if edits.is_empty() => return close_fence(text.trim_start_matches('\n').trim_end()),
            edits => text = apply(&text, edits),
        }
    }
    fenced("text", document)
}

/// The link to a heading, as GitHub and most blogs make it.
pub fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&c| c.is_alphanumeric() || "-_ ".contains(c));
    format!("#{}", kept.collect::<String>().to_lowercase().replace(' ', "-"))
}

/// Whether following a link can do no more than open a page.
pub fn is_safe_link(url: &str) -> bool {
    let scheme = url.split_once(':').map(|(scheme, _)| scheme).filter(|scheme| !scheme.contains(['/', '#', '?']));
    scheme.is_none_or(|scheme| ["http", "https", "mailto"].iter().any(|safe| safe.eq_ignore_ascii_case(scheme)))
}

fn edits(text: &str) -> Vec<(Range<usize>, String)> {
    let mut edits = Vec::new();
    for (event, range) in parse(text) {
        let source = &text[range.clone()];
        match event {
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_)
                if source.starts_with("<!--") && source.contains("-->") =>
            {
                let length = source.find("-->").unwrap_or(0) + "-->".len();
                edits.push((range.start..range.start + length, String::new()));
            }
            // Only a tag that opens a line makes a block; the next pass sees the rest as inline.
            Event::Html(_) if source.trim_start().starts_with('<') => {
                edits.push((range, source.replacen('<', "&lt;", 1)));
            }
            Event::InlineHtml(_) if !HARMLESS_TAGS.contains(&source) => {
                edits.push((range, source.replace('<', "&lt;")))
            }
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) if !is_safe_link(&dest_url) => {
                edits.push((range, escape(source)));
            }
            Event::Start(Tag::Emphasis) if source.starts_with('*') && is_two_products(text, &range) => {
                edits.extend([range.start, range.end - 1].map(|star| (star..star + 1, "\\*".to_owned())));
            }
            Event::Start(Tag::Heading { .. }) => {
                let words = match source.trim().rsplit_once('\n') {
                    Some((words, _underline)) => words,
                    None => source.trim().trim_start_matches('#').trim_end_matches('#'),
                };
                let words = words.replace("**", "");
                let bold = if words.trim().is_empty() { String::new() } else { format!("**{}**", words.trim()) };
                let is_nested = !(range.start == 0 || text[..range.start].ends_with('\n'));
                edits.push((range, if is_nested { format!("{bold}\n") } else { format!("\n{bold}\n\n") }));
            }
            _ => {}
        }
    }
    if edits.is_empty() { missed_bold(text) } else { edits }
}

/// Markdown sees italics between the stars of `O(m*n) time and O(m*n) space`.
fn is_two_products(text: &str, italics: &Range<usize>) -> bool {
    text[..italics.start].ends_with(ends_operand)
        && text[italics.end..].starts_with(|c: char| c.is_ascii_alphanumeric() || c == '(')
}

fn ends_operand(c: char) -> bool {
    c.is_ascii_alphanumeric() || ")]".contains(c)
}

/// Markdown does not see the bold in `**注意：**这里`, where no space follows the punctuation. HTML says it.
fn missed_bold(text: &str) -> Vec<(Range<usize>, String)> {
    let mut unpaired = HashSet::new();
    let mut paired = HashSet::new();
    for (event, range) in parse(text) {
        match event {
            // The parser gives each star that it could not pair as a text of its own.
            Event::Text(star) if &*star == "*" && !text[..range.start].ends_with('\\') => {
                unpaired.insert(range.start);
            }
            Event::Start(Tag::Strong) => paired.extend([range.start, range.end - 2]),
            _ => {}
        }
    }
    let mut edits = Vec::new();
    for [open, close] in bold_marks(text, |at| unpaired.contains(&at) || paired.contains(&at)) {
        if unpaired.contains(&open.start) || unpaired.contains(&close.start) {
            edits.extend([(open, "<strong>".to_owned()), (close, "</strong>".to_owned())]);
        }
    }
    edits
}

/// Each pair of `**` on a line, among those at a place that `is_free`. Powers, as in `2**n + 3**m`, are none.
fn bold_marks(text: &str, is_free: impl Fn(usize) -> bool) -> Vec<[Range<usize>; 2]> {
    let mut pairs = Vec::new();
    let mut open = None;
    for (at, _) in text.match_indices("**").filter(|&(at, _)| is_free(at)) {
        let before = &text[..at];
        let after = &text[at + 2..];
        let is_power = before.ends_with(ends_operand) && after.starts_with(|c: char| c.is_ascii());
        match open {
            _ if before.ends_with('*') || after.starts_with('*') => {}
            Some(start) if !before.ends_with(char::is_whitespace) && !text[start..at].contains('\n') => {
                pairs.push([start..start + 2, at..at + 2]);
                open = None;
            }
            _ if !is_power && !after.starts_with(char::is_whitespace) => open = Some(at),
            _ => {}
        }
    }
    pairs
}

/// An edit inside another is dropped; the next pass finds it again.
fn apply(text: &str, edits: Vec<(Range<usize>, String)>) -> String {
    let mut out = String::new();
    let mut done = 0;
    for (range, mut replacement) in edits {
        if range.start >= done {
            out += &text[done..range.start];
            // A heading is set off by one blank line on each side, not by two.
            if out.ends_with("\n\n") && replacement.starts_with('\n') {
                replacement.remove(0);
            }
            if text[range.end..].starts_with('\n') && replacement.ends_with("\n\n") {
                replacement.pop();
            }
            out += &replacement;
            done = range.end;
        }
    }
    out + &text[done..]
}

fn close_fence(text: &str) -> String {
    let followed = format!("{text}\n\nmore");
    let open = parse(&followed).find(|(event, range)| {
        matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_)))) && range.end == followed.len()
    });
    let Some((_, range)) = open else { return text.to_owned() };
    let block = followed[range].trim_start();
    let mark = if block.starts_with('~') { '~' } else { '`' };
    format!("{text}\n{}", &block[..block.len() - block.trim_start_matches(mark).len()])
}

fn parse(text: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter()
}

/// The post may be printed, so what a terminal would obey is shown instead.
fn printable(text: &str) -> String {
    let is_hidden = |c: char| c.is_control() && c != '\n' && c != '\t';
    let shown = |c: char| if is_hidden(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    crate::system::files::with_line_feeds(text).chars().map(shown).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn markup() -> impl Strategy<Value = String> {
        let pieces = [
            "\n",
            "\n\n",
            " ",
            "    ",
            "a",
            "字",
            "1.",
            "- ",
            "> ",
            "# ",
            "===",
            "---",
            "*",
            "**",
            "_",
            "`",
            "```",
            "~~~",
            "\\",
            "<",
            ">",
            "<div>",
            "<script>",
            "<i32>",
            "<!--",
            "-->",
            "&lt;",
            "[a]",
            "(javascript:b)",
            ": ",
            "|",
            "!",
        ];
        prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..24).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

        #[test]
        fn escaped_text_reads_as_it_was_typed(text in markup()) {
            let mut read = String::new();
            for (event, _) in parse(&escape(&text)) {
                match event {
                    Event::Text(words) => read += &words,
                    other => prop_assert!(matches!(other, Event::Start(Tag::Paragraph) | Event::End(_)), "{other:?}"),
                }
            }
            prop_assert_eq!(read, text.split_whitespace().collect::<Vec<_>>().join(" "));
        }

        #[test]
        fn a_note_has_no_markup_but_code_and_bold(text in markup()) {
            let note = inline(&text);
            for (event, _) in parse(&note) {
                match event {
                    Event::InlineHtml(tag) => prop_assert!(tag.ends_with("strong>"), "{note:?}"),
                    Event::Text(_) | Event::Code(_) | Event::Start(Tag::Paragraph | Tag::Strong) | Event::End(_) => {}
                    other => prop_assert!(false, "{other:?} in {note:?}"),
                }
            }
        }

        #[test]
        fn an_embedded_document_has_no_html_and_swallows_nothing(document in markup()) {
            let page = format!("{}\n\n# After\n", embed(&document));
            let mut headings = Vec::new();
            for (event, range) in parse(&page) {
                match event {
                    Event::Html(tag) | Event::InlineHtml(tag) => prop_assert!(HARMLESS_TAGS.contains(&&*tag), "{page:?}"),
                    Event::Start(Tag::Link { dest_url, .. }) => prop_assert!(is_safe_link(&dest_url)),
                    Event::Start(Tag::Heading { .. }) => headings.push(&page[range]),
                    _ => {}
                }
            }
            prop_assert_eq!(headings, ["# After\n"], "{:?}", page);
        }
    }

    #[test]
    fn a_note_keeps_its_code_and_bold() {
        assert_eq!(inline("**Mind** `a[i]<b>*`, not <b>"), "**Mind** `a[i]<b>*`, not &lt;b>");
        assert_eq!(inline("2**n + 3**m, `**`"), r"2\*\*n + 3\*\*m, `**`");
        assert_eq!(inline("dp**必须**倒推"), "dp**必须**倒推");
        assert_eq!(inline("**注意：**用**`dp`**数组"), "<strong>注意：</strong>用<strong>`dp`</strong>数组");
    }

    #[test]
    fn formatting_stays() {
        let document = "## Idea\nUse **a** `Vec<i32>`, not Vec<i64>: 10<sup>5</sup>. <!-- private -->\n\n```\n# <b>";
        assert_eq!(
            embed(document),
            "**Idea**\n\nUse **a** `Vec<i32>`, not Vec&lt;i64>: 10<sup>5</sup>. \n\n```\n# <b>\n```"
        );
    }
}
