//! Finds the case files of a problem, and pairs inputs with expected answers. No file that looks
//! like a case drops out silently: it is read, or kept with its fault, or named as unread.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use walkdir::WalkDir;

use super::bundle;
use super::files::{CaseFault, CaseFiles};
use super::names::{self, FileRole};
use super::quota::MAX_CASES;
use crate::problem::Problem;
use crate::system::{files, paths};

/// The name of a folder of cases, in any letter case.
pub const DIR: &str = "cases";

/// The entries of the practice folder's `cases/`, sorted by what they are to one problem.
#[derive(Debug, Default)]
pub struct CaseFolders {
    pub own: Vec<PathBuf>,
    /// Folders that fit this problem and others, each with the names of all that it fits.
    pub shared: Vec<(PathBuf, Vec<String>)>,
    /// Folders that fit no problem at all.
    pub strays: Vec<PathBuf>,
    /// Files that are in no folder.
    pub loose: Vec<PathBuf>,
}

/// All that was found for one problem.
#[derive(Debug, Default)]
pub struct Discovery {
    pub cases: Vec<CaseFiles>,
    pub unread: Vec<UnreadCase>,
}

/// A file or folder that looks as if it holds cases, which do not run.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnreadCase {
    pub path: PathBuf,
    pub reason: UnreadReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum UnreadReason {
    FitsNoProblem,
    /// It is directly under the practice folder's `cases/`.
    InNoFolder,
    /// It is in the problem's folder, beside its `cases/`.
    BesideCases,
    UnknownName,
    /// It has the name of leetgo's file, but another form.
    NotABundle,
    /// The case on this line of leetgo's file has no answer.
    NoOutput {
        line: usize,
    },
}

/// What people call a folder of cases.
const OTHER_DIRS: [&str; 9] =
    ["case", "test", "tests", "testcase", "testcases", "test_cases", "test-cases", "examples", "samples"];

/// The input files and the expected files of each case name.
type Pairs = BTreeMap<String, (Vec<PathBuf>, Vec<PathBuf>)>;

/// The cases of [`Discovery::of`].
pub fn discover(problem: &Problem, folders: &CaseFolders) -> Vec<CaseFiles> {
    Discovery::of(problem, folders).cases
}

impl UnreadCase {
    pub fn relative_to(self, root: &Path) -> UnreadCase {
        UnreadCase { path: paths::relative(&self.path, root), ..self }
    }
}

impl Discovery {
    pub fn of(problem: &Problem, folders: &CaseFolders) -> Discovery {
        let mut found = Discovery::default();
        found.search_problem(&problem.dir);
        for dir in &folders.own {
            found.merge(dir, Discovery::walk(dir));
        }
        for (dir, problems) in &folders.shared {
            let mut shared = Discovery::walk(dir);
            for case in &mut shared.cases {
                case.fault = Some(CaseFault::SharedFolder { folder: file_name(dir), problems: problems[..].into() });
            }
            found.merge(dir, shared);
        }
        for dir in &folders.strays {
            found.note_unread(dir, UnreadReason::FitsNoProblem);
        }
        for path in folders.loose.iter().filter(|path| names::classify(&file_name(path)) != FileRole::Other) {
            found.note_unread(path, UnreadReason::InNoFolder);
        }
        found.unread.sort();
        found
    }

    fn search_problem(&mut self, dir: &Path) {
        let entries = fs::read_dir(dir).into_iter().flatten().flatten();
        let entries = entries.filter(|entry| !files::is_hidden(&entry.file_name()));
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        // `cases` before `Cases`, so that its cases keep their names.
        paths.sort_by(|a, b| b.cmp(a));
        for path in paths {
            let name = file_name(&path);
            match names::classify(&name) {
                _ if name.eq_ignore_ascii_case(DIR) => self.merge(&path, Discovery::walk(&path)),
                // leetgo keeps it beside the solution.
                FileRole::Bundle => {
                    let mut bundle = Discovery::default();
                    bundle.read_bundle(&path, &name);
                    self.merge(dir, bundle);
                }
                // A compiler's default output.
                _ if name == "a.out" => {}
                FileRole::Input(_) | FileRole::Expected(_) => self.note_unread(&path, UnreadReason::BesideCases),
                _ if names::is_among(&OTHER_DIRS, &name) && path.is_dir() => {
                    self.note_unread(&path, UnreadReason::BesideCases);
                }
                _ => {}
            }
        }
    }

