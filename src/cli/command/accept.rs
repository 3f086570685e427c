//! `ojay accept`.

use std::time::Instant;

use anyhow::{Result, anyhow};

use super::{Context, Exit, Target};
use crate::judge::Options;
use crate::practice::journal::record;
use crate::report::{self, progress};
use crate::site::import::accept;

/// Record that the site accepted the present solution
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  ojay accept two-sum\n  ojay accept two-sum --lang java")]
pub struct Args {
    #[command(flatten)]
    pub target: Target,
    /// Record it even though it fails a case here
    #[arg(long)]
    force: bool,
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let started = Instant::now();
    let workspace = context.workspace()?;
    let problem = args.target.problem(&workspace)?;
    let judge = workspace.judge(&problem, &progress::follow)?;
    let source = args.target.source(&workspace, &judge)?;
    let judgement = judge.check(&source, Options::default())?;
    if let Some(refusal) = accept::refusal(&judgement, args.force) {
        report::check::print(&workspace, &problem, &judgement, started.elapsed());
        report::error(&anyhow!(refusal));
        return Ok(Exit::Failed);
    }
    report::import::accepted(&workspace, &problem, &accept::record(&judge, &judgement)?);
    report::journal::change(&problem, record::accept(&workspace, &problem, &source)?);
    report::import::overruled(&workspace, &judgement);
    Ok(Exit::Success)
}
