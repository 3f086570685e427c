//! The report of `profile`: two charts, the growths that fit, and the distance to the limits.

use std::time::Duration;

use colored::Colorize;
use serde_json::json;

use super::{check, failure, json, plot, text};
use crate::judge::{Judge, Judgement, Verdict};
use crate::language::{Gauge, Source};
use crate::stress::extent::Extent;
use crate::stress::growth::Growth;
use crate::stress::inputs::Doubt;
use crate::stress::survey::Survey;

pub struct Report<'a> {
    pub judge: &'a Judge<'a>,
    pub source: &'a Source,
    pub survey: &'a Survey,
    pub doubts: &'a [Doubt],
    pub crash: Option<&'a Judgement>,
}

const CHART_COLUMNS: usize = 36;

impl Report<'_> {
    pub fn print(&self) {
        let [time, memory] = self.formulas();
        let named = |formula: Option<&str>, growth: Option<Growth>| {
            formula.zip(growth).map(|(formula, growth)| format!("{}  {}", formula.bold(), adjective(growth)))
        };
        let counted = match self.source.language.gauge() {
            Gauge::Allocated => " at most: this counts all that is allocated, garbage too",
            Gauge::Held | Gauge::Resident => ", not counting the input or the stack",
        };
        let rows = [
            ("time", named(time, self.survey.time).unwrap_or_else(|| self.why_time_is_unclear())),
            (
                "memory",
                named(memory, self.survey.memory).map_or_else(|| "cannot tell".to_owned(), |named| named + counted),
            ),
            ("n", self.meaning_of_n()),
            ("limits", self.nearness()),
        ];
        let rows = rows.iter().filter(|(label, words)| words != label);
        let rows = rows.map(|(label, words)| {
            text::wrap(words, &format!("  {}  ", format!("{label:6}").dimmed()), &" ".repeat(10))
        });
        let doubts = self.doubts.iter().map(|doubt| text::clean(&super::stress::doubt(doubt)).into_owned());
        let doubts = doubts.map(|doubt| text::wrap(&doubt, "  ? ", "    ").yellow().to_string());

        let heading = check::heading(self.judge.workspace, self.judge.problem, self.source);
        let mut blocks = vec![[heading].into_iter().chain(doubts).collect::<Vec<_>>().join("\n")];
        match self.crash {
            Some(crash) => {
                blocks.push(failure::block(self.judge.workspace, crash, &crash.cases[0]));
                let next =
                    format!("`{}` finds a small input that fails.", check::command("stress", self.judge.problem));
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
        let (Survey { profile, time, memory, worst, .. }, formulas) = (self.survey, self.formulas());
        let point = |size, time: Duration, memory| json!({ "size": size, "time_ms": time.as_nanos() as f64 / 1e6, "memory_bytes": memory });
        let points: Vec<_> = profile.points.iter().map(|at| point(at.size, at.time(), at.memory())).collect();
        json::print(&json!({
            "problem": self.judge.problem.name, "language": self.source.language.name(),
            "time": { "growth": time, "formula": formulas[0] }, "memory": { "growth": memory, "formula": formulas[1] },
            "n": self.meaning_of_n(), "size_limit": profile.size_limit, "points": points,
            "worst": { "name": worst.case.name, "time_ms": worst.time.as_nanos() as f64 / 1e6, "memory_bytes": worst.memory,
                       "failure": worst.verdict.is_failure().then_some(worst.verdict) },
        }));
    }

    /// For time, and for memory.
    pub fn formulas(&self) -> [Option<&'static str>; 2] {
        let formula = |growth, constant, linear| match growth {
            Growth::Constant => constant,
            Growth::Linear => linear,
            Growth::Quadratic => "O(n²)",
            Growth::Cubic => "O(n³)",
            Growth::Exponential => "O(cⁿ)",
        };
        [
            self.survey.time.map(|growth| formula(growth, "O(1) ~ O(log n)", "O(n) ~ O(n log n)")),
            self.survey.memory.map(|growth| formula(growth, "O(1)", "O(n)")),
        ]
    }

    fn charts(&self) -> Option<String> {
        let (profile, room) = (&self.survey.profile, text::columns() - 2);
        (profile.points.len() > 1).then_some(())?;
        let columns = if room >= 2 * 24 + 4 { ((room - 4) / 2).min(CHART_COLUMNS) } else { room.min(CHART_COLUMNS) };
        let seconds = |seconds| fine_duration(Duration::from_secs_f64(seconds));
        let time = plot::chart("time", &profile.samples(|point| point.time().as_secs_f64()), seconds, columns);
        let memory = plot::chart(
            "memory",
            &profile.samples(|point| point.memory() as f64),
            |bytes| text::bytes(bytes as u64),
            columns,
        );
        let lines =
            text::side_by_side(&time, &memory, room).unwrap_or_else(|| [time, vec![String::new()], memory].concat());
        Some(lines.iter().map(|line| format!("  {line}").trim_end().to_owned()).collect::<Vec<_>>().join("\n"))
    }

    fn why_time_is_unclear(&self) -> String {
        let Survey { profile, worst, is_unrepresentative, .. } = self.survey;
        let why = if *is_unrepresentative {
            format!("the case {} is far slower than any generated input", text::clean(&worst.case.name))
        } else if profile.points.last().is_some_and(|last| last.time() < Duration::from_micros(20)) {
            "even the largest input is too quick to measure".to_owned()
        } else {
            "no one growth fits the measurements".to_owned()
        };
        format!("cannot tell: {why}")
    }

    /// What grows with the size, and what has stopped short of it.
    fn meaning_of_n(&self) -> String {
        let size = self.survey.profile.reached();
        let grows = |extent: &&Extent| extent.value.abs_diff(size) <= size / 8;
        let (growing, others): (Vec<_>, Vec<_>) = self.survey.extents.iter().partition(grows);
        let is_grid = growing.iter().any(|row| {
            growing.iter().any(|grid| row.name == grid.name.replace(".length", "[i].length") && row != grid)
        });
        let names: Vec<_> = growing.iter().map(|extent| extent.name.as_str()).collect();
        let mut parts = vec![if names.is_empty() {
            "the size that inputs are generated for".to_owned()
        } else {
            names.join(" and ")
        }];
        parts[0] += if is_grid { ", so O(m·n) shows as O(n²)" } else { "" };
        let lengths = others.iter().filter(|extent| extent.is_length);
        parts.extend(lengths.map(|extent| format!("{} comes to {}", extent.name, text::count(extent.value))));
        text::clean(&parts.join("; ")).into_owned()
    }

    fn nearness(&self) -> String {
        let (worst, limits) = (&self.survey.worst, self.judge.limits(self.source.language));
        let (time_limit, memory_limit) = (text::duration(limits.cpu), text::bytes(limits.memory));
        let name = match worst.case.path {
            Some(_) => format!("the case {}", text::clean(&worst.case.name)),
            None => format!("{}, n = {},", worst.case.name, text::count(self.survey.profile.size_limit)),
        };
        match worst.verdict {
            Verdict::Tle => format!("{name} {} the time limit of {time_limit}", "exceeds".red().bold()),
            Verdict::Mle => format!("{name} {} the memory limit of {memory_limit}", "exceeds".red().bold()),
            _ => format!(
                "{name} takes {} ({} of {time_limit}) and {} ({} of {memory_limit})",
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
        Growth::Constant => "flat",
        Growth::Linear => "linear",
        Growth::Quadratic => "quadratic",
        Growth::Cubic => "cubic",
        Growth::Exponential => "exponential",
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
