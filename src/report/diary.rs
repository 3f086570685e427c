//! A day's post as Markdown: a title, contents, and a numbered chapter for each problem.

use super::markdown::{self, anchor, embed, escape, fenced, inline};
use crate::judge::Verdict;
use crate::language;
use crate::practice::journal::notes::Section;
use crate::practice::journal::post::{Chapter, Listing, Post};
use crate::practice::journal::{Breakage, Entry};
use crate::practice::settings::Settings;
use crate::say;
use crate::system::locale::Locale;

/// The words of a post are chosen by its language, and its links by the settings.
struct ChapterWriter<'a> {
    chapter: &'a Chapter<'a>,
    settings: &'a Settings,
    locale: Locale,
}

pub fn markdown(post: &Post, settings: &Settings, locale: Locale) -> String {
    let mut contents = Vec::new();
    let mut body = Vec::new();
    for (number, chapter) in (1..).zip(&post.chapters) {
        let writer = ChapterWriter { chapter, settings, locale };
        let title = chapter.problem.title(locale);
        let heading = format!("{number}. {}", escape(title));
        contents.push(format!(
            "- [{}]({})",
            heading.replace('[', "&#91;").replace(']', "&#93;"),
            anchor(&format!("{number}. {title}"))
        ));
        body.extend([format!("## {heading}"), writer.statement()]);
        for (part, (name, text)) in (1..).zip(writer.parts().into_iter().filter(|(_, text)| !text.is_empty())) {
            let heading = format!("{number}.{part} {name}");
            contents.push(format!("  - [{heading}]({})", anchor(&heading)));
            body.extend([format!("### {heading}"), text]);
        }
    }
    let titles: Vec<_> = post.chapters.iter().map(|chapter| escape(chapter.problem.title(locale))).collect();
    let series = locale.pick("LeetCode Diary", "LeetCode算法日记");
    let titles = titles.join(locale.pick(", ", "、"));
    let head = [
        format!(
            "# {series} - {}: {titles}",
            post.number.map_or(post.day.to_string(), |number| format!("Day {number}"))
        ),
        format!("**{}**", locale.pick("Contents", "目录")),
        contents.join("\n"),
        "---".to_owned(),
    ];
    blocks(head.into_iter().chain(body)) + "\n"
}

pub fn warn_of_missing_code(post: &Post) {
    let lacks_code = |chapter: &&Chapter| chapter.listings.iter().any(|listing| listing.code.is_none());
    for chapter in post.chapters.iter().filter(lacks_code) {
        let name = &chapter.problem.name;
        super::warning(&say!(
            "that day's code is not under problems/{name}/attempts, so the post lacks it",
            "problems/{name}/attempts 中没有那天的代码，日记里会缺少它"
        ));
    }
}

