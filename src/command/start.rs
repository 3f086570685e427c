//! `ojay start`.

use anyhow::{Result, bail};

use super::{Context, Exit};

#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_context: &Context, _args: &Args) -> Result<Exit> {
    bail!("`start` is not built yet")
}
