//! The report of `log`: the entries, day by day.

use colored::Colorize;
use serde::Serialize;

use super::{journal, text};
use crate::practice::journal::{Day, Effort, Entry, Event, History};
use crate::practice::settings::Settings;
use crate::say;
use crate::system::locale::pick;

/// An entry as it was written, and what is worked out about it.
#[derive(Serialize)]
struct EntryRow<'a> {
    #[serde(flatten)]
    entry: &'a Entry,
    day: Day,
    solved: bool,
    withdrawn: bool,
    #[serde(flatten)]
    effort: Option<Effort>,
}

/// How many days are listed where no first day is asked for.
const LATEST_DAYS: usize = 30;
const WIDEST_NAME: usize = 32;
const WEEKDAYS_ZH: [&str; 7] = ["周一", "周二", "周三", "周四", "周五", "周六", "周日"];

pub fn print(history: &History, settings: &Settings, is_whole: bool) {
    let rows = rows(history, settings);
    let days: Vec<_> = rows.chunk_by(|a, b| a.day == b.day).collect();
    let (earlier, shown) = days.split_at(if is_whole { 0 } else { days.len().saturating_sub(LATEST_DAYS) });
    let names = shown.iter().copied().flatten().map(|row| text::width(&text::clean(&row.entry.problem)));
    let columns = text::columns();
    let width = names.max().unwrap_or(0).min(WIDEST_NAME).min(columns - 20);

    let mut blocks = Vec::new();
    for rows in shown {
        let day = rows[0].day;
        let weekday = WEEKDAYS_ZH[day.date().weekday().to_monday_zero_offset() as usize];
        let mut heading = format!("{day} {}", pick(day.date().strftime("%a").to_string(), weekday.to_owned()));
        if history.days.contains_key(&day) {
            heading += &say!(" · Day {}", " · 第 {} 天", history.day_number(day));
        }
        let lines = rows.iter().map(|row| row.line(width, columns));
        blocks.push([heading.bold().to_string()].into_iter().chain(lines).collect::<Vec<_>>().join("\n"));
    }
    if let Some(first) = earlier.first() {
        let days = text::counted(earlier.len(), "earlier day", "天");
        let day = first[0].day;
        blocks.push(
            text::wrap(&say!("--since {day} adds {days}", "加上 --since {day} 可查看更早的 {days}"), "", "")
                .dimmed()
                .to_string(),
        );
    }
    super::line(&if blocks.is_empty() {
        say!("Nothing is logged.", "还没有记录。")
    } else {
        blocks.join("\n\n")
    });
}

pub fn json(history: &History, settings: &Settings) {
    rows(history, settings).iter().for_each(super::json::print);
}

fn rows<'a>(history: &'a History, settings: &Settings) -> Vec<EntryRow<'a>> {
    let row = |entry: &'a Entry| {
        let solve = history.problems.get(&entry.problem).and_then(|progress| progress.solve_by(entry));
        let day = entry.at.day(settings);
        let withdrawn = history.is_withdrawn(entry);
        EntryRow { entry, day, solved: solve.is_some(), withdrawn, effort: solve.map(|solve| solve.effort) }
    };
    let mut rows: Vec<_> = history.entries.iter().map(row).collect();
    // Across time zones, a later moment can belong to an earlier day.
    rows.sort_by_key(|row| row.day);
    rows
}

impl EntryRow<'_> {
    fn line(&self, width: usize, columns: usize) -> String {
        let entry = self.entry;
        let time = entry.at.local().strftime("%H:%M").to_string();
        let name = text::fit(&entry.problem, width);
        let what = match (entry.event, entry.verdict) {
            (Event::Check, Some(verdict)) if self.withdrawn => verdict.label().yellow(),
            (Event::Check, Some(verdict)) => text::tint(verdict.label(), verdict),
            (Event::CounterExample, _) => pick("stress", "对拍").red(),
            (Event::Accept, _) => pick("accept", "力扣通过").green(),
            (Event::Import, _) => pick("import", "导入").green(),
            (Event::Start, _) => pick("start", "开始").normal(),
            (Event::Restore, _) => pick("restore", "恢复").normal(),
            (Event::Hint, _) => pick("hint", "提示").normal(),
            (Event::Profile, _) => pick("profile", "复杂度").normal(),
            (Event::Grade, _) => pick("grade", "自评").normal(),
            _ if entry.pitfall => pick("pitfall", "易错点").cyan(),
            _ => pick("note", "笔记").cyan(),
        };
        let start =
            format!("  {}  {}  {}", time.dimmed(), text::pad(&name, width), text::pad(&what.to_string(), pick(7, 8)));
        let details = text::clean_lines(&self.details().join(" · "));
        let margin = text::width(&start) + 2;
        if details.is_empty() {
            start.trim_end().to_owned()
        } else if margin + text::width(&details) <= columns && !details.contains('\n') {
            format!("{start}  {details}")
        } else if margin + 32 <= columns {
            let indent = " ".repeat(margin);
            format!("{start}  {}", text::wrap(&details, &indent, &indent).trim_start())
        } else {
            format!("{}\n{}", start.trim_end(), text::wrap(&details, "         ", "         "))
        }
    }

    fn details(&self) -> Vec<String> {
        let entry = self.entry;
        let is_accepted = entry.is_accepted();
        let mut details = Vec::new();
        if let (Some(passed), Some(total @ 1..)) = (entry.passed, entry.total) {
            details.push(format!("{passed}/{total}"));
        }
        details.extend(entry.broke_on.as_ref().map(|breakage| say!("at {}", "用例 {}", breakage.case)));
        if is_accepted || matches!(entry.event, Event::Start | Event::Import) {
            details.extend(entry.language.clone());
        }
        if is_accepted {
            let time = entry.time_ms.and_then(|ms| std::time::Duration::try_from_secs_f64(ms / 1000.0).ok());
            details.extend(time.map(text::duration));
            details.extend(entry.memory_bytes.filter(|&bytes| bytes >= 1024).map(text::bytes));
        }
        let flags = [
            (entry.watched && !is_accepted, pick("watched", "保存时自动评测")),
            (entry.submitted, pick("on the site", "力扣的结果")),
            (entry.outside_constraints, pick("outside the constraints", "不满足约束")),
            (entry.examples_only, pick("examples only", "仅示例")),
            (entry.hidden_tests.is_some(), pick("hidden tests", "含隐藏用例")),
            (self.withdrawn, pick("withdrawn", "已撤销")),
        ];
        for (is_set, flag) in flags {
            if is_set {
                details.push(flag.to_owned());
            }
        }
        details.extend(self.effort.map(|effort| say!("solved: {}", "已解答：{}", journal::effort(effort))));
        details.extend(entry.grade.map(|grade| grade.to_string()));
        details.extend(entry.time_growth.as_ref().map(|growth| say!("time {growth}", "时间 {growth}")));
        details.extend(entry.memory_growth.as_ref().map(|growth| say!("memory {growth}", "空间 {growth}")));
        details.extend(entry.text.as_deref().map(|text| match (entry.event, text) {
            (Event::Hint, "idea") => pick(text, "思路").to_owned(),
            (Event::Hint, "answer") => pick(text, "参考解").to_owned(),
            _ => text.to_owned(),
        }));
        details
    }
}
