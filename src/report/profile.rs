//! The report of `profile`: two charts, the growths that fit, and the distance to the limits.

use std::time::Duration;

use colored::Colorize;
use serde_json::json;

use super::{advice, check, failure, json, plot, text};
use crate::judge::Verdict;
use crate::language::{Gauge, Source};
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::say;
use crate::stress::extent::Extent;
use crate::stress::growth::Growth;
use crate::stress::survey::{Survey, WorstSource};
use crate::system::locale::pick;

pub struct ProfileReport<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub survey: &'a Survey,
}

const CHART_COLUMNS: usize = 36;

pub fn progress(size: usize) {
    super::progress::show(|| say!("measuring at size {}", "正在测量规模 {}", text::count(size)));
}

impl ProfileReport<'_> {
    pub fn print(&self) {
        let time = self.survey.time_formula();
        let memory = self.survey.memory_formula();
        let named = |formula: Option<&str>, growth: Option<Growth>| {
            formula.zip(growth).map(|(formula, growth)| format!("{}  {}", formula.bold(), adjective(growth)))
        };
        let counted = match self.source.language.gauge() {
            Gauge::Allocated => pick(
                " at most: this counts all that is allocated, garbage too",
                "，这是上界：统计的是全部分配，包括已成为垃圾的",
            ),
            Gauge::Held | Gauge::Resident => pick(", not counting the input or the stack", "，不含输入和调用栈"),
        };
        let rows = [
            (pick("time", "时间"), named(time, self.survey.time).unwrap_or_else(|| self.why_time_is_unclear())),
            (
                pick("memory", "空间"),
                named(memory, self.survey.memory)
                    .map_or_else(|| say!("cannot tell", "无法判断"), |named| named + counted),
            ),
            ("n", self.meaning_of_n()),
            (pick("limits", "限制"), self.nearness()),
        ];
        let rows = rows.iter().filter(|(label, words)| words != label);
        let rows = rows
            .map(|(label, words)| text::wrap(words, &format!("  {}  ", text::pad(label, 6).dimmed()), &" ".repeat(10)));
        let caveats = self.survey.caveats.iter().map(|caveat| text::caveat_line(&caveat.to_string()));

        let heading = check::heading(self.workspace, self.problem, self.source);
        let mut blocks = vec![[heading].into_iter().chain(caveats).collect::<Vec<_>>().join("\n")];
        match &self.survey.crash {
            Some(crash) => {
                blocks.push(failure::block(self.workspace, crash, &crash.cases[0]));
                let next = say!(
                    "`{}` finds a small input that fails.",
                    "`{}` 可以找出一组出错的小规模输入。",
                    advice::command("stress", self.problem)
                );
                blocks.push(text::wrap(
                    &format!("{}  {next}", text::tint(crash.verdict.title(), crash.verdict).bold()),
                    "",
                    "",
                ));
            }
            None => blocks.extend(self.charts().into_iter().chain([rows.collect::<Vec<_>>().join("\n")])),
        }
        super::line(&blocks.join("\n\n"));
    }

    pub fn print_json(&self) {
        let Survey { profile, time, memory, worst, .. } = self.survey;
        let millis = |time: Duration| time.as_nanos() as f64 / 1e6;
        let points = profile.points.iter();
        let points =
            points.map(|at| json!({ "size": at.size, "time_ms": millis(at.time()), "memory_bytes": at.memory() }));
        let failure = Some(worst.verdict).filter(|verdict| verdict.is_failure());
        json::print(&json!({
            "problem": self.problem.name,
            "language": self.source.language.name(),
            "time": { "growth": time, "formula": self.survey.time_formula() },
            "memory": { "growth": memory, "formula": self.survey.memory_formula() },
            "n": self.meaning_of_n(),
            "size_limit": profile.size_limit,
            "points": points.collect::<Vec<_>>(),
            "worst": {
                "name": self.worst_name(),
                "time_ms": millis(worst.time),
                "memory_bytes": worst.memory,
                "failure": failure,
            },
        }));
    }

    fn worst_name(&self) -> &str {
        match self.survey.worst_source {
            WorstSource::Largest => pick("the largest input", "最大规模的输入"),
            WorstSource::Generated => pick("a generated input", "一组生成的输入"),
            WorstSource::Hidden => pick("a hidden test", "一个隐藏用例"),
            WorstSource::File => &self.survey.worst.case.name,
        }
    }

    fn worst_in_prose(&self) -> String {
        let name = text::clean(self.worst_name());
        if self.survey.worst_source == WorstSource::File {
            say!("the case {name}", "用例 {name} ")
        } else {
            name.into_owned()
        }
    }

    fn charts(&self) -> Option<String> {
        let profile = &self.survey.profile;
        let room = text::columns() - 2;
        if profile.points.len() < 2 {
            return None;
        }
        let columns = if room >= 2 * 24 + 4 { ((room - 4) / 2).min(CHART_COLUMNS) } else { room.min(CHART_COLUMNS) };
        let seconds = |seconds| fine_duration(Duration::from_secs_f64(seconds));
        let time =
            plot::chart(pick("time", "时间"), &profile.samples(|point| point.time().as_secs_f64()), seconds, columns);
        let memory = plot::chart(
            pick("memory", "空间"),
            &profile.samples(|point| point.memory() as f64),
            |bytes| text::bytes(bytes as u64),
            columns,
        );
        let lines =
            text::side_by_side(&time, &memory, room).unwrap_or_else(|| [time, vec![String::new()], memory].concat());
        Some(lines.iter().map(|line| format!("  {line}").trim_end().to_owned()).collect::<Vec<_>>().join("\n"))
    }

    fn why_time_is_unclear(&self) -> String {
        let survey = self.survey;
        if survey.is_unrepresentative {
            say!(
                "cannot tell: {} is far slower than the inputs that were measured",
                "无法判断：{}比测量所用的输入慢得多",
                self.worst_in_prose()
            )
        } else if survey.profile.points.last().is_some_and(|last| last.time() < Duration::from_micros(20)) {
            say!(
                "cannot tell: the generated inputs took too little time, and may have missed the worst case",
                "无法判断：生成的输入耗时太短，可能没有覆盖最坏情况"
            )
        } else {
            say!("cannot tell: no one growth fits the measurements", "无法判断：测量结果不符合任何一种复杂度")
        }
    }

    /// What grows with the size, and what has stopped short of it.
    fn meaning_of_n(&self) -> String {
        let grows = |extent: &&Extent| self.survey.grows(extent);
        let (growing, others): (Vec<_>, Vec<_>) = self.survey.extents.iter().partition(grows);
        let is_grid = growing.iter().any(|row| {
            growing.iter().any(|grid| row.name == grid.name.replace(".length", "[i].length") && row != grid)
        });
        let names: Vec<_> = growing.iter().map(|extent| extent.name.as_str()).collect();
        let mut parts = vec![if names.is_empty() {
            say!("the size that inputs are generated for", "生成输入所用的规模")
        } else {
            names.join(pick(" and ", " 和 "))
        }];
        parts[0] +=
            if is_grid { pick(", so O(m·n) shows as O(n²)", "，所以 O(m·n) 显示为 O(n²)") } else { "" };
        let lengths = others.iter().filter(|extent| extent.is_length);
        parts.extend(
            lengths.map(|extent| say!("{} comes to {}", "{} 最大为 {}", extent.name, text::count(extent.value))),
        );
        text::clean(&parts.join(pick("; ", "；"))).into_owned()
    }

    fn nearness(&self) -> String {
        let Survey { worst, limits, profile, .. } = self.survey;
        let time_limit = text::duration(limits.cpu);
        let memory_limit = text::bytes(limits.memory);
        let mut name = self.worst_in_prose();
        if self.survey.worst_source == WorstSource::Largest {
            name += &say!(", n = {},", "（n = {}）", text::count(profile.size_limit));
        }
        let unknown = if self.survey.has_hidden_tests {
            ""
        } else {
            pick("; the site may have a slower input", "；力扣可能有更耗时的输入")
        };
        match worst.verdict {
            Verdict::Tle => say!(
                "{name} {} the time limit of {time_limit}",
                "{name}{}了 {time_limit} 的时间限制",
                pick("exceeds", "超出").red().bold()
            ),
            Verdict::Mle => say!(
                "{name} {} the memory limit of {memory_limit}",
                "{name}{}了 {memory_limit} 的内存限制",
                pick("exceeds", "超出").red().bold()
            ),
            _ => say!(
                "{name} takes {} ({} of {time_limit}) and {} ({} of {memory_limit}){unknown}",
                "{name}用时 {}（限制 {time_limit}，占 {}），内存 {}（限制 {memory_limit}，占 {}）{unknown}",
                fine_duration(worst.time),
                percent(worst.time.div_duration_f64(limits.cpu)),
                text::bytes(worst.memory),
                percent(worst.memory as f64 / limits.memory as f64),
            ),
        }
    }
}

fn adjective(growth: Growth) -> &'static str {
    match growth {
        Growth::Constant => pick("flat", "常数级"),
        Growth::Linear => pick("linear", "线性"),
        Growth::Quadratic => pick("quadratic", "平方级"),
        Growth::Cubic => pick("cubic", "立方级"),
        Growth::Exponential => pick("exponential", "指数级"),
    }
}

fn fine_duration(time: Duration) -> String {
    match time.as_micros() {
        0 => format!("{} ns", time.as_nanos()),
        micros @ ..1000 => format!("{micros} µs"),
        _ => text::duration(time),
    }
}

fn percent(part: f64) -> String {
    if part < 0.01 { "<1%".to_owned() } else { format!("{:.0}%", part * 100.0) }
}
