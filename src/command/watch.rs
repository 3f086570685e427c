//! `ojay check --watch`.

use anyhow::{Result, bail};

use super::Exit;
use super::check::Args;
use crate::problem::Problem;
use crate::workspace::Workspace;

pub fn run(_workspace: &Workspace, _problem: &Problem, _args: &Args) -> Result<Exit> {
    bail!("`--watch` is not built yet")
}
