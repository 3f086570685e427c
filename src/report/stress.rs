//! The report of `stress`: what was tried, what could not be checked, and the counter-example.

use std::path::Path;
use std::time::Duration;

use colored::Colorize;
use serde_json::json;

use super::{advice, check, failure, json, text};
use crate::judge::{GENERATOR, Judgement, Reduction, Verdict};
use crate::language::Source;
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::problem::value::json::excerpt;
use crate::say;
use crate::stress::counter_example::{CounterExample, HuntOutcome, InputSource, Reference};
use crate::system::locale::pick;

pub struct StressReport<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub saving: Saving,
    /// Whether the counter-example is on the screen already, with the question whether to save it.
    pub is_shown: bool,
}

/// What became of a counter-example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saving {
    Saved,
    /// It was among the cases already.
    Known,
    #[default]
    Unsaved,
}

pub fn progress(runs: usize, size: usize) {
    super::progress::show(|| {
        say!("{} · size {}", "{} · 规模 {}", text::counted(runs, "run", "次运行"), text::count(size))
    });
}

/// For a solution that cannot run at all.
pub fn refusal(workspace: &Workspace, problem: &Problem, judgement: &Judgement, as_json: bool, elapsed: Duration) {
    if as_json {
        json::print(&json!({
            "problem": problem.name,
            "language": judgement.source.language.name(),
            "verdict": judgement.verdict,
            "runs": 0,
            "counterexample": null,
            "error": judgement.compile_error.as_ref().map(ToString::to_string),
        }));
    } else {
        check::print(workspace, problem, judgement, elapsed);
    }
}

pub fn brute_starter(workspace: &Workspace, problem: &Problem, path: &Path) {
    let path = super::shown(workspace, path);
    let stress = advice::command("stress", problem);
    let advice = say!(
        "Write the plainest solution that you can in {path}, however slow. `{stress} --brute` then judges by it.",
        "请在 {path} 中写一个最朴素的暴力解法，慢也没关系，再用 `{stress} --brute` 对拍。"
    );
    super::line(&text::wrap(&advice, "", ""));
}

