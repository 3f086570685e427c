//! Which problem a command is about, above all when it is given no name.

use std::cmp::Reverse;

use anyhow::{Context, Result};
use jiff::Timestamp;

use super::journal::{Event, History};
use super::solutions::{self, Authorship, SolutionFile};
use super::workspace::Workspace;
use crate::language::Language;
use crate::problem::Problem;
use crate::system::parallel;

#[derive(Debug)]
pub struct NoProblems;

impl Workspace {
    /// The problem that `name` stands for; with no name, the one whose folder the user stands in,
    /// else the one last edited.
    pub fn problem(&self, name: Option<&str>) -> Result<Problem> {
        match name.map(str::to_owned).or_else(|| self.standing_in()) {
            Some(name) => self.load(&self.resolve(&name)?),
            None => self.load(self.last_edited().context(NoProblems)?),
        }
    }

    /// The language that the user last wrote in, or asked a starter for.
    pub fn last_language(&self) -> Option<&'static dyn Language> {
        let mut files = self.solutions_by_time().into_iter().map(|(_, file)| file);
        files.find(|file| !file.is_shipped()).map(|file| file.language)
    }

    fn standing_in(&self) -> Option<String> {
        let below = self.here.strip_prefix(self.problems_dir()).or(self.here.strip_prefix(self.cases_dir())).ok()?;
        Some(below.iter().next()?.to_string_lossy().into_owned())
    }

    /// A starter's file time says nothing, since a clone renews it. Only the journal can tell that
    /// the user has turned to one.
    fn last_edited(&self) -> Option<&str> {
        let solutions = self.solutions_by_time();
        if solutions.is_empty() {
            return self.names().iter().max().map(String::as_str);
        }
        // What is newer than the user's last edit.
        let mut untouched = Vec::new();
        let mut own = None;
        let mut edited = i64::MIN;
        for (name, file) in solutions {
            let authorship = file.authorship();
            if authorship == Authorship::Own {
                own = Some(name);
                edited = Timestamp::try_from(file.modified).map_or(i64::MIN, Timestamp::as_second);
                break;
            }
            untouched.push((authorship, name));
        }
        if untouched.iter().any(|&(_, name)| Some(name) != own)
            && let Some(started) = self.last_started(edited)
            && let Some(&(_, name)) = untouched.iter().find(|(_, name)| *name == started)
        {
            return Some(name);
        }
        own.or_else(|| untouched.into_iter().min_by_key(|(authorship, _)| Reverse(*authorship)).map(|(_, name)| name))
    }

    /// Every solution with its problem's name, the last written first.
    fn solutions_by_time(&self) -> Vec<(&str, SolutionFile)> {
        let dir = self.problems_dir();
        let listed = parallel::map(self.names(), |name| solutions::by_time(&dir.join(name)));
        let mut all = Vec::new();
        for (name, files) in self.names().iter().zip(listed) {
            all.extend(files.into_iter().map(|file| (name.as_str(), file)));
        }
        all.sort_by_key(|(name, file)| Reverse((file.modified, *name)));
        all
    }

    /// The problem of the journal's last `start`, unless that was before this second.
    fn last_started(&self, since: i64) -> Option<String> {
        let start = History::read(self, |entry| entry.event == Event::Start).entries.pop()?;
        if start.at.second() >= since { Some(start.problem) } else { None }
    }
}
