//! Takes in a folder of old solutions, which is only read.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use walkdir::{DirEntry, WalkDir};

use super::dates::Commits;
use super::draft::{Code, Draft};
use super::saved::{self, Unplaced};
use super::{adopt, folder, leetgo};
use crate::language::Source;
use crate::practice::journal::{Day, Event, History, Moment, attempts, notes, record};
use crate::practice::solutions::{self, Authorship, NOT_JUDGED};
use crate::practice::workspace::Workspace;
use crate::problem::{Problem, bank};
use crate::system::locale::Locale;
use crate::system::{files, parallel, paths};

/// What an import of a folder did.
#[derive(Debug, Default)]
pub struct Collected {
    pub solutions: usize,
    /// Files kept only under `attempts/`, since their problem has a solution in that language.
    pub attempts: usize,
    /// Files that an earlier import took.
    pub known: usize,
    pub cases: usize,
    pub new_problems: usize,
    /// Of the problems that gained code, those with no hidden tests.
    pub without_key: usize,
    /// The days on which the new reviews fall due, in order.
    pub reviews: Vec<Day>,
    /// Each path is below the folder.
    pub unplaced: Vec<(PathBuf, Unplaced)>,
}

#[derive(Debug)]
pub enum CollectionError {
    Empty(PathBuf),
    /// Importing it would change it.
    IsPracticeFolder(PathBuf),
    OptionForOneProblem,
}

/// How far an import has come.
#[derive(Clone, Copy, Debug)]
pub enum ImportProgress {
    Reading { done: usize, total: usize },
    Writing { done: usize, total: usize },
}

/// Few enough to leave time for the day's new problem.
pub const REVIEWS_A_DAY: usize = 2;
/// What builds and package managers fill.
const GENERATED: [&str; 7] = ["target", "node_modules", "venv", "__pycache__", "vendor", "CMakeFiles", "site-packages"];

struct OldSolution {
    path: PathBuf,
    code: Code,
    date: Moment,
}

/// The files of one problem, the latest first.
struct ProblemFiles {
    draft: Draft,
    solutions: Vec<OldSolution>,
}

struct Importer<'a> {
    workspace: &'a Workspace,
    /// Its entries are the earlier imports.
    history: History,
    /// The problems whose review is settled.
    scheduled: HashSet<String>,
    /// How many imported solves have their first review on each day.
    load: BTreeMap<Day, usize>,
    notes_language: Locale,
    collected: Collected,
}

pub fn import(workspace: &Workspace, dir: &Path, listener: &dyn Fn(ImportProgress)) -> Result<Collected> {
    let dir = &dir.canonicalize()?;
    let root = workspace.root.canonicalize()?;
    let is_ours = *dir == root || dir.starts_with(root.join("problems"));
    ensure!(!is_ours, CollectionError::IsPracticeFolder(dir.clone()));
    let mut importer = Importer::new(workspace);
    let unplaced = &mut importer.collected.unplaced;
    let paths = source_files(dir, &root, unplaced);
    ensure!(!paths.is_empty() || !unplaced.is_empty(), CollectionError::Empty(dir.clone()));
    let groups = read_groups(&paths, &Commits::of(dir), unplaced, listener);
    for (done, group) in groups.iter().enumerate() {
        listener(ImportProgress::Writing { done, total: groups.len() });
        match importer.problem(&group.draft) {
            Ok(problem) => importer.take(&problem, &group.solutions)?,
            Err(error) => importer.collected.unplaced.push((group.solutions[0].path.clone(), Unplaced::Failed(error))),
        }
    }
    let mut collected = importer.collected;
    for (path, _) in &mut collected.unplaced {
        *path = paths::relative(path, dir);
    }
    collected.unplaced.sort_by(|(a, _), (b, _)| a.cmp(b));
    Ok(collected)
}

/// The files in a language that ojay judges. The practice folder may itself lie in `dir`.
fn source_files(dir: &Path, root: &Path, unplaced: &mut Vec<(PathBuf, Unplaced)>) -> Vec<PathBuf> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name();
        let is_generated = GENERATED.iter().any(|generated| name == *generated);
        entry.depth() == 0 || !(files::is_hidden(name) || is_generated || entry.path() == root)
    };
    let mut paths = Vec::new();
    for entry in WalkDir::new(dir).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            Err(error) => {
                unplaced.push((error.path().unwrap_or(dir).to_owned(), Unplaced::Failed(error.into())));
                continue;
            }
        };
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if !path.is_file() {
            continue;
        }
        if solutions::language_of_extension(&extension).is_some() {
            paths.push(path);
        } else if NOT_JUDGED.contains(&extension.as_str()) || extension == "sql" {
            unplaced.push((path, Unplaced::OtherLanguage(extension)));
        }
    }
    paths
}