impl StressReport<'_> {
    /// Shows a candidate, and asks whether it is a valid input.
    pub fn ask_to_save(&self, hunted: &HuntOutcome) {
        let question = text::wrap(
            pick(
                "Does the problem allow this input? If so, it is saved. [y/N]",
                "这组输入符合题意吗？符合则保存。[y/N]",
            ),
            "",
            "",
        );
        super::print(&format!("{}\n\n{} ", self.findings(hunted).join("\n\n"), question.bold()));
    }

    pub fn print(&self, hunted: &HuntOutcome, elapsed: Duration) {
        let mut blocks = if self.is_shown { Vec::new() } else { self.findings(hunted) };
        let sentences = hunted.found.as_ref().map_or_else(Vec::new, |found| self.aftermath(hunted, found));
        if !sentences.is_empty() {
            blocks.push(text::wrap(&sentences.join(pick(" ", "")), "", ""));
        }
        blocks.push(self.verdict_line(hunted, elapsed));
        super::line(&blocks.join("\n\n"));
    }

    pub fn print_json(&self, hunted: &HuntOutcome) {
        let shown = |path: &Path| self.workspace.relative(path).display().to_string();
        let counterexample = hunted.found.as_ref().map(|found| {
            let result = &found.judgement.cases[0];
            let mut object = json!(json::CaseObject::new(result, &shown(&self.source.path)));
            object["input"] = json!(result.case.input.file_text());
            object["candidate"] = json!(hunted.is_uncertain());
            object["path"] = json!(result.case.path.as_deref().map(shown));
            object
        });
        json::print(&json!({
            "problem": self.problem.name,
            "language": self.source.language.name(),
            "verdict": hunted.verdict(),
            "seed": hunted.seed,
            "runs": hunted.tally.runs,
            "checked": hunted.tally.checked,
            "size": hunted.reached,
            "unread": hunted.unread,
            "counterexample": counterexample,
            "notes": self.remarks(hunted),
        }));
    }

    fn findings(&self, hunted: &HuntOutcome) -> Vec<String> {
        let mut blocks = vec![self.head(hunted)];
        if let Some(CounterExample { judgement, .. }) = &hunted.found {
            blocks.push(failure::block(self.workspace, judgement, &judgement.cases[0]));
        }
        blocks
    }

    fn head(&self, hunted: &HuntOutcome) -> String {
        let origin = match hunted.inputs {
            InputSource::Constraints => pick("the constraints", "题目约束"),
            InputSource::Generator => GENERATOR,
            InputSource::Key => pick("ojay's key", "内置判题数据"),
        };
        let inputs = text::counted(hunted.tally.runs, "input", "组输入");
        let mut tried = say!(
            "{inputs} from {origin}, up to size {}",
            "{inputs}，来源：{origin}，最大规模 {}",
            text::count(hunted.reached)
        );
        if let Some(reference) = &hunted.reference {
            tried += &say!(", against {}", "，对拍对象：{}", name_of(reference));
        }
        let mut lines = vec![check::heading(self.workspace, self.problem, self.source)];
        lines.push(text::wrap(&text::clean(&tried), "  ", "  "));
        lines.extend(self.remarks(hunted).iter().map(|remark| text::caveat_line(remark)));
        lines.join("\n")
    }

    /// Whatever weakens the result.
    fn remarks(&self, hunted: &HuntOutcome) -> Vec<String> {
        let tally = &hunted.tally;
        let mut remarks: Vec<_> = hunted.caveats.iter().map(ToString::to_string).collect();
        if hunted.inputs == InputSource::Generator {
            remarks.extend(hunted.unread.iter().map(|line| {
                say!("this constraint is left to {GENERATOR}: {line}", "这条约束由 {GENERATOR} 负责保证：{line}")
            }));
        }
        let Some(reference) = hunted.reference.as_ref().map(name_of) else {
            if tally.checked == 0 {
                let stress = advice::command("stress", self.problem);
                remarks.push(say!("there is no reference, so answers went unchecked; `{stress} --brute` creates a starter for a brute force to judge by", "没有参考解，答案未经核对；`{stress} --brute` 可生成暴力解法的模板用于对拍"
                ));
            }
            return remarks;
        };
        if let Some(size) = hunted.outgrown_from.map(text::count) {
            let unchecked =
                text::counted(tally.runs.saturating_sub(tally.checked + tally.broke_reference), "answer", "个输出");
            remarks.push(say!(
                "{reference} runs out of time from size {size} on, so {unchecked} went unchecked",
                "规模达到 {size} 后，对拍对象（{reference}）超时，有 {unchecked}未经核对"
            ));
        }
        if let Some((input, why)) = &tally.first_break {
            let count = text::counted(tally.broke_reference, "input", "组输入");
            let first = input.file_text().trim_end().replace('\n', ", ");
            let first = excerpt(&first);
            remarks.push(say!(
                "{reference} failed on {count}, which were passed over; the first is {first}: {why}",
                "对拍对象（{reference}）在 {count}上出错，已跳过；第一组是 {first}：{why}"
            ));
        }
        if tally.undecided > 0 {
            let count = text::counted(tally.undecided, "answer", "个输出");
            remarks.push(say!(
                "{count} differed and may be valid too; that takes a working checker.rs to judge",
                "有 {count}与预期不同，但也可能正确；需要可用的 checker.rs 才能判断"
            ));
        }
        remarks
    }

    /// What was done with the counter-example, in sentences.
    fn aftermath(&self, hunted: &HuntOutcome, found: &CounterExample) -> Vec<String> {
        let name = &found.judgement.cases[0].case.name;
        let mut sentences = match self.saving {
            Saving::Saved => vec![say!(
                "Saved as {name}: `ojay check` runs it from now on.",
                "已保存为 {name}，以后 `ojay check` 都会运行它。"
            )],
            Saving::Known => vec![say!("This input is among the cases already.", "这组输入已在用例中。")],
            Saving::Unsaved if found.reduction == Reduction::PassesAlone => {
                vec![say!("Not saved: it fails only after other inputs.", "未保存：它只有在其他输入之后运行才会出错。")]
            }
            Saving::Unsaved if hunted.is_uncertain() => {
                vec![say!(
                    "Not saved: this candidate may be an invalid input. If the problem allows it, add --save.",
                    "未保存：这组输入可能不合题意。如果符合，请加上 --save。"
                )]
            }
            Saving::Unsaved => Vec::new(),
        };
        if found.reduction == Reduction::TooSlow {
            let profile = advice::command("profile", self.problem);
            sentences.push(say!(
                "It was not shrunk: the solution slows as inputs grow. `{profile}` shows how.",
                "没有缩小这组输入：代码是随规模增大而变慢的，可用 `{profile}` 查看。"
            ));
        }
        sentences
    }

    fn verdict_line(&self, hunted: &HuntOutcome, elapsed: Duration) -> String {
        let verdict = hunted.verdict();
        let title = match hunted.found {
            Some(_) if self.saving == Saving::Unsaved && hunted.is_uncertain() => {
                text::tint(&say!("Possible {}", "疑似{}", verdict.title()), Verdict::Unjudged)
            }
            None if verdict == Verdict::Ac => text::tint(pick("No counter-example found", "未发现反例"), verdict),
            None => text::tint(pick("Unjudged: no crash or timeout found", "无法判定：未发现崩溃或超时"), verdict),
            Some(_) => text::tint(verdict.title(), verdict),
        };
        let figures = format!("--seed {} · {:.2} s", hunted.seed, elapsed.as_secs_f64());
        let gap = if text::width(&title) + 2 + text::width(&figures) <= text::columns() { "  " } else { "\n" };
        format!("{}{gap}{figures}", title.bold())
    }
}

fn name_of(reference: &Reference) -> String {
    match reference {
        Reference::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        Reference::Key => say!("ojay's reference", "内置参考解"),
    }
}
