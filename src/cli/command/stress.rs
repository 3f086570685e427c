//! `ojay stress`.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;

use super::{Context, Exit, Target, read_source};
use crate::judge::{Judge, Judgement, Reduction};
use crate::language::Source;
use crate::practice::journal::record;
use crate::practice::workspace::Workspace;
use crate::problem::case::Case;
use crate::problem::case::store::{self, Expected};
use crate::problem::signature::Signature;
use crate::report::stress::{Saving, StressReport};
use crate::report::{self, progress};
use crate::stress::counter_example::{self, HuntOptions};
use crate::system::files;

/// Hunt for an input that breaks a solution, shrink it, and save it as a case
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  ojay stress dungeon\n  ojay stress dungeon --against brute.rs --runs 100000 --seed 7"
)]
pub struct Args {
    #[command(flatten)]
    pub target: Target,
    /// Judge answers by this solution, in any language [default: the problem's reference]
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Judge answers by the problem's brute force; if there is none, create a starter for it
    #[arg(long, conflicts_with = "against")]
    brute: bool,
    /// Run exactly this many inputs [default: as many as it takes to reach the size limit]
    #[arg(long, value_name = "N")]
    runs: Option<NonZero<usize>>,
    /// Repeat the inputs of an earlier run [default: a new one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save a failing input without asking, even if the constraints cannot vouch for it
    #[arg(long)]
    save: bool,
    /// Save nothing
    #[arg(long, conflicts_with = "save")]
    no_save: bool,
    /// Leave the journal alone
    #[arg(long)]
    no_log: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

const BRUTE: &str = "brute";

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let started = Instant::now();
    let workspace = context.workspace()?;
    let problem = args.target.problem(&workspace)?;
    let judge = workspace.judge(&problem, &progress::follow_preparations)?;
    let source = args.target.source(&workspace, &judge)?;
    let refuse = |judgement: &Judgement| {
        report::stress::refusal(&workspace, &problem, judgement, args.json, started.elapsed());
        Ok(Exit::from(judgement.verdict))
    };
    let signature = match judge.runnable(&source)? {
        Ok(signature) => signature,
        Err(judgement) => return refuse(&judgement),
    };
    let setup = judge.setup(&signature);
    let against = match &args.against {
        Some(path) => Some(read_source(&workspace, &judge, path)?),
        None if args.brute || setup.reference()?.is_none() => brute_force(&judge),
        None => None,
    };
    if args.brute && against.is_none() {
        report::stress::brute_starter(&workspace, &problem, &write_brute_starter(&judge, &source, &signature)?);
        return Ok(Exit::CannotJudge);
    }

    let request = HuntOptions {
        solution: &source,
        against: against.as_ref(),
        runs: args.runs.map(NonZero::get),
        seed: args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000)),
        on_progress: &report::stress::progress,
    };
    let mut hunted = match counter_example::find(&judge, &setup, &request)? {
        Ok(hunted) => hunted,
        Err(judgement) => return refuse(&judgement),
    };

    let mut report = StressReport {
        workspace: &workspace,
        problem: &problem,
        source: &source,
        saving: Saving::Unsaved,
        is_shown: false,
    };
    let can_save = hunted.found.as_ref().is_some_and(|found| found.reduction != Reduction::PassesAlone);
    let mut saves = can_save && !args.no_save;
    if saves && hunted.is_uncertain() && !args.save {
        report.is_shown = !args.json && io::stdin().is_terminal() && io::stdout().is_terminal();
        saves = report.is_shown && asks_to_save(&report, &hunted);
    }
    let mut change = record::Change::None;
    if saves && let Some(found) = &mut hunted.found {
        let result = &mut found.judgement.cases[0];
        // The input is worth seeing even if it cannot be kept.
        report.saving = report::journal::or_warn(save(&workspace, &judge, &signature, &mut result.case));
        if !args.no_log && args.target.is_own(&source) {
            change =
                report::journal::or_warn(record::counter_example(&workspace, &problem, &source, &signature, result));
        }
    }
    if args.json {
        report.print_json(&hunted);
    } else {
        report.print(&hunted, started.elapsed());
        report::journal::change(&problem, change);
    }
    Ok(hunted.verdict().into())
}

/// The problem's brute force, once the user has written it.
fn brute_force(judge: &Judge) -> Option<Source> {
    let mut sources = judge.problem.files_named(BRUTE).into_iter().filter_map(|path| Source::read(&path).ok());
    sources.find(|source| !source.is_starter())
}

/// In the solution's language. A file that is there stays.
fn write_brute_starter(judge: &Judge, solution: &Source, signature: &Signature) -> Result<PathBuf> {
    let path = judge.problem.dir.join(BRUTE).with_extension(solution.language.extension());
    let starter = solution.language.starter(signature).unwrap_or_default();
    files::write_new(&path, starter)?;
    Ok(path)
}

fn asks_to_save(report: &StressReport, hunted: &counter_example::HuntOutcome) -> bool {
    report.ask_to_save(hunted);
    let reply = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
    ["y", "yes", "是"].contains(&reply.trim().to_lowercase().as_str())
}

/// Gives the case its name and its path, which may be those of a case that is there already.
fn save(workspace: &Workspace, judge: &Judge, signature: &Signature, case: &mut Case) -> Result<Saving> {
    let mut suite = judge.suite(signature)?;
    if let Some(known) = suite.cases.into_iter().find(|known| known.input == case.input) {
        case.name = known.name;
        case.path = known.path;
        return Ok(Saving::Known);
    }
    let dir = workspace.cases_dir().join(&judge.problem.name);
    let path =
        store::add(&dir, "stress", &case.input, case.expected.as_deref().map(Expected::Derived), &mut suite.quota)?;
    case.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    case.path = Some(path);
    Ok(Saving::Saved)
}
