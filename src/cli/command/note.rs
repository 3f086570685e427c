//! `ojay note`.

use anyhow::{Result, ensure};

use super::{Context, Exit};
use crate::practice::journal::record;
use crate::practice::refusal::Refusal;
use crate::report;

/// Add a remark or a pitfall to today's diary
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  ojay note \"Work back from the princess.\"\n  \
                        ojay note dungeon --pitfall \"The last room needs max(1, …) too.\"")]
pub struct Args {
    /// A folder name, id, alias or title, or a part of one [default: the one you stand in, or last edited]
    problem: Option<String>,
    /// Plain text, in quotes if no problem is named; put `--` before one that starts with a dash
    text: Vec<String>,
    /// List it among the problem's pitfalls
    #[arg(long)]
    pitfall: bool,
    /// Print the entry as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let workspace = context.workspace()?;
    let (name, text) = match &args.problem {
        Some(only) if args.text.is_empty() && workspace.resolve(only).is_err() => (None, only.clone()),
        name => (name.as_deref(), args.text.join(" ")),
    };
    let problem = workspace.problem(name)?;
    ensure!(!text.trim().is_empty(), Refusal::EmptyNote);
    let entry = record::note(&workspace, &problem, text.trim(), args.pitfall)?;
    if args.json {
        report::json::print(&entry);
    } else {
        report::journal::noted(&problem.heading(workspace.settings.language), args.pitfall);
    }
    Ok(Exit::Success)
}
