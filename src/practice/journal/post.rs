//! What goes into a day's post. All of it is the user's, the problem's or the journal's.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;

use super::notes::Notes;
use super::{Breakage, Day, Entry, Event, History, attempts};
use crate::judge::Verdict;
use crate::language::Source;
use crate::practice::catalogue;
use crate::practice::ledger::{self, Ledger};
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::problem::case;
use crate::system::files;
use crate::system::locale::Locale;

pub struct Post<'a> {
    pub day: Day,
    /// A past day with only notes has none, since the next day of practice takes it.
    pub number: Option<usize>,
    pub chapters: Vec<Chapter<'a>>,
}

/// One problem of the day.
pub struct Chapter<'a> {
    pub problem: Problem,
    pub statement: Option<String>,
    /// The text of each example's input and answer, where the statement shows none.
    pub examples: Vec<(String, String)>,
    pub notes: Notes,
    pub remarks: Vec<&'a str>,
    pub pitfalls: Vec<&'a str>,
    pub breakages: Vec<(Verdict, &'a Breakage)>,
    /// One for each language, in the order that they were taken up.
    pub listings: Vec<Listing<'a>>,
    /// The last `profile` of each listing's code; with none, the day's last.
    pub profiles: Vec<&'a Entry>,
}

/// The day's code in one language.
pub struct Listing<'a> {
    /// The last acceptance that stands, or else the last check that was unjudged.
    pub entry: &'a Entry,
    /// `None` if the file under `attempts/` is gone.
    pub code: Option<Source>,
}

/// Writes the post of `day` to `path`. Returns `false`, and changes nothing, if a file is there that
/// is not a post as ojay wrote it: the user may have polished it.
pub fn save(workspace: &Workspace, day: Day, path: &Path, markdown: &str) -> Result<bool> {
    let mut ledger = Ledger::open(&workspace.root, ledger::POSTS)?;
    if !files::write_new(path, markdown)? {
        let is_unedited = |old: String| old == markdown || ledger.was_written_anywhere(&old);
        if !(path.is_file() && files::load_text(path).is_ok_and(is_unedited)) {
            return Ok(false);
        }
        files::write_atomic(path, markdown)?;
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    ledger.record(&format!("{day}/{name}"), Some(markdown));
    // Two clones may each write a post.
    files::write_copy(&workspace.root.join(ledger::POSTS).with_file_name(".gitattributes"), "posts.txt merge=union\n")?;
    ledger.save().map(|()| true)
}

impl<'a> Post<'a> {
    /// Whether a post on `day` may need this entry: code can be profiled on another day.
    pub fn needs(workspace: &Workspace, day: Day, entry: &Entry) -> bool {
        entry.event == Event::Profile || entry.at.day(&workspace.settings) == day
    }

    /// A chapter for each problem that was checked or noted, in the order that they were taken up.
    pub fn gather(workspace: &Workspace, history: &'a History, day: Day, locale: Locale) -> Result<Self> {
        let of_day: Vec<_> = history.entries.iter().filter(|entry| entry.at.day(&workspace.settings) == day).collect();
        let mut seen = HashSet::new();
        let firsts = of_day.iter().filter(|entry| entry.is_practice() || entry.event == Event::Note);
        let chapters = firsts.filter(|entry| seen.insert(&entry.problem)).map(|first| {
            let entries: Vec<_> = of_day.iter().copied().filter(|entry| entry.problem == first.problem).collect();
            Chapter::gather(workspace, history, &entries, locale)
        });
        let is_numbered = day >= history.today || history.days.contains_key(&day);
        let number = if is_numbered { Some(history.day_number(day)) } else { None };
        Ok(Post { day, number, chapters: chapters.collect::<Result<_>>()? })
    }
}

impl<'a> Chapter<'a> {
    /// Whether the profile is of other code than the post shows.
    pub fn is_of_other_code(&self, profile: &Entry) -> bool {
        !self.listings.is_empty() && self.listings.iter().all(|listing| listing.entry.source != profile.source)
    }

    fn gather(workspace: &Workspace, history: &'a History, entries: &[&'a Entry], locale: Locale) -> Result<Self> {
        let name = &entries[0].problem;
        let problem = load(workspace, name)?;
        let statement = statement(&problem, locale)?;
        let has_examples = |text: &str| ["Example", "Output", "示例", "输出"].iter().any(|word| text.contains(word));
        let examples =
            if statement.as_deref().is_some_and(has_examples) { Vec::new() } else { examples(workspace, &problem)? };

        let noted = |pitfall: bool| {
            let notes = entries.iter().filter(|entry| entry.event == Event::Note && entry.pitfall == pitfall);
            notes.filter_map(|entry| entry.text.as_deref()).filter(|text| !text.trim().is_empty()).collect()
        };
        let mut inputs = HashSet::new();
        let allowed = entries.iter().filter(|entry| !entry.outside_constraints);
        let breakages = allowed.filter_map(|entry| entry.verdict.zip(entry.broke_on.as_deref()));
        let listings = listings(&problem, history, entries)?;

        let is_profile = |entry: &&Entry| entry.event == Event::Profile && entry.problem == *name;
        let of_code = |listing: &Listing| {
            history.entries.iter().filter(is_profile).rfind(|entry| entry.source == listing.entry.source)
        };
        let mut profiles: Vec<_> = listings.iter().filter_map(of_code).collect();
        if profiles.is_empty() {
            profiles.extend(entries.iter().copied().rfind(is_profile));
        }
        Ok(Chapter {
            statement,
            examples,
            notes: Notes::read(&problem)?,
            remarks: noted(false),
            pitfalls: noted(true),
            breakages: breakages.filter(|(_, breakage)| inputs.insert(&breakage.input)).collect(),
            listings,
            profiles,
            problem,
        })
    }
}

