//! One statement: its examples, its constraints and its Markdown.

use super::document::{Format, Line};
use super::example::{self, Example};
use super::exponent::Flattened;
use super::sections::Sections;
use super::{label, typeset};
use crate::system::locale::Locale;

#[derive(Clone, Debug)]
pub struct Statement {
    pub locale: Locale,
    /// Without a title.
    pub markdown: String,
    /// The task in plain text: all but the examples.
    pub prose: String,
    pub examples: Vec<Example>,
    pub constraints: Vec<String>,
    pub flattened: Flattened,
}

impl Statement {
    pub fn read(lines: &[Line], sections: Sections, format: Format) -> Statement {
        let mut lines = lines[..sections.end].to_vec();
        let mut flattened = Flattened::default();
        // Where one exponent has come through, all have. HTML has them as tags, or has none.
        let listed = sections.listed(&lines);
        if !lines[listed.clone()].iter().any(|line| line.text.contains('^')) {
            let before: String = lines[..sections.constraints].iter().flat_map(|line| [&line.text, "\n"]).collect();
            for (at, line) in lines.iter_mut().enumerate() {
                for text in [&mut line.text, &mut line.source] {
                    if listed.contains(&at) {
                        *text = flattened.constraint(text, format != Format::Html, &before);
                    } else if !(sections.examples..sections.constraints).contains(&at) {
                        *text = flattened.prose(text);
                    }
                }
            }
        }
        let task = lines[..sections.examples].iter().chain(&lines[sections.constraints..sections.follow_up]);
        let prose = task.map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
        let constraints = lines[listed].iter().enumerate().map(|(at, line)| match label::read(&line.text) {
            Some((_, rest)) if at == 0 => rest,
            _ => pattern!(r"^\d+[.、] +")
                .find(&line.text)
                .map_or(line.text.as_str(), |number| &line.text[number.end()..]),
        });
        let is_chinese = lines.iter().any(|line| line.text.contains("输入") || line.text.contains('的'));
        Statement {
            locale: if is_chinese { Locale::Zh } else { Locale::En },
            markdown: if format == Format::Text {
                typeset::statement(&lines, sections)
            } else {
                typeset::joined(&lines)
            },
            examples: example::find(&lines[sections.examples..sections.constraints]),
            constraints: constraints.filter(|line| !line.is_empty()).map(without_stop).collect(),
            prose,
            flattened,
        }
    }
}

/// A post may end a formula as it does a sentence.
fn without_stop(constraint: &str) -> String {
    match constraint.strip_suffix('。') {
        Some(formula) if formula.is_ascii() => formula.to_owned(),
        _ => constraint.to_owned(),
    }
}
