//! `ojay add`.

use anyhow::{Result, ensure};

use super::{Context, Exit, new};
use crate::report::{self, progress};
use crate::site::import::panel::{self, Pasted};
use crate::site::import::record::{self, AddError};
use crate::site::import::source::PasteOf;

/// Add a case, from options or from a pasted example or result panel
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  ojay add dungeon --input '[[100]]' --expected 1\n  ojay add dungeon < panel.txt")]
pub struct Args {
    /// A folder name, id, alias or title, or a part of one [default: the one you stand in, or last edited]
    problem: Option<String>,
    /// The arguments, as in `nums = [2,7], target = 9` [default: a paste on standard input]
    #[arg(long, value_name = "VALUES", allow_hyphen_values = true)]
    input: Option<String>,
    /// The right answer [default: the paste's, or else the reference's]
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    expected: Option<String>,
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let workspace = context.workspace()?;
    let problem = workspace.problem(args.problem.as_deref())?;
    let judge = workspace.judge(&problem, &progress::follow)?;
    let signature = record::signature(&judge)?;
    let mut pasted = match &args.input {
        Some(input) => vec![Pasted { input: input.clone(), ..Pasted::default() }],
        None => panel::read(&new::paste(PasteOf::Case)?)?,
    };
    if args.expected.is_some() {
        ensure!(pasted.len() == 1, AddError::OneAnswerFor(pasted.len()));
        pasted[0].expected.clone_from(&args.expected);
    }
    let cases = record::fit(&pasted, &signature)?;
    let setup = judge.setup(&signature);
    for warning in record::warnings(&setup, &pasted, &cases)? {
        report::warning(&warning.to_string());
    }
    let mut grader = setup.grader()?;
    if args.expected.is_some() {
        record::refuse_slip(&judge, &setup, &mut grader, &cases[0])?;
    }
    let mut known = judge.suite(&signature)?;
    let dir = workspace.cases_dir().join(&problem.name);
    for case in cases {
        report::import::case(&workspace, &record::add(&judge, &mut grader, &dir, &mut known, case)?);
    }
    report::import::next_check(&problem);
    Ok(Exit::Success)
}
