//! What a report tells the user to run next. A command names the solution that was judged, and one that would not
//! help is not offered.

use colored::Colorize;

use super::text;
use crate::judge::{Judgement, Verdict};
use crate::language::Source;
use crate::practice::solutions;
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::say;
use crate::system::locale::pick;
use crate::system::paths;

/// A command line about a problem. In Chinese it gives the problem's number, since its English name means little there.
pub fn command(name: &str, problem: &Problem) -> String {
    let manifest = &problem.manifest;
    let english = manifest.aliases.first().unwrap_or(&problem.name);
    format!("ojay {name} {}", text::shell_word(pick(english, manifest.id.as_ref().unwrap_or(english))))
}

/// A command line about this very solution.
pub fn command_on(name: &str, workspace: &Workspace, problem: &Problem, source: &Source) -> String {
    let command = command(name, problem);
    if !solutions::is_solution_of(problem, &source.path) {
        let bases = [&problem.dir, &workspace.here];
        let base = bases.into_iter().find(|base| source.path.starts_with(base)).unwrap_or(&problem.dir);
        let path = paths::relative(&source.path, base);
        // The key's reference is no file, and goes by this name.
        let path = if path.is_relative() && path.starts_with("bank") { "reference.rs".into() } else { path };
        format!("{command} --solution {}", text::shell_word(&path.to_string_lossy()))
    } else if source.is_chosen {
        format!("{command} --lang {}", source.language.name())
    } else {
        command
    }
}

/// With no reference, `stress` can judge answers only by a brute force.
pub fn stress(workspace: &Workspace, problem: &Problem, judgement: &Judgement) -> String {
    let command = command_on("stress", workspace, problem, &judgement.source);
    if judgement.has_reference { command } else { format!("{command} --brute") }
}

/// The step after a check, with its label.
pub fn after_check(workspace: &Workspace, problem: &Problem, judgement: &Judgement) -> Option<String> {
    let source = &judgement.source;
    let is_own = !source.is_shipped && solutions::is_solution_of(problem, &source.path);
    let can_submit = is_own && problem.manifest.slug().is_some() && judgement.is_whole;
    let (label, command) = match judgement.verdict {
        Verdict::Wa | Verdict::Re | Verdict::Tle if judgement.has_hint => {
            (pick("For a hint:", "查看提示："), command_on("hint", workspace, problem, source))
        }
        Verdict::NotStarted => (pick("To read the problem:", "查看题目："), command("show", problem)),
        Verdict::Ac if can_submit => (pick("Next:", "下一步："), command_on("submit", workspace, problem, source)),
        Verdict::Unjudged if can_submit => {
            (pick("To ask the site:", "交给力扣判定："), command_on("submit", workspace, problem, source))
        }
        _ => return None,
    };
    Some(say!("{} {command}", "{}{command}", label.dimmed()))
}
