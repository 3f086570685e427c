//! A problem's `notes.md`: the headings that ojay lays, and what the user wrote under each.

use std::ops::Range;

use anyhow::Result;
use pulldown_cmark::{Event, Parser, Tag};

use crate::files;
use crate::problem::Problem;
use crate::settings::Locale;

pub const FILE: &str = "notes.md";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Essence,
    ObviousApproach,
    Analysis,
    TurningPoint,
    Algorithm,
    Pitfalls,
    Complexity,
}

/// The Markdown of a `notes.md`, by section. Headings of the user's own stay in the text.
#[derive(Debug, Default)]
pub struct Notes {
    /// What comes before the first known heading.
    pub opening: String,
    sections: [String; Section::ALL.len()],
}

/// The text of a `notes.md`: every heading, with any text that `filled` has for it.
pub fn template(locale: Locale, filled: &[(Section, String)]) -> String {
    let section = |section: Section| {
        let texts = filled.iter().filter(|(of, _)| *of == section).map(|(_, text)| format!("\n{}\n", text.trim()));
        format!("## {}\n{}", section.heading(locale), texts.collect::<String>())
    };
    Section::ALL.map(section).join("\n")
}

/// Lays a blank `notes.md` where there is none.
pub fn lay(problem: &Problem, locale: Locale) -> Result<()> {
    if problem.files_named("notes").iter().all(|path| !is_markdown(path)) {
        files::write_new(&problem.dir.join(FILE), template(locale, &[]))?;
    }
    Ok(())
}

impl Section {
    pub const ALL: [Section; 7] = [
        Section::Essence,
        Section::ObviousApproach,
        Section::Analysis,
        Section::TurningPoint,
        Section::Algorithm,
        Section::Pitfalls,
        Section::Complexity,
    ];

    pub fn heading(self, locale: Locale) -> &'static str {
        match self {
            Section::Essence => locale.pick("The essence", "题目本质"),
            Section::ObviousApproach => locale.pick("The obvious approach", "常规解法"),
            Section::Analysis => locale.pick("Where it falls short", "问题分析"),
            Section::TurningPoint => locale.pick("The turning point", "思路转折"),
            Section::Algorithm => locale.pick("The algorithm", "算法思想"),
            Section::Pitfalls => locale.pick("Pitfalls", "易错点"),
            Section::Complexity => locale.pick("Complexity", "复杂度分析"),
        }
    }

    /// The section that a line is the heading of, in either language and however it is marked up.
    pub fn headed_by(line: &str) -> Option<Section> {
        let is_markup = |c: char| c.is_whitespace() || "#＃*_:：【】\u{200B}".contains(c);
        let words = line.trim_matches(is_markup).split_whitespace().collect::<Vec<_>>().join(" ");
        let is_named = |section: &Section| {
            [Locale::En, Locale::Zh].iter().any(|&locale| section.heading(locale).eq_ignore_ascii_case(&words))
        };
        // `* Pitfalls` is an item of a list.
        Section::ALL.into_iter().find(is_named).filter(|_| !line.trim_start().starts_with("* "))
    }
}

impl Notes {
    pub fn read(problem: &Problem) -> Result<Notes> {
        let path = problem.files_named("notes").into_iter().find(|path| is_markdown(path));
        Ok(Notes::parse(&path.map(|path| files::read_text(&path)).transpose()?.unwrap_or_default()))
    }

    pub fn section(&self, section: Section) -> &str {
        &self.sections[section as usize]
    }

    fn parse(text: &str) -> Notes {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut verbatim = verbatim(&text).into_iter().peekable();
        let (mut notes, mut current, mut offset) = (Notes::default(), None, 0);
        let mut lines = text.split_inclusive('\n').peekable();
        while let Some(line) = lines.next() {
            offset += line.len();
            while verbatim.next_if(|block| block.end <= offset - line.len()).is_some() {}
            match Section::headed_by(line).filter(|_| verbatim.peek().is_none_or(|block| block.start >= offset)) {
                Some(section) => {
                    current = Some(section);
                    let is_underline = |next: &&str| ["---", "==="].iter().any(|rule| next.starts_with(rule));
                    offset += lines.next_if(is_underline).map_or(0, str::len);
                }
                None => *current.map_or(&mut notes.opening, |section| &mut notes.sections[section as usize]) += line,
            }
        }
        notes
    }
}

/// The code blocks and comments, in which nothing is a heading.
fn verbatim(text: &str) -> Vec<Range<usize>> {
    let blocks = Parser::new(text).into_offset_iter().filter(|(event, range)| match event {
        Event::Start(Tag::CodeBlock(_)) => true,
        Event::Start(Tag::HtmlBlock) => text[range.clone()].starts_with("<!--"),
        _ => false,
    });
    blocks.map(|(_, range)| range).collect()
}

fn is_markdown(path: &std::path::Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md"))
}
