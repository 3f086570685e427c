//! The folder that a problem goes into. A name holds only letters, digits, `-` and `_`, so no title
//! can lead out of `problems/`.

use anyhow::{Result, bail, ensure};
use heck::ToKebabCase;

use super::draft::Draft;
use super::identity;
use crate::practice::directory::letters;
use crate::practice::workspace::Workspace;
use crate::problem::{Manifest, Problem};
use crate::site::link::MAX_SLUG_BYTES;

/// What the command line says about the name.
#[derive(Clone, Copy, Debug, Default)]
pub struct FolderNaming<'a> {
    pub chosen: Option<&'a str>,
    /// The stem of the file that was read.
    pub file: Option<&'a str>,
}

pub enum Destination {
    New(String),
    Existing(Box<Problem>),
    /// It has the name of a function or a file, which different problems share.
    Namesake(Box<Problem>),
}

#[derive(Debug)]
pub enum NameError {
    NotAName(String),
    NoTitle,
    OneForSeveral {
        problems: usize,
    },
    /// Two problems of one text would have it.
    Shared(String),
    NotAFolder(String),
    /// Another problem has it.
    Taken(String),
}

impl FolderNaming<'_> {
    /// Of several problems, those with no title are numbered: `post-1`, `post-2`.
    pub(super) fn destinations(&self, workspace: &Workspace, drafts: &[Draft]) -> Result<Vec<Destination>> {
        if let [only] = drafts {
            return Ok(vec![self.destination(workspace, only)?]);
        }
        let are_named = drafts.iter().all(|draft| own_name(draft).is_some());
        ensure!(self.chosen.is_none() || !are_named, NameError::OneForSeveral { problems: drafts.len() });
        let destination = |(number, draft): (usize, &Draft)| {
            let numbered = self.chosen.or(self.file).map(|stem| format!("{stem}-{number}"));
            FolderNaming { chosen: None, file: numbered.as_deref() }.destination(workspace, draft)
        };
        (1..).zip(drafts).map(destination).collect()
    }

    pub(super) fn destination(&self, workspace: &Workspace, draft: &Draft) -> Result<Destination> {
        let existing = |name: &str| {
            let folder = workspace.names().iter().find(|folder| folder.eq_ignore_ascii_case(name));
            folder.map(|folder| workspace.load(folder).map(Box::new)).transpose()
        };
        let has_other_id = |problem: &Problem| {
            problem.manifest.id.as_ref().zip(draft.manifest.id.as_ref()).is_some_and(|(a, b)| a != b)
        };
        if let Some(name) = self.chosen {
            let is_plain =
                name.len() <= MAX_SLUG_BYTES && name.starts_with(char::is_alphanumeric) && name.chars().all(is_allowed);
            ensure!(is_plain, NameError::NotAName(name.to_owned()));
            return Ok(match existing(name)? {
                Some(problem) if has_other_id(&problem) => Destination::Namesake(problem),
                Some(problem) => Destination::Existing(problem),
                None => Destination::New(name.to_owned()),
            });
        }
        let own = own_name(draft);
        if let Some(problem) = own.as_deref().map(existing).transpose()?.flatten() {
            let is_other = draft.slug.is_none() && has_other_id(&problem);
            return Ok(if is_other { Destination::Namesake(problem) } else { Destination::Existing(problem) });
        }
        if let Some(problem) = with_same_title(workspace, draft) {
            return Ok(Destination::Existing(Box::new(problem)));
        }
        // A folder that was made by hand, such as `0139-word-break`, may have its number in its name alone.
        let is_its = |folder: &&String| {
            let Some((number, title)) = folder.split_once(['-', '_', '.', ' ']) else { return false };
            let has_number = draft.manifest.id.as_ref() == Some(&identity::unpadded(number));
            has_number && own.as_ref().is_some_and(|own| letters(own) == letters(title))
        };
        if let Some(folder) = workspace.names().iter().find(is_its) {
            return Ok(Destination::Existing(Box::new(workspace.load(folder)?)));
        }
        let borrowed = || self.file.and_then(slug).or_else(|| slug(&draft.function.as_ref()?.to_kebab_case()));
        match own.or_else(borrowed).or_else(|| slug(draft.manifest.id.as_ref()?)) {
            Some(name) => Ok(existing(&name)?.map_or(Destination::New(name), Destination::Namesake)),
            None => bail!(NameError::NoTitle),
        }
    }
}

fn own_name(draft: &Draft) -> Option<String> {
    let Manifest { title, title_zh, .. } = &draft.manifest;
    draft.slug.clone().or_else(|| [title, title_zh].into_iter().flatten().find_map(|title| slug(title)))
}

/// A title as the site makes it a slug: `Pow(x, n)` is `powx-n`.
pub fn slug(title: &str) -> Option<String> {
    let kept: String = title.to_lowercase().chars().filter(|&c| is_allowed(c) || c.is_whitespace()).collect();
    let words: Vec<_> = kept.split(|c: char| c.is_whitespace() || c == '-').filter(|word| !word.is_empty()).collect();
    let joined = words.join("-");
    let slug: String = joined.char_indices().take_while(|(at, _)| *at < MAX_SLUG_BYTES).map(|(_, c)| c).collect();
    if slug.is_empty() { None } else { Some(slug) }
}

fn is_allowed(c: char) -> bool {
    c.is_alphanumeric() || c == '-' || c == '_'
}

/// The problem that was imported before from the other language, or under a name of the user's.
fn with_same_title(workspace: &Workspace, draft: &Draft) -> Option<Problem> {
    let new = &draft.manifest;
    let agree = |a: &Option<String>, b: &Option<String>| a.as_ref().zip(b.as_ref()).map(|(a, b)| a == b);
    [&new.id, &new.title, &new.title_zh].into_iter().flatten().find_map(|label| {
        let problem = workspace.load(&workspace.resolve(label).ok()?).ok()?;
        let old = &problem.manifest;
        let titles = [agree(&old.title, &new.title), agree(&old.title_zh, &new.title_zh)];
        let is_same = match agree(&old.id, &new.id) {
            _ if new.slug().is_some() && old.slug() == new.slug() => true,
            Some(same_id) if draft.is_in_bank() => same_id,
            Some(same_id) => same_id && (titles.contains(&Some(true)) || !titles.contains(&Some(false))),
            None => titles.contains(&Some(true)),
        };
        if is_same { Some(problem) } else { None }
    })
}
