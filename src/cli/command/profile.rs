//! `ojay profile`.

use std::time::Instant;

use anyhow::Result;

use super::{Context, Exit, Target};
use crate::practice::journal::record;
use crate::report::profile::ProfileReport;
use crate::report::{self, progress};
use crate::stress::survey::survey;

/// Measure how a solution's time and memory grow with its input
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  ojay profile dungeon\n  ojay profile dungeon --solution reference.rs")]
pub struct Args {
    #[command(flatten)]
    pub target: Target,
    /// Leave the journal alone
    #[arg(long)]
    no_log: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let started = Instant::now();
    let workspace = context.workspace()?;
    let problem = args.target.problem(&workspace)?;
    let judge = workspace.judge(&problem, &progress::follow_preparations)?;
    let source = args.target.source(&workspace, &judge)?;
    let signature = match judge.runnable(&source)? {
        Ok(signature) => signature,
        Err(judgement) => {
            report::json::print_check_as(args.json, &workspace, &problem, &judgement, started.elapsed());
            return Ok(judgement.verdict.into());
        }
    };
    let survey = survey(&judge, &judge.setup(&signature), &source, &report::profile::progress)?;
    let report = ProfileReport { workspace: &workspace, problem: &problem, source: &source, survey: &survey };
    if args.json {
        report.print_json()
    } else {
        report.print()
    }
    if survey.crash.is_some() {
        return Ok(Exit::Failed);
    }
    if !args.no_log && args.target.is_own(&source) {
        let sizes =
            survey.extents.iter().filter(|extent| survey.grows(extent)).map(|extent| extent.name.clone()).collect();
        let logged =
            record::profile(&workspace, &problem, &source, survey.time_formula(), survey.memory_formula(), sizes);
        report::journal::or_warn(logged);
    }
    Ok(Exit::Success)
}
