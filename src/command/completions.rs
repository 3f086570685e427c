//! `ojay completions`.

use anyhow::Result;

use super::Exit;
use crate::report;

/// Print a completion script for a shell
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  ojay completions bash > ~/.local/share/bash-completion/completions/ojay")]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(mut cli: clap::Command, args: &Args) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "ojay", &mut script);
    report::print(&String::from_utf8(script)?);
    Ok(Exit::Success)
}
