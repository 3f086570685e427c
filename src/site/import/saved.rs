//! One solution as another tool, or its author, saved it: its problem, its code, and the files beside it.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::clues::{self, Clue, Identification};
use super::draft::{Code, Draft};
use super::folder::{self, Imported};
use super::name::{Destination, FolderNaming};
use super::{code, comments, post};
use crate::language::Source;
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::problem::bank::Key;
use crate::system::files;

/// Why a file is not taken as a solution to any problem.
#[derive(Debug)]
pub enum Unplaced {
    NoProblem,
    /// It is named as this problem, and lacks this method.
    NoEntry {
        problem: String,
        method: String,
    },
    NoClass,
    NotStarted,
    OtherLanguage(String),
    /// Of leetgo's cases, this many do not fit the signature.
    UnreadCases(usize),
    Failed(anyhow::Error),
}

pub(super) const NOTES: [&str; 2] = ["NOTES.md", "notes.md"];

/// The file's problem, with the file's solution as its only code.
pub(super) fn read(source: &Source) -> Result<Draft, Unplaced> {
    let text = files::with_line_feeds(source.file_text());
    let identification = clues::follow(&clues::of(&source.path, &text), &text);
    let mut draft = statement(&source.path, &text).unwrap_or_default();
    let class = match &identification {
        Identification::InBank(key) => Some(key.signature.class().name),
        _ => None,
    };
    let solution = solution(source, class.as_deref());
    let has_class =
        |name: &str| source.language.outline(&solution).is_some_and(|outline| outline.class(name).is_some());
    let is_described = !draft.statements.is_empty();
    match identification {
        Identification::InBank(key) => {
            if !has_class(&key.signature.class().name) {
                return Err(Unplaced::NoClass);
            }
            if draft.is_in_bank() && draft.manifest.id != key.manifest.id {
                draft = Draft::default();
            }
            if let Some(header) = Clue::of_header(&text) {
                header.fill(&mut draft);
            }
            draft.adopt_key(*key);
        }
        Identification::Contradicted(key) if draft.is_in_bank() || !is_described => return Err(no_entry(&key)),
        Identification::Outside(clue)
            if !draft.is_in_bank() && (clue.is_firm() || is_described || has_class("Solution")) =>
        {
            clue.fill(&mut draft);
        }
        _ if is_described => {}
        _ => return Err(Unplaced::NoProblem),
    }
    if !draft.is_in_bank() {
        if source.language.outline(&solution).is_none_or(|outline| outline.classes.is_empty()) {
            return Err(Unplaced::NoClass);
        }
        let code::Shown { signatures, function } = code::read(std::slice::from_ref(&solution));
        draft.signatures = signatures;
        draft.function = function;
    }
    if let Some(notes) = beside(&source.path, &NOTES).find_map(|path| files::load_text(&path).ok())
        && notes.contains(char::is_alphanumeric)
    {
        draft.notes = Some(notes.trim().to_owned());
    }
    draft.code.clear();
    if !source.language.is_starter(&solution) {
        draft.code.push(Code { language: source.language, text: solution });
    }
    Ok(draft)
}

/// The problem that a file names, and whether the folder lacked it until now. The file's code stays out.
pub fn problem_of(workspace: &Workspace, path: &Path) -> Result<Option<(Problem, bool)>> {
    let source = Source::read(path)?;
    let Ok(mut draft) = read(&source) else { return Ok(None) };
    if !draft.is_in_bank() && Clue::of_header(source.file_text()).is_none() {
        return Ok(None);
    }
    if let Destination::Existing(problem) = FolderNaming::default().destination(workspace, &draft)? {
        return Ok(Some((*problem, false)));
    }
    draft.notes = None;
    let Imported { problem, is_new, .. } = folder::import_one(workspace, &draft)?;
    Ok(Some((problem, is_new)))
}

/// [`read`], for `new` on one file.
pub fn draft(path: &Path) -> Result<Draft> {
    read(&Source::read(path)?).map_err(|why| anyhow!(why))
}

/// The marked region; else the file without what only ran it on its author's machine.
fn solution(source: &Source, class: Option<&str>) -> String {
    let text = files::with_line_feeds(&source.text);
    let is_marked = source.text != source.file_text();
    code::tidy(&if is_marked { text } else { source.language.without_glue(&text, class) })
}

/// The statement in a Markdown file beside the solution, or else in its comments.
fn statement(path: &Path, source: &str) -> Option<Draft> {
    let page = path.with_extension("md");
    // The JetBrains plugin keeps them in a folder of their own.
    let in_docs = path.with_file_name("doc").join("content").join(page.file_name()?);
    let pages = [page, in_docs].into_iter().chain(beside(path, &["question.md", "README.md", "readme.md"]));
    let texts = pages.filter_map(|page| files::load_text(&page).ok()).chain([comments::statement(source)]);
    let mut only = texts.filter_map(|text| <[Draft; 1]>::try_from(post::read(&text).ok()?).ok());
    only.find(|[draft]| !draft.statements.is_empty()).map(|[draft]| draft)
}

/// The files of these names, if the solution's folder is its problem's own.
pub(super) fn beside(path: &Path, names: &[&str]) -> impl Iterator<Item = PathBuf> {
    let stem = path.file_stem().unwrap_or_default();
    let is_own_folder = pattern!(r"(?i)^(solution[-_ ]?\d?|main|mod)$").is_match(&stem.to_string_lossy())
        || path.parent().and_then(Path::file_name) == Some(stem);
    let names = if is_own_folder { names } else { &[] };
    names.iter().map(|name| path.with_file_name(name))
}

fn no_entry(key: &Key) -> Unplaced {
    let method = key.signature.class().methods.first().map(|method| method.name.clone());
    Unplaced::NoEntry { problem: key.slug.clone(), method: method.unwrap_or_default() }
}
