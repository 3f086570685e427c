//! `ojay debug`.

use std::ffi::OsString;

use anyhow::{Context as _, Result, bail};

use super::{Context, Exit, Target};
use crate::language::{Role, Tier};
use crate::practice::refusal::Refusal;
use crate::problem::signature::Signature;
use crate::report::{self, failure, progress};
use crate::system::process;

/// Open gdb, lldb, pdb or jdb, stopped at the solution's entry point, on one case
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  ojay debug dungeon --case example-1\n  ojay debug dungeon --case example-1 -- -tui"
)]
pub struct Args {
    #[command(flatten)]
    pub target: Target,
    /// The case to run [default: the first]
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// More arguments for the debugger
    #[arg(last = true, value_name = "DEBUGGER ARGS")]
    extra: Vec<OsString>,
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let workspace = context.workspace()?;
    let problem = args.target.problem(&workspace)?;
    let judge = workspace.judge(&problem, &progress::follow)?;
    let source = args.target.source(&workspace, &judge)?;
    let built = match judge.signature(&source)? {
        Ok(signature) => {
            judge.builder.build(&source, Role::Solution(&signature), Tier::Debug)?.map(|program| (program, signature))
        }
        Err(error) => Err(error),
    };
    let (program, signature) = match built {
        Ok(built) => built,
        Err(error) => {
            report::line(&report::check::compile_error(&error));
            return Ok(Exit::Failed);
        }
    };
    let suite = match &args.case {
        Some(name) => judge.suite_of(name, &signature)?,
        None => judge.suite(&signature)?,
    };
    let case = match (suite.cases.first(), suite.invalid.first(), judge.key()) {
        (Some(case), ..) => case,
        (None, Some(invalid), _) => bail!(Refusal::InvalidCaseToDebug(failure::invalid_line(&workspace, invalid))),
        (None, None, key) => key.and_then(|key| key.cases.first()).context(Refusal::NoCaseToDebug)?,
    };
    let request = match signature {
        Signature::Codec(_) => format!("[\"both\",{}\n", &case.input.json()[1..]),
        _ => format!("{}\n", case.input.json()),
    };
    let debuggee = program.debuggee.expect("a debug build can be debugged");
    let mut debugger = debuggee.command(&source, &request, &args.extra)?;
    Err(process::hand_over(debugger.envs(program.env))).context(Refusal::CannotStartDebugger)
}
