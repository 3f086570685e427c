//! `ojay attempts`.

use std::fs;

use anyhow::{Context as _, Result};

use super::{Context, Exit, read_history};
use crate::practice::journal::attempts::{self, Attempt, NoSuchAttempt};
use crate::practice::journal::record;
use crate::practice::{editor, solutions};
use crate::report;
use crate::system::files::{self, FileError};

/// List a problem's earlier solutions, compare two, or bring one back
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  ojay attempts dungeon\n  ojay attempts dungeon --diff 1 2\n  ojay attempts dungeon --restore 1"
)]
pub struct Args {
    /// A folder name, id, alias or title, or a part of one [default: the one you stand in, or last edited]
    problem: Option<String>,
    /// Compare two attempts, or one with the present solution
    #[arg(long, value_name = "N", num_args = 1..=2, action = clap::ArgAction::Set, group = "action")]
    diff: Vec<usize>,
    /// Make this attempt the solution, keeping the present one
    #[arg(long, value_name = "N", group = "action")]
    restore: Option<usize>,
    /// Print one JSON object an attempt
    #[arg(long, group = "action")]
    json: bool,
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let workspace = context.workspace()?;
    let problem = workspace.problem(args.problem.as_deref())?;
    let all = attempts::list(&problem);
    let numbered = |number: usize| -> Result<&Attempt> {
        let missing = || NoSuchAttempt { problem: problem.name.clone(), number, count: all.len() };
        all.get(number.wrapping_sub(1)).with_context(missing)
    };

    if let Some(number) = args.restore {
        let attempt = numbered(number)?;
        let code = fs::read(&attempt.path).with_context(|| FileError::Read(attempt.path.clone()))?;
        let kept = attempts::replace_solution(&problem, attempt.language, &code)?;
        report::journal::or_warn(record::restore(&workspace, &problem, attempt.fingerprint()));
        editor::refresh(&workspace);
        let solution = solutions::path(&problem, attempt.language);
        report::attempts::restored(&workspace, number, &solution, kept.as_deref());
    } else if let [first, ref second @ ..] = args.diff[..] {
        let old = numbered(first)?;
        let new = match second {
            [second] => numbered(*second)?.path.clone(),
            _ => solutions::path(&problem, old.language),
        };
        let old_text = files::read_text(&old.path)?;
        let new_text = files::read_text(&new)?;
        report::attempts::diff(&workspace, (&old.path, &old_text), (&new, &new_text));
    } else {
        let history = read_history(&workspace, |entry| entry.problem == problem.name && entry.source.is_some());
        let listed = attempts::annotate(&problem, &all, &history);
        if args.json {
            report::attempts::json(&workspace, &listed);
        } else {
            report::attempts::list(&workspace, &problem, &listed);
        }
    }
    Ok(Exit::Success)
}