    fn walk(dir: &Path) -> Discovery {
        let mut found = Discovery::default();
        let mut pairs = Pairs::new();
        let name = |path: &Path| match path.strip_prefix(dir) {
            Ok(below) if path != dir => below.to_string_lossy().replace(MAIN_SEPARATOR, "/"),
            _ => file_name(path),
        };
        let entries = WalkDir::new(dir).follow_links(true).into_iter();
        for entry in entries.filter_entry(|entry| !files::is_hidden(entry.file_name())) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => found.take(entry.path(), &name(entry.path()), &mut pairs),
                Ok(_) => {}
                // An editor's lock is a broken link.
                Err(error) if error.path().and_then(Path::file_name).is_some_and(files::is_hidden) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(dir).to_owned();
                    // The only other error is a link back into the folder, which holds nothing new.
                    if let Some(error) = error.into_io_error() {
                        found.add_unreadable(&path, &name(&path), error);
                    }
                }
            }
        }
        found.cases.extend(pairs.into_iter().map(|(name, (inputs, expected))| CaseFiles::pair(name, inputs, expected)));
        found
    }

    fn take(&mut self, path: &Path, name: &str, pairs: &mut Pairs) {
        match names::classify(name) {
            FileRole::Input(case) => pairs.entry(case).or_default().0.push(path.to_owned()),
            FileRole::Expected(case) => pairs.entry(case).or_default().1.push(path.to_owned()),
            FileRole::Bundle => self.read_bundle(path, name),
            FileRole::Unknown => self.note_unread(path, UnreadReason::UnknownName),
            FileRole::Other => {}
        }
    }

    fn read_bundle(&mut self, path: &Path, name: &str) {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let blocks = match files::load_text(path).map(|text| bundle::split(&text)) {
            Ok(Some(blocks)) if blocks.len() > MAX_CASES => {
                return self.cases.push(CaseFiles::faulty(stem.to_owned(), path.to_owned(), CaseFault::TooMany));
            }
            Ok(Some(blocks)) => blocks,
            Ok(None) => return self.note_unread(path, UnreadReason::NotABundle),
            Err(error) => return self.add_unreadable(path, stem, error),
        };
        for (number, block) in (1..).zip(blocks) {
            // There would be nowhere to write an answer that is learnt later.
            if block.expected.text.trim().is_empty() {
                self.note_unread(path, UnreadReason::NoOutput { line: block.input.lines_before + 1 });
            } else {
                self.cases.push(CaseFiles::bundled(format!("{stem}-{number}"), path, block));
            }
        }
    }

    /// Adds what was found in `dir`. A case whose name is taken gets the folder's before its own.
    fn merge(&mut self, dir: &Path, mut other: Discovery) {
        let taken: HashSet<_> = self.cases.iter().map(|case| &case.name).collect();
        for case in &mut other.cases {
            while taken.contains(&case.name) {
                case.name = format!("{}/{}", file_name(dir), case.name);
            }
        }
        self.cases.append(&mut other.cases);
        self.unread.append(&mut other.unread);
    }

    fn note_unread(&mut self, path: &Path, reason: UnreadReason) {
        self.unread.push(UnreadCase { path: path.to_owned(), reason });
    }

    fn add_unreadable(&mut self, path: &Path, name: &str, error: io::Error) {
        self.cases.push(CaseFiles::faulty(name.to_owned(), path.to_owned(), error.into()));
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