/// The problems of the files, the longest untouched first.
fn read_groups(
    paths: &[PathBuf],
    commits: &Commits,
    unplaced: &mut Vec<(PathBuf, Unplaced)>,
    listener: &dyn Fn(ImportProgress),
) -> Vec<ProblemFiles> {
    let read = |path: &PathBuf| {
        let text = files::load_text(path).map_err(|error| Unplaced::Failed(error.into()))?;
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let language = solutions::language_of_extension(&extension);
        let source =
            Source::new(path.clone(), language.expect("only such files were listed"), files::with_line_feeds(&text));
        let mut draft = saved::read(&source)?;
        let code = draft.code.pop().ok_or(Unplaced::NotStarted)?;
        Ok((draft, OldSolution { path: path.clone(), code, date: commits.date(&source) }))
    };
    let mut groups = BTreeMap::new();
    parallel::for_each(paths, read, |at, read| {
        listener(ImportProgress::Reading { done: at + 1, total: paths.len() });
        match read {
            Ok((draft, solution)) => {
                let manifest = &draft.manifest;
                let names = [&manifest.id, &draft.slug, &manifest.title, &manifest.title_zh, &draft.function];
                let name = names.into_iter().find_map(Clone::clone);
                let group =
                    groups.entry(name).or_insert_with(|| ProblemFiles { draft: draft.clone(), solutions: Vec::new() });
                if group.draft.statements.len() < draft.statements.len() {
                    group.draft = draft;
                }
                group.solutions.push(solution);
            }
            Err(why) => unplaced.push((paths[at].clone(), why)),
        }
    });
    let mut groups: Vec<ProblemFiles> = groups.into_values().collect();
    for group in &mut groups {
        group.solutions.sort_by_key(|solution| Reverse(solution.date.second()));
    }
    groups.sort_by_key(|group| group.solutions[0].date.second());
    groups
}

impl<'a> Importer<'a> {
    fn new(workspace: &'a Workspace) -> Self {
        let history = History::read(workspace, |entry| entry.event == Event::Import);
        let mut scheduled = HashSet::new();
        let mut load = BTreeMap::new();
        for (name, progress) in &history.problems {
            let Some(last) = progress.solves.last() else { continue };
            scheduled.insert(name.clone());
            if let Some(due) = last.imported {
                *load.entry(due).or_default() += 1;
            }
        }
        let notes_language = workspace.notes_language();
        Importer { workspace, history, scheduled, load, notes_language, collected: Collected::default() }
    }

    fn problem(&mut self, draft: &Draft) -> Result<Problem> {
        // Outside the bank one problem can go by two names, and its folder be newer than the workspace's list.
        let fresh = if draft.is_in_bank() { None } else { Some(Workspace::find(&self.workspace.root)?) };
        let workspace = fresh.as_ref().unwrap_or(self.workspace);
        let imported = folder::import_one(workspace, draft)?;
        // Also where an import was stopped just after it made the folder.
        if !solutions::exists(&imported.problem.dir) {
            notes::create(&imported.problem, self.notes_language)?;
        }
        self.collected.new_problems += usize::from(imported.is_new);
        self.collected.cases += imported.written.cases;
        Ok(imported.problem)
    }

    fn take(&mut self, problem: &Problem, solutions: &[OldSolution]) -> Result<()> {
        let earlier = self.history.entries.iter().filter(|entry| entry.problem == problem.name);
        let mut taken: HashSet<_> = earlier.filter_map(|entry| entry.source.clone()).collect();
        let before = taken.len();
        for solution in solutions {
            for bundle in saved::beside(&solution.path, &[leetgo::CASES]).filter(|path| path.exists()) {
                match leetgo::add_cases(self.workspace, problem, &bundle) {
                    Ok(leetgo::Added { cases, unread }) => {
                        self.collected.cases += cases;
                        if unread > 0 {
                            self.collected.unplaced.push((bundle, Unplaced::UnreadCases(unread)));
                        }
                    }
                    Err(error) => self.collected.unplaced.push((bundle, Unplaced::Failed(error))),
                }
            }
            if let Some(notes) = saved::beside(&solution.path, &saved::NOTES).find(|path| path.exists())
                && let Err(error) = files::load_text(&notes)
            {
                self.collected.unplaced.push((notes, Unplaced::Failed(error.into())));
            }
            if taken.insert(attempts::fingerprint(&solution.code.text)) {
                self.place(problem, solution)?;
            } else {
                self.collected.known += 1;
            }
        }
        self.collected.without_key += usize::from(taken.len() > before && !bank::has_key(problem));
        Ok(())
    }

    /// The journal comes last, so that an import that was stopped can be run again.
    fn place(&mut self, problem: &Problem, OldSolution { code, date, .. }: &OldSolution) -> Result<()> {
        let mut present = solutions::by_time(&problem.dir).into_iter();
        let own =
            present.find(|file| file.language.name() == code.language.name() && file.authorship() == Authorship::Own);
        // With this very code, it is from an import that was stopped.
        if own.is_some_and(|file| !files::load_text(&file.path).is_ok_and(|text| text == code.text)) {
            self.collected.attempts += 1;
        } else {
            let path = adopt::write_solution(problem, code)?;
            // So that `check` with no name still means the problem that the user last worked on.
            let written = SystemTime::UNIX_EPOCH + Duration::from_secs(date.second().max(0).unsigned_abs());
            File::options().write(true).open(path)?.set_modified(written)?;
            self.collected.solutions += 1;
        }
        adopt::keep(problem, code)?;
        let due = if self.scheduled.insert(problem.name.clone()) { Some(self.next_free_day()) } else { None };
        record::import(self.workspace, problem, code.language, &code.text, *date, due)
    }

    fn next_free_day(&mut self) -> Day {
        let mut day = self.history.today + 1;
        while self.load.get(&day).is_some_and(|&reviews| reviews >= REVIEWS_A_DAY) {
            day = day + 1;
        }
        *self.load.entry(day).or_default() += 1;
        self.collected.reviews.push(day);
        day
    }
}
