//! `ojay check`.

use std::io;
use std::time::Instant;

use anyhow::Result;

pub use super::check_args::Args;
use super::{Context, Exit, check_all, watch};
use crate::judge::Options;
use crate::practice::editor;
use crate::practice::journal::record;
use crate::report::{self, progress};

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    if args.waits {
        // Whatever goes wrong here goes wrong again in the check, which reports it.
        _ = warm_up(context, args);
        if io::stdin().lines().next().is_none() {
            return Ok(Exit::CannotJudge);
        }
    }
    let started = Instant::now();
    let workspace = context.workspace()?;
    if args.all {
        return check_all::run(&workspace, args);
    }
    let problem = args.target.problem(&workspace)?;
    if args.watch {
        return watch::run(&workspace, &problem, args);
    }
    let judge = workspace.judge(&problem, &progress::follow)?;
    let options = Options { case: args.case.as_deref(), keep_going: args.keep_going, ..Options::default() };
    let source = args.target.source(&workspace, &judge)?;
    editor::follow(&workspace, &problem, &source);
    let judgement = judge.check(&source, options)?;
    report::json::print_check_as(args.json, &workspace, &problem, &judgement, started.elapsed());
    if args.case.is_none() && !args.no_log && args.target.is_own(&source) {
        let change = report::journal::or_warn(record::check(&workspace, &problem, &judgement, args.watched));
        if !args.json {
            report::journal::change(&problem, change);
        }
    }
    Ok(judgement.verdict.into())
}

fn warm_up(context: &Context, args: &Args) -> Result<()> {
    let workspace = context.workspace()?;
    let problem = args.target.problem(&workspace)?;
    let judge = workspace.judge(&problem, &|_| {})?;
    judge.warm_up(&args.target.source(&workspace, &judge)?)
}
