//! `ojay note`.

use anyhow::{Result, bail};

use super::{Context, Exit};

#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_context: &Context, _args: &Args) -> Result<Exit> {
    bail!("`note` is not built yet")
}