fn listings<'a>(problem: &Problem, history: &History, entries: &[&'a Entry]) -> Result<Vec<Listing<'a>>> {
    let has_failed_since = |entry: &Entry| {
        let last = entries.iter().rfind(|other| other.source == entry.source && other.verdict.is_some());
        last.is_some_and(|last| last.is_broken())
    };
    let mut seen = HashSet::new();
    let mut listings = Vec::new();
    for first in entries.iter().filter(|entry| entry.is_practice() && seen.insert(&entry.language)) {
        let in_language = || entries.iter().copied().filter(|entry| entry.language == first.language);
        let accepted = in_language().rfind(|entry| entry.is_accepted() && !history.is_withdrawn(entry));
        let unjudged = || in_language().rfind(|entry| entry.is_unjudged() && !has_failed_since(entry));
        let Some(entry) = accepted.or_else(unjudged) else { continue };
        let kept = entry.source.as_deref().and_then(|fingerprint| attempts::find(problem, fingerprint));
        listings.push(Listing { entry, code: kept.map(|attempt| Source::read(&attempt.path)).transpose()? });
    }
    Ok(listings)
}

/// A statement that the user brought, in either language, comes before the catalogue's summary.
fn statement(problem: &Problem, locale: Locale) -> Result<Option<String>> {
    let usual = problem.statement(locale)?;
    let other = problem.statement(locale.pick(Locale::Zh, Locale::En))?;
    let is_shipped =
        |text: &Option<String>| text.as_ref().is_some_and(|text| catalogue::is_shipped_statement(&problem.name, text));
    Ok(if is_shipped(&usual) && !is_shipped(&other) { other } else { usual })
}

/// A problem whose folder is gone keeps its name, which is then only text and never a path.
fn load(workspace: &Workspace, name: &str) -> Result<Problem> {
    if workspace.names().iter().any(|folder| folder == name) {
        return workspace.load(name);
    }
    Ok(Problem::bare(name, workspace.problems_dir().join(attempts::fingerprint(name))))
}

fn examples(workspace: &Workspace, problem: &Problem) -> Result<Vec<(String, String)>> {
    let cases = case::discover(problem, &workspace.case_folders(problem));
    let examples = cases.iter().filter(|files| case::is_example(&files.name));
    let pairs = examples.filter_map(|files| Some((&files.input, files.expected.as_ref()?)));
    // leetgo's file holds both sides of several cases.
    let separate = pairs.filter(|(input, answer)| input != answer);
    separate.map(|(input, answer)| Ok((files::read_text(input)?, files::read_text(answer)?))).collect()
}
