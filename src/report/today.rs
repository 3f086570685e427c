//! The report of `today`.

use colored::Colorize;
use serde_json::json;

use super::list::{self, ProblemRow};
use super::{advice, journal, text};
use crate::practice::journal::plan::{Plan, Suggestion};
use crate::practice::journal::{Day, History, Standing};
use crate::practice::study_plan::{Pace, StudyPlan};
use crate::say;
use crate::system::locale::{Locale, pick};

/// A backlog longer than this is counted, not listed: it should not put anyone off.
const MOST_LISTED: usize = 8;
const WIDEST_HEADING: usize = 52;

struct TodayGroup<'a> {
    title: &'a str,
    rows: Vec<(&'a Standing<'a>, String)>,
    total: usize,
    /// The command that shows the rest.
    rest: &'a str,
}

pub fn print(history: &History, plan: &Plan, study_plan: Option<&StudyPlan>, pace: Option<Pace>, locale: Locale) {
    let today = history.today;
    let due = |standing: &Standing| say!("due {}", "{}到期", journal::when(standing.due().unwrap_or(today), today));
    let next = plan.next.iter().map(|Suggestion { standing, weak_topic }| {
        (
            *standing,
            weak_topic.map_or_else(String::new, |topic| {
                say!("weak topic: {}", "薄弱标签：{}", super::topic::name(topic, locale))
            }),
        )
    });
    let groups = [
        TodayGroup::new(pick("Solved today", "今日已解答"), &plan.done, "ojay log --date today", |standing| {
            done(standing, today)
        }),
        TodayGroup::new(pick("Unfinished", "未完成"), &plan.unfinished, "ojay list --state started", |standing| {
            unfinished(standing, today)
        }),
        TodayGroup::new(pick("Reviews due", "待复习"), &plan.due, "ojay list --state due", due),
        TodayGroup { title: pick("Try next", "推荐练习"), rows: next.collect(), total: plan.next.len(), rest: "" },
    ];
    let headings = groups.iter().flat_map(|group| &group.rows).map(|(standing, _)| standing.problem.heading(locale));
    let widest = headings.map(|heading| text::width(&text::clean(&heading))).max().unwrap_or(0);
    let width = widest.min(WIDEST_HEADING).min(text::columns() - 10);

    let mut blocks = vec![heading(history)];
    blocks.extend(study_plan.map(|study_plan| super::study_plan::progress(study_plan, pace)));
    blocks.extend(groups.iter().filter(|group| group.total > 0).map(|group| group.block(width, locale)));
    blocks.push(next_step(plan, today).dimmed().to_string());
    super::line(&blocks.join("\n\n"));
}

pub fn json(history: &History, plan: &Plan, study_plan: Option<&StudyPlan>, pace: Option<Pace>) {
    let rows =
        |standings: &[&Standing]| json!(standings.iter().map(|standing| ProblemRow::new(standing)).collect::<Vec<_>>());
    let next = plan.next.iter().map(|suggestion| {
        let mut row = json!(ProblemRow::new(suggestion.standing));
        row["weak_topic"] = suggestion.weak_topic.into();
        row
    });
    super::json::print(&json!({
        "date": history.today,
        "day": history.day_number(history.today),
        "streak": history.streak(),
        "practised": history.days.contains_key(&history.today),
        "plan": study_plan.map(|study_plan| super::study_plan::json(study_plan, pace)),
        "done": rows(&plan.done),
        "unfinished": rows(&plan.unfinished),
        "due": rows(&plan.due),
        "next": next.collect::<Vec<_>>(),
    }));
}

impl<'a> TodayGroup<'a> {
    fn new(title: &'a str, all: &[&'a Standing<'a>], rest: &'a str, detail: impl Fn(&Standing) -> String) -> Self {
        let rows = all.iter().take(MOST_LISTED).map(|&standing| (standing, detail(standing))).collect();
        TodayGroup { title, rows, total: all.len(), rest }
    }

    fn block(&self, width: usize, locale: Locale) -> String {
        let mut lines = vec![self.title.bold().to_string()];
        let beside = |detail: &String| width + 12 + text::width(&text::clean(detail)) <= text::columns();
        let fits = self.rows.iter().all(|(_, detail)| beside(detail));
        for (standing, detail) in &self.rows {
            let heading = text::pad(&text::fit(&standing.problem.heading(locale), width), width);
            let difficulty = list::difficulty(standing.problem.manifest.difficulty, locale).to_string();
            let line = format!("  {heading}  {}", text::pad(&difficulty, 6));
            let detail = text::clean(detail);
            lines.push(if detail.is_empty() {
                line.trim_end().to_owned()
            } else if fits {
                format!("{line}  {}", detail.dimmed())
            } else {
                format!("{}\n{}", line.trim_end(), text::wrap(&detail, "    ", "    ").dimmed())
            });
        }
        if self.total > self.rows.len() {
            let more = say!("and {} more: {}", "另有 {} 道：{}", text::count(self.total - self.rows.len()), self.rest);
            lines.push(text::wrap(&more, "  ", "  ").dimmed().to_string());
        }
        lines.join("\n")
    }
}

fn heading(history: &History) -> String {
    let today = history.today;
    let streak = history.streak();
    let mut facts = vec![say!("Day {}", "第 {} 天", history.day_number(today)).bold().to_string(), today.to_string()];
    facts.push(if history.days.is_empty() {
        say!("no streak yet", "尚未连续打卡")
    } else if streak == 0 {
        say!("one check today starts a new streak", "今天评测一次即可重新开始打卡")
    } else {
        say!("streak {}", "连续打卡 {}", text::counted(streak, "day", "天"))
    });
    if streak > 0 && history.days.range(today..=today + 1).next().is_none() {
        facts.push(pick("one check today keeps it", "今天评测一次即可延续").yellow().to_string());
    }
    journal::facts(&facts)
}

fn done(standing: &Standing, today: Day) -> String {
    let Some(review) = standing.review else { return String::new() };
    let caveat = if standing.is_on_examples_only() { pick(", examples only", "，仅示例") } else { "" };
    let effort = journal::effort(review.solve.effort);
    let when = journal::when(review.due, today);
    say!("{effort}{caveat} · graded {} · review {when}", "{effort}{caveat} · 评级：{} · {when}复习", review.grade)
}

fn unfinished(standing: &Standing, today: Day) -> String {
    let Some(progress) = standing.progress else { return String::new() };
    let when = say!("last tried {}", "{}尝试过", journal::when(progress.last_day.unwrap_or(today), today));
    if progress.effort.is_first_try() { when } else { format!("{when} · {}", journal::effort(progress.effort)) }
}

fn next_step(plan: &Plan, today: Day) -> String {
    let is_at_hand = |standing: &&&Standing| {
        standing.progress.is_some_and(|progress| {
            progress.last_day == Some(today) && (progress.effort.from_blank || !standing.is_solved())
        })
    };
    if let Some(standing) = plan.unfinished.iter().chain(&plan.due).find(is_at_hand) {
        return advice::command("check", &standing.problem);
    }
    match plan.due.first().copied().or(plan.next.first().map(|suggestion| suggestion.standing)) {
        Some(standing) => advice::command("start", &standing.problem),
        None => match plan.unfinished.first() {
            Some(standing) => advice::command("check", &standing.problem),
            None => text::wrap(
                pick(
                    "Nothing new is left; `ojay start daily` or `ojay new` adds a problem.",
                    "没有新题了；用 `ojay start daily` 或 `ojay new` 添加一道。",
                ),
                "",
                "",
            ),
        },
    }
}
