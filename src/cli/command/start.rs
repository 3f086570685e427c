//! `ojay start`.

use std::io::{self, IsTerminal};

use anyhow::{Context as _, Result, bail};

use super::{Context, Exit};
use crate::language::{self, Language, Source};
use crate::practice::editor;
use crate::practice::journal::{attempts, notes, record};
use crate::practice::refusal::Refusal;
use crate::practice::solutions;
use crate::practice::workspace::Workspace;
use crate::problem::signature::Signature;
use crate::problem::{MANIFEST, Problem};
use crate::report::{self, progress, statement};
use crate::site::import::bring::{Brought, bring};
use crate::site::import::folder::StarterChoice;

/// Bring a problem in, show it, open a blank solution and start the clock
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  ojay start dungeon\n  ojay start 139 --lang python\n  ojay start daily")]
pub struct Args {
    /// A problem of the folder; or a number, title, slug, link or `daily`, to bring one in [default: the one you stand in, or last edited]
    problem: Vec<String>,
    /// The starter's language [default: `solution_language` in ojay.toml, else the one you last used on it, or at all]
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<String>,
    /// Do not open the editor
    #[arg(long)]
    no_edit: bool,
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let workspace = context.workspace()?;
    let locale = workspace.settings.language;
    let chosen = match &args.lang {
        Some(name) => Some(language::named(name)?),
        None => workspace.settings.starter_language()?,
    };
    let usual = chosen.or_else(|| workspace.last_language()).unwrap_or(language::LANGUAGES[0]);
    let Brought { problem, warnings, unreached } = if args.problem.is_empty() {
        Brought::from(workspace.problem(None)?)
    } else {
        progress::finding_problem();
        let starter = StarterChoice { language: usual, is_asked_for: false };
        bring(&workspace, &args.problem.join(" "), starter)?
    };
    // It may have a new problem.
    let workspace = context.workspace()?;
    let present = || solutions::list(&problem.dir).iter().find(|file| !file.is_shipped()).map(|file| file.language);
    let language = chosen.or_else(present).unwrap_or_else(|| first_language(&problem, usual));
    // All that can refuse comes before anything is changed.
    let text = problem.statement(locale)?;
    let starter = starter(&workspace, &problem, language)?;

    let kept = attempts::replace_solution(&problem, language, starter.as_bytes())?;
    report::journal::or_warn(notes::create(&problem, workspace.notes_language()));
    let is_timed = report::journal::or_warn(record::start(&workspace, &problem, language).map(|()| true));
    editor::refresh(&workspace);
    statement::print(&problem, text.as_deref(), &workspace.settings, locale);
    for warning in &warnings {
        report::warning(&warning.to_string());
    }
    if let Some(error) = &unreached {
        statement::unreached(&problem, error);
    }
    let solution = solutions::path(&problem, language);
    report::attempts::started(&workspace, &problem, &solution, kept.as_deref(), is_timed);
    let is_on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    if is_on_terminal
        && !args.no_edit
        && let Err(error) = editor::open(&workspace.settings, &solution)
    {
        report::warning(&error.to_string());
    }
    Ok(Exit::Success)
}

/// The usual one, unless the site lacks the problem in it.
fn first_language(problem: &Problem, usual: &'static dyn Language) -> &'static dyn Language {
    let signature = problem.manifest.signature.as_ref();
    let has_starter =
        |language: &&dyn Language| signature.is_some_and(|signature| language.starter(signature).is_some());
    [usual].iter().chain(language::LANGUAGES).copied().find(has_starter).unwrap_or(usual)
}

/// A blank solution that is there already stays: it may be the site's own, or hold the user's first thoughts.
fn starter(workspace: &Workspace, problem: &Problem, language: &dyn Language) -> Result<String> {
    let present = solutions::find(problem, Some(language)).ok().flatten();
    let has_code = |source: &Source| language.outline(&source.text).is_some_and(|outline| !outline.classes.is_empty());
    if let Some(blank) = present.filter(|source| source.is_starter() && has_code(source)) {
        return Ok(blank.text);
    }
    let Some(signature) = signature(workspace, problem)? else {
        bail!(Refusal::NoSignature(workspace.relative(&problem.dir.join(MANIFEST))));
    };
    language.starter(&signature).context(Refusal::NoStarter(language.name()))
}

/// The signature as the judge would have it for any code at hand, the latest first.
fn signature(workspace: &Workspace, problem: &Problem) -> Result<Option<Signature>> {
    let judge = workspace.judge(problem, &progress::follow)?;
    let kept = attempts::list(problem).into_iter().rev().take(3).map(|attempt| attempt.path);
    let present = solutions::list(&problem.dir).into_iter().map(|file| file.path);
    let paths = present.chain(problem.files_named("reference")).chain(kept);
    let mut sources = paths.filter_map(|path| Source::read(&path).ok());
    let found = sources.find_map(|source| Some((judge.signature(&source).ok()?.ok()?, source.language)));
    Ok(match (found, judge.known_signature().cloned()) {
        // Python's `int` is read as widely as it may be meant, which would make a starter that the site refuses.
        (Some((own, language)), Some(mut guess)) if !language.appearance().has_exact_types => {
            if let (Signature::Function(own, _), Signature::Function(guessed, _)) = (own, &mut guess) {
                guessed.name = own.name;
            }
            Some(guess)
        }
        (found, declared) => found.map(|(signature, _)| signature).or(declared),
    })
}
