//! Finds the problem that `start` names, and brings it into the folder if need be: from the bank, and from the site.

use std::path::Path;
use std::time::Duration;
use std::{fs, slice};

use anyhow::{Context, Result, bail};

use super::folder::{self, CannotCreate, ImportWarning, Imported, StarterChoice};
use super::name::FolderNaming;
use super::source::{self, SourceError};
use crate::practice::directory::{self, letters};
use crate::practice::workspace::{LookupError, Workspace};
use crate::problem::bank::{self, Key};
use crate::problem::{MANIFEST, Manifest, Problem};
use crate::site::client;
use crate::site::link::Link;
use crate::site::locate::{self, LocateError, Reach};
use crate::system::{files, staging};

pub struct Brought {
    pub problem: Problem,
    /// What could not be worked out from the site's statement.
    pub warnings: Vec<ImportWarning>,
    /// Why the site gave no statement, if it was asked in vain.
    pub unreached: Option<anyhow::Error>,
}

enum Location {
    Here(Box<Problem>),
    OnSite(Link),
}

/// A problem of the bank can do without the site, so it waits only this long.
const PATIENCE: Duration = Duration::from_millis(1500);

/// `name` is anything that names a problem of the folder; or a number, a title, a slug, a link or `daily`.
pub fn bring(workspace: &Workspace, name: &str, starter: StarterChoice) -> Result<Brought> {
    let (problem, site) = match find(workspace, name.trim())? {
        Location::Here(problem) => (*problem, workspace.settings.usual_site()),
        Location::OnSite(link) => match (present(workspace, &link.slug), bank::by_slug(&link.slug)?) {
            (Some(problem), _) => (problem, link.site),
            (None, Some(key)) => (from_bank(workspace, &key)?, link.site),
            (None, None) => return import(workspace, &link, None, client::TIMEOUT, starter),
        },
    };
    let lacks_statement = problem.statement(workspace.settings.language)?.is_none() && bank::has_key(&problem);
    if !lacks_statement {
        return Ok(problem.into());
    }
    let Some(slug) = problem.manifest.slug() else { return Ok(problem.into()) };
    let link = Link { site, slug: slug.to_owned() };
    // The folder may be newer than the workspace's list of them.
    let workspace = Workspace::find(&workspace.root)?;
    match import(&workspace, &link, Some(&problem.name), PATIENCE, starter) {
        Ok(brought) => Ok(brought),
        Err(error) => Ok(Brought { unreached: Some(error), ..problem.into() }),
    }
}

impl From<Problem> for Brought {
    fn from(problem: Problem) -> Brought {
        Brought { problem, warnings: Vec::new(), unreached: None }
    }
}

/// A whole name comes before a part of one, wherever its problem is: `jump game` is not the folder's Jump Game II.
fn find(workspace: &Workspace, name: &str) -> Result<Location> {
    if let Some(link) = Link::parse(name) {
        return Ok(Location::OnSite(link));
    }
    if name.contains("://") {
        bail!(SourceError::OtherLink(name.to_owned()));
    }
    let here = |problem| Location::Here(Box::new(problem));
    let local = workspace.problem(Some(name));
    let is_settled = match &local {
        Ok(problem) => is_called(problem, name),
        Err(error) => {
            !matches!(error.downcast_ref(), Some(LookupError::Unknown { .. } | LookupError::Ambiguous { .. }))
        }
    };
    if is_settled || locate::is_file_name(name) || letters(name).is_empty() {
        return local.map(here);
    }
    if source::is_daily(name) {
        return Ok(Location::OnSite(client::daily(workspace.settings.usual_site())?));
    }
    let is_number = directory::number(name).is_some();
    let is_likely_local = !is_number && local.as_ref().is_ok_and(|problem| !is_sequel(problem, name));
    let reach = if is_likely_local { Reach::ThisMachine } else { Reach::Site };
    let mut error = match locate::locate(name, &workspace.settings, reach) {
        Ok(link) => return Ok(Location::OnSite(link)),
        Err(error) => error,
    };
    let Some(LocateError::Unknown { nearest, .. }) = error.downcast_mut() else { return Err(error) };
    if let Some(LookupError::Unknown { nearest: in_folder, .. }) =
        local.as_ref().err().and_then(|error| error.downcast_ref())
    {
        *nearest = nearest.take().or(in_folder.clone());
        return Err(error);
    }
    // `132` is never the folder `132-pattern`.
    if is_number { Err(error) } else { local.map(here) }
}

