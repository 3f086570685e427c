//! A problem's `notes.md`: the headings that ojay writes, and what the user wrote under each.

use std::ops::Range;

use anyhow::Result;
use pulldown_cmark::{Event, Parser, Tag};

use crate::problem::Problem;
use crate::system::files;
use crate::system::locale::Locale;

pub const FILE: &str = "notes.md";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// Also what comes before the first known heading.
    Opening,
    Essence,
    ObviousApproach,
    Analysis,
    TurningPoint,
    Algorithm,
    Pitfalls,
    Code,
    Complexity,
}

/// The Markdown of a `notes.md`, by section. Headings of the user's own stay in the text.
#[derive(Debug, Default)]
pub struct Notes {
    sections: [String; Section::ALL.len()],
}

/// Writes a blank `notes.md` where there is none.
pub fn create(problem: &Problem, locale: Locale) -> Result<()> {
    if problem.files_named("notes").iter().all(|path| !is_markdown(path)) {
        let sections = Section::ALL.into_iter().filter(|section| !section.is_part());
        let headings: Vec<_> = sections.map(|section| format!("## {}\n", section.heading(locale))).collect();
        files::write_copy(&problem.dir.join(FILE), headings.join("\n"))?;
    }
    Ok(())
}

impl Section {
    pub const ALL: [Section; 9] = [
        Section::Opening,
        Section::Essence,
        Section::ObviousApproach,
        Section::Analysis,
        Section::TurningPoint,
        Section::Algorithm,
        Section::Pitfalls,
        Section::Code,
        Section::Complexity,
    ];

    pub fn heading(self, locale: Locale) -> &'static str {
        match self {
            Section::Opening => locale.pick("Analysis", "题目解析"),
            Section::Essence => locale.pick("The essence", "题目本质"),
            Section::ObviousApproach => locale.pick("The obvious approach", "常规解法"),
            Section::Analysis => locale.pick("Where it falls short", "问题分析"),
            Section::TurningPoint => locale.pick("The turning point", "思路转折"),
            Section::Algorithm => locale.pick("The algorithm", "算法思想"),
            Section::Pitfalls => locale.pick("Pitfalls", "易错点"),
            Section::Code => locale.pick("Code", "代码实现"),
            Section::Complexity => locale.pick("Complexity", "复杂度分析"),
        }
    }

    /// The section that a line is the heading of, in either language and however it is marked up.
    fn headed_by(line: &str) -> Option<Section> {
        let is_markup = |c: char| c.is_whitespace() || "#＃*_:：【】\u{200B}".contains(c);
        let words = line.trim_matches(is_markup).split_whitespace().collect::<Vec<_>>().join(" ");
        let is_named = |section: &Section| {
            [Locale::En, Locale::Zh].iter().any(|&locale| section.heading(locale).eq_ignore_ascii_case(&words))
        };
        let is_marked = line.starts_with('#');
        if is_marked && ["Approach", "解法"].contains(&&*words) {
            return Some(Section::Algorithm);
        }
        // `* Pitfalls` is an item of a list.
        if line.trim_start().starts_with("* ") {
            return None;
        }
        Section::ALL.into_iter().find(is_named).filter(|section| is_marked || !section.is_part())
    }

    /// Whether it heads a numbered part of the post. Only notes that came from a post have those.
    fn is_part(self) -> bool {
        matches!(self, Section::Opening | Section::Code)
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

    /// A section without its blocks of code.
    pub fn words(&self, section: Section) -> String {
        let mut text = self.section(section).to_owned();
        verbatim(&text).into_iter().rev().for_each(|block| text.replace_range(block, ""));
        text
    }

    pub(crate) fn parse(text: &str) -> Notes {
        let text = files::with_line_feeds(text);
        let mut verbatim = verbatim(&text).into_iter().peekable();
        let mut notes = Notes::default();
        let mut current = Section::Opening;
        let mut offset = 0;
        let mut lines = text.split_inclusive('\n').peekable();
        while let Some(line) = lines.next() {
            offset += line.len();
            while verbatim.next_if(|block| block.end <= offset - line.len()).is_some() {}
            let is_prose = verbatim.peek().is_none_or(|block| block.start >= offset);
            match Section::headed_by(line) {
                Some(section) if is_prose => {
                    current = section;
                    let is_underline = |next: &&str| ["---", "==="].iter().any(|rule| next.starts_with(rule));
                    offset += lines.next_if(is_underline).map_or(0, str::len);
                }
                _ => notes.sections[current as usize] += line,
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
