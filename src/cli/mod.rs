//! The command line.

mod command;
mod help;
mod help_zh;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::command::{Context, Exit, Target};
use crate::practice::settings;
use crate::report::{self, Color};
use crate::system::cache::Cache;
use crate::system::guard;
use crate::system::locale::Locale;

/// A LeetCode judge that runs on your own machine
#[derive(Parser)]
#[command(name = "ojay", version, after_help = "The first time, run `ojay init`. `ojay COMMAND --help` has examples.")]
struct Cli {
    /// Start in this folder
    #[arg(short = 'C', value_name = "DIR", global = true, display_order = 100)]
    dir: Option<PathBuf>,
    /// When to use colour; auto follows the terminal, NO_COLOR and CLICOLOR_FORCE
    #[arg(
        long,
        value_name = "WHEN",
        global = true,
        default_value = "auto",
        hide_default_value = true,
        display_order = 101
    )]
    color: Color,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Check(command::check::Args),
    List(command::list::Args),
    Show(command::show::Args),
    Init(command::init::Args),
    New(command::new::Args),
    Add(command::add::Args),
    Accept(command::accept::Args),
    Submit(command::submit::Args),
    Login(command::login::Args),
    Debug(command::debug::Args),
    Stress(command::stress::Args),
    Profile(command::profile::Args),
    Hint(command::hint::Args),
    Verify(command::verify::Args),
    Start(command::start::Args),
    Attempts(command::attempts::Args),
    Today(command::today::Args),
    Grade(command::grade::Args),
    Note(command::note::Args),
    Log(command::log::Args),
    Stats(command::stats::Args),
    Diary(command::diary::Args),
    Completions(command::completions::Args),
}

pub fn main() -> ExitCode {
    let matches = match Cli::command().try_get_matches() {
        Ok(matches) => matches,
        Err(error) => {
            settings::chosen_language(&starting_folder()).unwrap_or_else(Locale::of_system).make_current();
            return help::explain(Cli::command(), &error);
        }
    };
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    // Programs read JSON, so it is the same in every language.
    let is_json = matches.subcommand().is_some_and(|(_, args)| matches!(args.try_get_one("json"), Ok(Some(true))));
    if !is_json {
        // The settings fall back on it, so it comes first.
        Locale::of_system().make_current();
    }
    let context = &Context::new(cli.dir.unwrap_or_else(|| ".".into()));
    if !is_json {
        context.language().make_current();
    }
    report::set_color(cli.color);
    let mut command = cli.command.unwrap_or(Command::Today(Default::default()));
    if let Some(target) = command.target()
        && let Ok(workspace) = context.workspace()
    {
        target.accept_file_name(&workspace);
    }
    if command.runs_solutions() {
        warn_of_gaps();
    }
    let exit = match &command {
        Command::Check(args) => command::check::run(context, args),
        Command::List(args) => command::list::run(context, args),
        Command::Show(args) => command::show::run(context, args),
        Command::Init(args) => command::init::run(context, args),
        Command::New(args) => command::new::run(context, args),
        Command::Add(args) => command::add::run(context, args),
        Command::Accept(args) => command::accept::run(context, args),
        Command::Submit(args) => command::submit::run(context, args),
        Command::Login(args) => command::login::run(context, args),
        Command::Debug(args) => command::debug::run(context, args),
        Command::Stress(args) => command::stress::run(context, args),
        Command::Profile(args) => command::profile::run(context, args),
        Command::Hint(args) => command::hint::run(context, args),
        Command::Verify(args) => command::verify::run(context, args),
        Command::Start(args) => command::start::run(context, args),
        Command::Attempts(args) => command::attempts::run(context, args),
        Command::Today(args) => command::today::run(context, args),
        Command::Grade(args) => command::grade::run(context, args),
        Command::Note(args) => command::note::run(context, args),
        Command::Log(args) => command::log::run(context, args),
        Command::Stats(args) => command::stats::run(context, args),
        Command::Diary(args) => command::diary::run(context, args),
        Command::Completions(args) => command::completions::run(context, help::translated(Cli::command()), args),
    };
    crate::language::dismiss_standby();
    report::progress::clear();
    ExitCode::from(exit.inspect_err(report::error).unwrap_or(Exit::CannotJudge) as u8)
}

impl Command {
    fn target(&mut self) -> Option<&mut Target> {
        match self {
            Command::Accept(args) => Some(&mut args.target),
            Command::Check(args) => Some(&mut args.target),
            Command::Debug(args) => Some(&mut args.target),
            Command::Hint(args) => Some(&mut args.target),
            Command::Profile(args) => Some(&mut args.target),
            Command::Stress(args) => Some(&mut args.target),
            Command::Submit(args) => Some(&mut args.target),
            _ => None,
        }
    }

    fn runs_solutions(&self) -> bool {
        use Command::{Accept, Add, Check, Hint, Profile, Stress, Submit, Verify};
        matches!(self, Accept(_) | Add(_) | Check(_) | Hint(_) | Profile(_) | Stress(_) | Submit(_) | Verify(_))
    }
}

/// The value of `-C`, ahead of clap: the help and the errors that clap prints are in that folder's language.
fn starting_folder() -> PathBuf {
    let mut words = std::env::args_os().skip(1).take_while(|word| word != "--");
    while let Some(word) = words.next() {
        match word.to_str().and_then(|word| word.strip_prefix("-C")) {
            Some("") => return words.next().unwrap_or_default().into(),
            Some(attached) => return attached.trim_start_matches('=').into(),
            None => {}
        }
    }
    ".".into()
}

/// Says, once for a cache, what this machine cannot keep a solution from.
fn warn_of_gaps() {
    for gap in guard::gaps() {
        if Cache::open().is_ok_and(|cache| cache.is_first(&format!("{gap:?}"))) {
            report::warning(&gap.to_string());
        }
    }
}
