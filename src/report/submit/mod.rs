//! The report of `submit`, which grows as the command goes: the check here, then the site's verdict.

mod object;

use colored::Colorize;

use super::{advice, check, failure, import, journal, progress, shown, text};
use crate::judge::{CaseResult, Judgement, Terms};
use crate::practice::settings::Site;
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::say;
use crate::site::import::record::Recorded;
use crate::site::link::host;
use crate::site::ruling::{Measure, Ruling};
use crate::site::submission::SubmissionStage;

pub struct SubmitReport<'a> {
    pub workspace: &'a Workspace,
    pub problem: &'a Problem,
    /// Of the check here.
    pub judgement: &'a Judgement,
    pub site: Site,
}

impl SubmitReport<'_> {
    pub fn checked_here(&self) {
        super::line(&check::heading(self.workspace, self.problem, &self.judgement.source));
        let verdict = self.judgement.verdict;
        let score = check::score(self.judgement).unwrap_or_default();
        let row = say!(
            "  {} here  {}  {}",
            "  {} 本地  {}  {}",
            text::mark(verdict),
            text::tint(verdict.label(), verdict),
            score.dimmed()
        );
        super::line(row.trim_end());
    }

    pub fn progress(&self, stage: SubmissionStage) {
        let host = host(self.site);
        progress::show(|| match stage {
            SubmissionStage::Pausing(left) => {
                say!("waiting {} s after the last submission", "距上次提交太近，等待 {} 秒", left.as_secs_f64().ceil())
            }
            SubmissionStage::Sending => say!("sending it to {host}", "正在提交到 {host}"),
            SubmissionStage::Queued => say!("waiting in the queue of {host}", "正在 {host} 排队"),
            SubmissionStage::Judging => say!("{host} is judging", "{host} 正在判题"),
        });
    }

    pub fn accepted(&self, ruling: &Ruling) {
        let mut facts = vec![self.verdict(ruling)];
        facts.extend([&ruling.time, &ruling.memory].into_iter().flatten().map(measure));
        super::line(&format!("\n{}\n{}", journal::facts(&facts), ruling.url.dimmed()));
    }

    /// `test` is the one that failed, where it could be read, and `saved` the case that it has become.
    pub fn rejected(&self, ruling: &Ruling, test: Option<(&Terms, &CaseResult)>, saved: Option<&Recorded>) {
        let rows = failure::site_rows(ruling, test);
        if !rows.is_empty() {
            let title = text::tint(&say!("On {}", "{} 的结果", host(self.site)), ruling.verdict).bold();
            super::line(&format!("\n{title}\n{rows}\n"));
        }
        if let Some(saved) = saved {
            import::case(self.workspace, saved);
        }
        super::line(&format!("{}\n{}", self.verdict(ruling), ruling.url.dimmed()));
        if let Some(saved) = saved {
            let command = format!("{} --case {}", self.command("check"), text::shell_word(&saved.name()));
            super::line(&say!("Next: {}", "下一步：{}", command.bold()));
        }
    }

    pub fn by_browser(&self, url: &str, is_copied: bool, is_open: bool) {
        let file = shown(self.workspace, &self.judgement.source.path);
        let what = match (is_copied, is_open) {
            (true, true) => say!(
                "The solution is on the clipboard, and {url} is open in your browser.",
                "代码已复制到剪贴板，并已在浏览器中打开 {url}"
            ),
            (true, false) => {
                say!("The solution is on the clipboard. Paste it at {url}", "代码已复制到剪贴板，请粘贴到 {url}")
            }
            (false, true) => say!(
                "{url} is open in your browser. No clipboard program ran, so copy {file} there.",
                "已在浏览器中打开 {url} 。剪贴板不可用，请手动复制 {file}。"
            ),
            (false, false) => say!(
                "No clipboard program or browser ran. Copy {file} to {url}",
                "剪贴板和浏览器都不可用。请把 {file} 复制到 {url}"
            ),
        };
        super::line(&text::wrap_message(&what, text::columns()).join("\n"));
        super::line(&say!("If the site accepts it: {}", "如果通过了，运行：{}", self.command("accept").bold()));
        super::line(&say!(
            "If not, paste its result into: {}",
            "如果没通过，把结果粘贴给：{}",
            advice::command("add", self.problem).bold()
        ));
    }

    fn command(&self, name: &str) -> String {
        advice::command_on(name, self.workspace, self.problem, &self.judgement.source)
    }

    fn verdict(&self, ruling: &Ruling) -> String {
        let title = say!("{} on {}", "{}（{}）", ruling.verdict.title(), host(self.site));
        let title = text::tint(&title, ruling.verdict).bold();
        match ruling.score {
            Some((passed, total)) => {
                say!("{title}  {} of {} passed", "{title}  {} / {} 个用例通过", text::count(passed), text::count(total))
            }
            None => title.to_string(),
        }
    }
}

fn measure(measure: &Measure) -> String {
    let amount = text::fit(&measure.amount, 20);
    match measure.beats {
        Some(beats) => say!("{amount}, beats {beats:.0}%", "{amount}，击败 {beats:.0}%"),
        None => amount,
    }
}
