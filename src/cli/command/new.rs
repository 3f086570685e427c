//! `ojay new`.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context as _, Result, ensure};

use super::{Context, Exit};
use crate::language::Source;
use crate::practice::journal::notes;
use crate::practice::workspace::Workspace;
use crate::practice::{editor, solutions};
use crate::report::progress;
use crate::site::import::collection::{self, CollectionError};
use crate::site::import::folder::{self, Imported, StarterChoice};
use crate::site::import::source::{self, PasteOf, SourceError};
use crate::site::import::{FolderNaming, adopt, saved};
use crate::site::link;
use crate::{language, report};

/// Make a problem from a link, a paste or a file, or take in a folder of old solutions
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  ojay new https://leetcode.com/problems/two-sum/\n  ojay new daily\n  \
                        ojay new - --name two-sum\n  ojay new post.md --lang java\n  ojay new ~/leetcode")]
pub struct Args {
    /// A leetcode.com or leetcode.cn link, a number, a title, a slug, `daily`, a file, a folder, or `-` for a paste
    source: String,
    /// The folder's name [default: from the link or the title]
    #[arg(long, value_name = "SLUG")]
    name: Option<String>,
    /// The starter's language [default: `solution_language` in ojay.toml, else the one you last used]
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<String>,
}

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let workspace = context.workspace()?;
    let chosen = match &args.lang {
        Some(name) => Some(language::named(name)?),
        None => workspace.settings.starter_language()?,
    };
    let places = [workspace.here.join(&args.source), std::path::absolute(&args.source).unwrap_or_default()];
    if let Some(dir) = places.iter().find(|path| is_collection(&workspace, &args.source, path)) {
        return collect(&workspace, dir, args);
    }
    let file = places.iter().find(|path| args.source != "-" && path.exists() && !path.is_dir());
    let drafts = match file {
        Some(path) if language::of(path).is_some() => {
            vec![saved::draft(path).with_context(|| SourceError::UnreadableFile(args.source.clone().into()))?]
        }
        Some(path) => source::file(path, Path::new(&args.source))?,
        None if args.source == "-" => source::text(&paste(PasteOf::Problem)?)?,
        None => vec![source::fetch(args.source.trim(), &workspace.settings)?],
    };
    let naming = FolderNaming { chosen: args.name.as_deref(), file: file.and_then(|path| path.file_stem()?.to_str()) };
    let language = chosen.or_else(|| workspace.last_language()).unwrap_or(language::LANGUAGES[0]);
    let starter = StarterChoice { language, is_asked_for: args.lang.is_some() };
    let imported = folder::import(&workspace, &drafts, naming, starter)?;
    let mut adopted = Vec::new();
    for Imported { problem, blueprint, is_new, .. } in &imported {
        adopted.push(adopt::posted(&workspace, problem, &blueprint.code, language, &progress::follow_preparations)?);
        if *is_new {
            notes::create(problem, workspace.notes_language())?;
        }
        for source in solutions::by_time(&problem.dir).iter().filter_map(|file| Source::read(&file.path).ok()) {
            editor::follow(&workspace, problem, &source);
        }
    }
    report::import::problems(&workspace, &imported, &adopted);
    Ok(Exit::Success)
}

/// Inside `problems/`, a slug is also the name of a folder.
fn is_collection(workspace: &Workspace, name: &str, path: &Path) -> bool {
    let is_slug = link::is_slug(name) && path.starts_with(workspace.problems_dir());
    path.is_dir() && !is_slug && name != "-" && !source::is_daily(name)
}

fn collect(workspace: &Workspace, dir: &Path, args: &Args) -> Result<Exit> {
    ensure!(args.name.is_none() && args.lang.is_none(), CollectionError::OptionForOneProblem);
    let collected = collection::import(workspace, dir, &report::collection::follow)?;
    editor::refresh(workspace);
    report::collection::print(&collected);
    let is_any_placed = collected.solutions + collected.attempts + collected.known > 0;
    Ok(if is_any_placed { Exit::Success } else { Exit::CannotJudge })
}

/// Standard input, which a terminal is asked for.
pub(super) fn paste(what: PasteOf) -> Result<String> {
    if io::stdin().is_terminal() {
        report::import::ask_for_paste(what);
    }
    what.read(io::stdin())
}
