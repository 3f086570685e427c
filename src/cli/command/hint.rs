//! `ojay hint`.

use std::time::Instant;

use anyhow::{Context as _, Result};

use super::{Context, Exit, Target};
use crate::judge::{self, Options, Verdict};
use crate::practice::journal::record;
use crate::problem::bank::KeyError;
use crate::report::{self, progress};
use crate::stress::hint;

/// Name the mistake that a solution makes, or give the problem's idea, without giving the answer away
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  ojay hint dungeon\n  ojay hint dungeon --answer")]
pub struct Args {
    #[command(flatten)]
    pub target: Target,
    /// Show the reference solution
    #[arg(long)]
    answer: bool,
    /// Leave the journal alone
    #[arg(long)]
    no_log: bool,
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let started = Instant::now();
    let workspace = context.workspace()?;
    let problem = args.target.problem(&workspace)?;
    let judge = workspace.judge(&problem, &progress::follow)?;
    let log = |what: &str| {
        if !args.no_log {
            report::journal::or_warn(record::hint(&workspace, &problem, what));
        }
    };
    if args.answer {
        let code = match judge.key() {
            Some(key) => key.answer(),
            None => judge::own_reference(&problem)?.with_context(|| KeyError::Unknown(problem.name.clone()))?.text,
        };
        report::hint::answer(&workspace, &problem, &code);
        log("answer");
        return Ok(Exit::Success);
    }

    let source = args.target.source(&workspace, &judge)?;
    let judgement = judge.check(&source, Options { terse: true, ..Options::default() })?;
    let key = if judgement.unused_key.is_none() { judge.key() } else { None };
    let has_run = judgement.verdict == Verdict::Ac || judgement.first_failure().is_some();
    let wants_idea = judgement.verdict == Verdict::NotStarted && key.is_some();
    if !has_run && !wants_idea {
        report::check::print(&workspace, &problem, &judgement, started.elapsed());
        return Ok(judgement.verdict.into());
    }

    report::hint::progress();
    let matches = hint::matches(&judge, &judgement)?;
    report::hint::print(&workspace, &problem, &judgement, &matches, key);
    if wants_idea || args.target.is_own(&source) {
        match matches.fits.first() {
            Some((pitfall, _)) => log(&pitfall.name),
            None if key.is_some() => log("idea"),
            None => {}
        }
    }
    Ok(Exit::Success)
}
