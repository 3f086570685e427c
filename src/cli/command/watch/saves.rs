//! Notices when a file that a check reads has been saved.
//!
//! Only a look at the files decides that. The system's file events just make the look come sooner,
//! so it does not matter how an editor saves, or that some mounts give no events.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use notify::{RecursiveMode, Watcher};

use crate::language;
use crate::practice::workspace::{self, CaseEntry, Workspace};
use crate::practice::{settings, solutions};
use crate::problem::case;
use crate::problem::case::CaseFolders;
use crate::problem::{MANIFEST, Problem};

/// The time between looks when no event comes.
const POLL: Duration = Duration::from_millis(500);
/// With very many cases looks are spaced out, so that they take one part in this many of the time.
const IDLE_SHARE: u32 = 200;
/// One save is several events, and the file is whole only after the last.
const QUIET: Duration = Duration::from_millis(4);
/// The longest wait for the events to stop, in case something else writes without pause.
const LONGEST_BURST: Duration = Duration::from_millis(200);

/// Calls `saved`, on another thread, with the time of each save from now on.
pub fn follow(
    workspace: &Workspace,
    problem: &Problem,
    solution: Option<&Path>,
    saved: impl Fn(SystemTime) + Send + 'static,
) {
    let places = solution.map(|path| crate::cli::command::places_of(workspace, problem, path));
    let mut watched = Watched {
        root: workspace.root.clone(),
        problem: problem.clone(),
        solution: places.into_iter().flatten().collect(),
        case_folders: Default::default(),
    };
    let (sender, events) = mpsc::channel();
    let on_event = sender.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        // Our own looks would wake us.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            _ = on_event.send(());
        }
    });
    let mut subscribe = move |dirs: BTreeSet<PathBuf>| {
        if let Ok(watcher) = &mut watcher {
            dirs.iter().for_each(|dir| _ = watcher.watch(dir, RecursiveMode::NonRecursive));
        }
    };

    let mut seen = watched.look();
    subscribe(watched.folders(&seen));
    thread::spawn(move || {
        // Keeps the channel open where there is no watcher.
        let _sender = sender;
        let mut pause = POLL;
        loop {
            if events.recv_timeout(pause).is_ok() {
                let first = Instant::now();
                while events.recv_timeout(QUIET).is_ok() && first.elapsed() < LONGEST_BURST {}
            }
            let started = Instant::now();
            let found = watched.look();
            pause = (started.elapsed() * IDLE_SHARE).clamp(POLL, POLL * 6);
            if found != seen {
                saved(last_change(&seen, &found));
                subscribe(watched.folders(&found));
                seen = found;
            }
        }
    });
}

/// Where the files of one check are.
struct Watched {
    root: PathBuf,
    problem: Problem,
    /// The places that `--solution` may mean.
    solution: Vec<PathBuf>,
    /// The names under `cases/`, and what they came to: matching them is the slow part of a look.
    case_folders: (Vec<CaseEntry>, CaseFolders),
}

type Look = BTreeMap<PathBuf, Stamp>;

#[derive(PartialEq)]
struct Stamp {
    modified: Option<SystemTime>,
    bytes: u64,
    /// Of a source file. Some mounts keep times to the second, and a quick fix keeps the length.
    contents: Option<Vec<u8>>,
}

impl Watched {
    fn look(&mut self) -> Look {
        let names = workspace::case_entries(&self.root);
        if names != self.case_folders.0
            && let Ok(workspace) = Workspace::find(&self.root)
        {
            self.case_folders = (names, workspace.case_folders(&self.problem));
        }
        let cases = case::discover(&self.problem, &self.case_folders.1);
        let cases = cases.into_iter().flat_map(|case| case.expected.into_iter().chain([case.input]));
        let settings = [self.problem.dir.join(MANIFEST), self.root.join(settings::FILE)];
        let entries = fs::read_dir(&self.problem.dir).into_iter().flatten().flatten();
        let sources = entries.map(|entry| entry.path()).filter(|path| is_judged(&self.problem, path));
        let stamped = |path: PathBuf| {
            let metadata = path.metadata().ok()?;
            let is_small_source = language::of(&path).is_some() && metadata.len() < 1 << 20;
            let contents = if is_small_source { fs::read(&path).ok() } else { None };
            Some((path, Stamp { modified: metadata.modified().ok(), bytes: metadata.len(), contents }))
        };
        sources.chain(self.solution.iter().cloned()).chain(settings).chain(cases).filter_map(stamped).collect()
    }

    /// The folders in which a file of the check may change or appear.
    fn folders(&self, look: &Look) -> BTreeSet<PathBuf> {
        let parents = look.keys().filter_map(|path| path.parent().map(Path::to_owned));
        let empty = [self.problem.dir.clone(), self.problem.dir.join("cases"), self.root.join("cases")];
        parents.chain(empty).chain(self.case_folders.1.own.iter().cloned()).collect()
    }
}

/// A file that is gone, or that came with an old time, has changed just now.
fn last_change(before: &Look, after: &Look) -> SystemTime {
    let newest = |look: &Look| look.values().filter_map(|stamp| stamp.modified).max();
    match newest(after) {
        Some(time) if Some(time) > newest(before) => time,
        _ => SystemTime::now(),
    }
}

fn is_judged(problem: &Problem, path: &Path) -> bool {
    let is_called = |stem: &&str| path.file_stem().is_some_and(|found| found.eq_ignore_ascii_case(stem));
    let has_a_part = solutions::is_solution_of(problem, path) || ["reference", "checker"].iter().any(is_called);
    has_a_part && language::of(path).is_some()
}