impl ChapterWriter<'_> {
    fn statement(&self) -> String {
        let problem = &self.chapter.problem;
        let locale = self.locale;
        let link = problem.manifest.url.as_deref().map(|url| self.settings.link(url.trim())).map(|url| {
            let is_plain = !url.contains(|c: char| c.is_whitespace() || c.is_control() || "<>".contains(c));
            if url.contains("://") && markdown::is_safe_link(&url) && is_plain {
                format!("<{url}>")
            } else {
                escape(&url)
            }
        });
        // The chapter's heading stands for the statement's own.
        let statement = self.chapter.statement.as_deref().unwrap_or("").trim_start();
        let title = statement.lines().next().filter(|line| line.starts_with("# "));
        let examples = (1..).zip(&self.chapter.examples).map(|(number, (input, answer))| {
            let [example, given, wanted] =
                locale.pick(["Example", "Input: ", "Output: "], ["示例", "输入：", "输出："]);
            let case = format!("{given}{}\n{wanted}{}", input.trim(), answer.trim());
            format!("**{example} {number}**\n\n{}", fenced("text", &case))
        });
        blocks(link.into_iter().chain([embed(&statement[title.map_or(0, str::len)..])]).chain(examples))
    }

    /// The numbered parts of the chapter, by name. Any may be empty.
    fn parts(&self) -> [(&'static str, String); 3] {
        let chapter = self.chapter;
        let locale = self.locale;
        let opening = chapter.notes.section(Section::Opening).trim_start_matches('\n');
        let title = opening.lines().next().filter(|line| line.starts_with("# "));
        let analysis = [Section::Essence, Section::ObviousApproach, Section::Analysis, Section::TurningPoint];
        let analysis = analysis.map(|section| self.section(section, String::new()));
        let breakages = chapter.breakages.iter().map(|&(verdict, breakage)| self.breakage(verdict, breakage));
        let measured = blocks(chapter.profiles.iter().map(|profile| self.measured(profile)));
        let method = [
            self.section(Section::Algorithm, String::new()),
            self.section(Section::Pitfalls, bullets(&chapter.pitfalls)),
            labelled(locale.pick("Inputs that broke my code", "出错的输入"), blocks(breakages)),
            labelled(locale.pick("Notes", "随手记"), bullets(&chapter.remarks)),
        ];
        [
            (
                Section::Opening.heading(locale),
                blocks([embed(&opening[title.map_or(0, str::len)..])].into_iter().chain(analysis)),
            ),
            (locale.pick("Approach", "解法"), blocks(method)),
            (Section::Code.heading(locale), blocks([self.code(), self.section(Section::Complexity, measured)])),
        ]
    }

    /// What the user wrote under a heading of `notes.md`, and then what the journal adds.
    fn section(&self, section: Section, added: String) -> String {
        let own = embed(self.chapter.notes.section(section));
        // A blank line inside a list would space out all its items.
        let is_one_list = added.starts_with("- ") && own.lines().last().is_some_and(|line| line.starts_with("- "));
        labelled(
            section.heading(self.locale),
            if is_one_list { format!("{own}\n{added}") } else { blocks([own, added]) },
        )
    }

    fn breakage(&self, verdict: Verdict, breakage: &Breakage) -> String {
        let labels = self.locale.pick(["Input: ", "Expected: ", "My answer: "], ["输入：", "预期：", "实际："]);
        let values =
            labels.into_iter().zip([Some(&breakage.input), breakage.expected.as_ref(), breakage.answer.as_ref()]);
        let mut lines: Vec<_> =
            values.filter_map(|(label, value)| Some(format!("{label}{}", shortened(value?)))).collect();
        let title = verdict.title_in(self.locale);
        lines.push(self.locale.pick(format!("Verdict: {title}"), format!("结果：{title}")));
        fenced("text", &lines.join("\n"))
    }

    fn code(&self) -> String {
        // Code in the notes would pass for the day's.
        let mut parts = vec![embed(&self.chapter.notes.words(Section::Code))];
        for Listing { entry, code } in &self.chapter.listings {
            let Some(code) = code else { continue };
            if self.chapter.listings.len() > 1 {
                parts.push(format!("**{}**", code.language.title()));
            }
            parts.push(fenced(code.language.name(), code.submitted_text()));
            if entry.is_unjudged() {
                let caveat = self.locale.pick(
                    "No test failed, but this code could not be fully judged.",
                    "没有用例出错，但这份代码未经完整判定。",
                );
                parts.push(caveat.to_owned());
            } else if entry.examples_only {
                parts.push(self.locale.pick("Checked on the examples only.", "仅通过了示例。").to_owned());
            }
        }
        blocks(parts)
    }

    /// A measurement has one variable, so it says what that was: the user's own analysis may have two.
    fn measured(&self, profile: &Entry) -> String {
        let locale = self.locale;
        let is_grid = matches!(&profile.sizes[..], [rows, row] if *row == rows.replace(".length", "[i].length"));
        let growths = locale
            .pick(["time", "memory"], ["时间", "空间"])
            .into_iter()
            .zip([&profile.time_growth, &profile.memory_growth]);
        let mut growths: Vec<_> =
            growths.filter_map(|(what, growth)| Some(format!("{what} {}", escape(growth.as_ref()?)))).collect();
        if growths.is_empty() {
            return String::new();
        }
        if is_grid {
            growths = growths.iter().map(|growth| growth.replace("O(n²)", "O(m × n)")).collect();
        }
        let growths = growths.join(locale.pick(", ", "，"));

        let mut terms = Vec::new();
        if self.chapter.is_of_other_code(profile) {
            terms.push(locale.pick("another version of the code", "另一版代码").to_owned());
        } else if self.chapter.listings.len() > 1 {
            let language = profile.language.as_deref().and_then(|name| language::named(name).ok());
            terms.extend(language.map(|language| language.title().to_owned()));
        }
        if is_grid {
            terms.push(locale.pick("on grids with m = n", "取 m = n 的网格").to_owned());
        } else if !profile.sizes.is_empty() {
            terms.push(format!("n = {}", escape(&profile.sizes.join(" = "))));
            if profile.sizes.len() > 1 && growths.contains("O(n²)") {
                terms.push(locale.pick("so O(m × n) shows as O(n²)", "此时 O(m × n) 即 O(n²)").to_owned());
            }
        }
        let terms = terms.join(locale.pick(", ", "，"));
        if terms.is_empty() {
            locale.pick(format!("Measured: {growths}."), format!("实测：{growths}。"))
        } else {
            locale.pick(format!("Measured ({terms}): {growths}."), format!("实测（{terms}）：{growths}。"))
        }
    }
}

fn labelled(label: &str, text: String) -> String {
    if text.is_empty() { text } else { format!("#### {label}\n\n{text}") }
}

/// A note of several lines keeps its line breaks.
fn bullets(notes: &[&str]) -> String {
    let lines =
        |note: &str| note.lines().map(inline).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("  \n  ");
    notes.iter().map(|note| format!("- {}", lines(note))).collect::<Vec<_>>().join("\n")
}

fn blocks(blocks: impl IntoIterator<Item = String>) -> String {
    blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// A value that the journal has cut short cannot be copied anyway, so it is shortened to fit the page.
fn shortened(value: &str) -> String {
    if value.ends_with('…') { super::text::fit(value, 56) } else { value.to_owned() }
}
