//! The arguments of `ojay check`, which `--all` and `--watch` read too.

use super::Target;

/// Judge a solution on its problem's cases
#[derive(Clone, Debug, clap::Args)]
#[command(after_help = "Examples:\n  ojay check dungeon\n  ojay check 174 --case example-1\n  ojay check --all --json")]
pub struct Args {
    #[command(flatten)]
    pub target: Target,
    /// Judge every problem that has been started
    #[arg(long, conflicts_with_all = ["problem", "solution", "case", "watch"])]
    pub all: bool,
    /// Run only this case
    #[arg(long, value_name = "NAME")]
    pub case: Option<String>,
    /// Judge again whenever the solution or a case is saved
    #[arg(long)]
    pub watch: bool,
    /// Run the cases after a timeout too
    #[arg(long)]
    pub keep_going: bool,
    /// Leave the journal alone
    #[arg(long)]
    pub no_log: bool,
    /// Print one JSON object a problem
    #[arg(long)]
    pub json: bool,
    /// This check is one run of `--watch`.
    #[arg(long, hide = true)]
    pub watched: bool,
    /// Get ready, and check only once a line comes on standard input.
    #[arg(long, hide = true)]
    pub waits: bool,
}
