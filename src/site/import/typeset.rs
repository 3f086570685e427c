//! The Markdown that is saved: copied text gets its structure back, and Markdown stays as it is.

use unicode_width::UnicodeWidthStr;

use super::code;
use super::document::{Line, LineKind};
use super::html::fence_for;
use super::label::{self, Label};
use super::sections::Sections;

/// Lines of Markdown, with no blank line at either end or twice in a row outside code.
pub fn joined(lines: &[Line]) -> String {
    let mut out = String::new();
    for line in lines.iter().filter(|line| !(line.source.starts_with("<!--") && line.text.is_empty())) {
        if line.kind == LineKind::Code || !line.source.is_empty() || !(out.is_empty() || out.ends_with("\n\n")) {
            out += &line.source;
            out.push('\n');
        }
    }
    out.trim_end().to_owned()
}

/// Copied text as Markdown: examples in blocks, constraints in a list, and nothing taken for markup.
pub fn statement(lines: &[Line], sections: Sections) -> String {
    let mut paragraphs = Vec::new();
    let mut at = 0;
    while let Some(line) = lines.get(at) {
        if line.text.is_empty() {
            at += 1;
            continue;
        }
        let is_heading = |line: &Line| matches!(label::read(&line.text), Some((Label::Example(_), "")));
        let in_list = (sections.constraints + 1..sections.follow_up).contains(&at);
        let mut taken = 1;
        if is_heading(line) || (at == sections.constraints && at < sections.follow_up) {
            paragraphs.push(format!("**{}**", escaped(&line.text)));
        } else if (sections.examples..sections.constraints).contains(&at) {
            taken = lines[at..sections.constraints].iter().take_while(|line| !is_heading(line)).count();
            let block = joined(&lines[at..at + taken]).replace("\n\n", "\n");
            paragraphs.push(fenced(&block, "text"));
        } else if in_list || line.kind == LineKind::Bullet {
            push_item(&mut paragraphs, &line.text);
        } else {
            paragraphs.push(escaped(&line.text));
        }
        at += taken;
    }
    paragraphs.join("\n\n")
}

/// A post's analysis as Markdown. Copying leaves a heading as a short line with no punctuation.
pub fn notes(lines: &[Line]) -> String {
    let mut blocks = code::places(lines).into_iter().peekable();
    let mut paragraphs = Vec::new();
    let mut at = 0;
    while let Some(line) = lines.get(at) {
        if let Some(place) = blocks.next_if(|place| place.start == at) {
            at = place.end;
            let block = joined(&lines[place]);
            paragraphs.push(fenced(&block, code::language_of(&block).map_or("text", |language| language.name())));
            continue;
        }
        let opens_paragraph = at == 0 || lines[at - 1].text.is_empty();
        let is_heading = |words: &str| words.width() <= 16 && words.chars().all(|c| c.is_alphabetic() || c == ' ');
        let unnumbered = line.text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.').trim_start();
        match line.kind {
            _ if line.text.is_empty() => {}
            LineKind::Bullet => push_item(&mut paragraphs, &line.text),
            _ if opens_paragraph && !unnumbered.is_empty() && is_heading(unnumbered) => {
                paragraphs.push(format!("{} {unnumbered}", if unnumbered == line.text { "###" } else { "##" }));
            }
            _ => paragraphs.push(escaped(&line.text)),
        }
        at += 1;
    }
    paragraphs.join("\n\n")
}

fn push_item(paragraphs: &mut Vec<String>, text: &str) {
    let item = format!("- {}", escaped(text));
    match paragraphs.last_mut().filter(|last| last.starts_with("- ")) {
        Some(list) => *list += &format!("\n{item}"),
        None => paragraphs.push(item),
    }
}

fn fenced(block: &str, language: &str) -> String {
    format!("{0}{language}\n{block}\n{0}", fence_for(block, 3))
}

/// Text with nothing left in it that Markdown would take for markup.
pub fn escaped(text: &str) -> String {
    if !text.contains(['\\', '`', '*', '<', '_', '(', '&', '#', '>']) {
        return text.to_owned();
    }
    let markup = pattern!(r"[\\`*]|<[A-Za-z/!]|\b_|_\b|\]\(|&\w+;|^[#>]");
    markup.replace_all(text, r"\$0").into_owned()
}