fn is_called(problem: &Problem, name: &str) -> bool {
    let manifest = &problem.manifest;
    let labels = manifest.id.iter().chain(&manifest.aliases).map(String::as_str);
    // A folder that was made by hand, such as `139-word-break`, has its number and title in its name alone.
    let halves = match problem.name.split_once(['-', '_', '.', ' ']) {
        Some((number, title)) if manifest.id.is_none() && directory::number(number).is_some() => {
            vec![number, number.trim_start_matches('0'), title]
        }
        _ => Vec::new(),
    };
    directory::titles(problem).chain(labels).chain(halves).any(|known| letters(known) == letters(name))
}

/// Whether the problem's title is `name` and a Roman numeral.
fn is_sequel(problem: &Problem, name: &str) -> bool {
    let is_numeral = |rest: &str| rest.chars().all(|c| matches!(c, 'i' | 'v' | 'x'));
    directory::titles(problem).any(|title| letters(title).strip_prefix(&letters(name)).is_some_and(is_numeral))
}

fn present(workspace: &Workspace, slug: &str) -> Option<Problem> {
    let has_slug = |problem: &Problem| problem.manifest.slug().is_some_and(|own| own.eq_ignore_ascii_case(slug));
    workspace.problems().into_iter().flatten().find(has_slug)
}

/// The folder that the problem has, or else a new one with the key's facts and none of its answers.
fn from_bank(workspace: &Workspace, key: &Key) -> Result<Problem> {
    let number = |manifest: &Manifest| manifest.id.as_deref().and_then(directory::number);
    let mut present = workspace.problems().into_iter().flatten();
    if let Some(problem) = present.find(|problem| number(&problem.manifest) == number(&key.manifest)) {
        return Ok(problem);
    }
    let dir = workspace.problems_dir().join(&key.slug);
    if !dir.exists() {
        let Manifest { id, title, title_zh, url, difficulty, tags, signature, compare, tolerance, random, .. } =
            key.manifest.clone();
        let facts = Manifest {
            id,
            title,
            title_zh,
            url,
            difficulty,
            tags,
            signature,
            compare,
            tolerance,
            random,
            ..Manifest::default()
        };
        create(&dir, &toml::to_string_pretty(&facts)?).with_context(|| CannotCreate(dir.clone()))?;
    }
    Problem::load(&dir)
}

/// All at once, since a folder without its manifest would pass for one that the user made.
fn create(dir: &Path, manifest: &str) -> Result<()> {
    let staging = staging::folder(dir.parent().unwrap_or(dir))?;
    let staged = staging.temporary.path().join("problem");
    files::write_new(&staged.join(MANIFEST), manifest)?;
    Ok(fs::rename(staged, dir)?)
}

/// Asks the site, and writes a new folder, or into the `chosen` one what it lacks.
fn import(
    workspace: &Workspace,
    link: &Link,
    chosen: Option<&str>,
    timeout: Duration,
    starter: StarterChoice,
) -> Result<Brought> {
    let draft = source::ask_site(link, timeout)?;
    let naming = FolderNaming { chosen, file: None };
    let Imported { problem, warnings, .. } =
        folder::import(workspace, slice::from_ref(&draft), naming, starter)?.remove(0);
    Ok(Brought { problem, warnings, unreached: None })
}
