//! Writes a blueprint: a new folder all at once, or into an existing one what it lacks.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::blueprint::Blueprint;
use super::cases::ExampleCase;
use super::draft::{Code, Draft};
use super::example::UnreadExample;
use super::name::{Destination, FolderNaming, NameError};
use super::provenance::SignatureSource;
use crate::language::{LANGUAGES, Language};
use crate::practice::directory::letters;
use crate::practice::journal::notes::FILE as NOTES;
use crate::practice::workspace::Workspace;
use crate::practice::{catalogue, solutions};
use crate::problem::case::store::{self, Expected};
use crate::problem::case::{self, Case, Suite};
use crate::problem::compare::Order;
use crate::problem::signature::Signature;
use crate::problem::{MANIFEST, Problem, bank};
use crate::system::{files, rename, staging};

/// What an import did.
pub struct Imported {
    pub problem: Problem,
    pub blueprint: Blueprint,
    pub is_new: bool,
    pub written: Written,
    pub warnings: Vec<ImportWarning>,
}

#[derive(Debug, Default)]
pub struct Written {
    /// The names of the files, but for cases.
    pub files: Vec<String>,
    pub starter: Option<String>,
    pub has_manifest: bool,
    pub cases: usize,
    /// The problem's cases whose answer differs from the example's.
    disputed: Vec<String>,
}

/// What an import could not work out. Examples are numbered from 1.
#[derive(Debug)]
pub enum ImportWarning {
    NoExamples,
    UnreadInput { example: usize, why: UnreadExample },
    UnreadOutput { example: usize, why: UnreadExample },
    MayBePower { flat: String, power: String },
    GuessedSignature,
    NoConstraints,
    Random,
    AnyValid,
    Disputed { case: String },
}

#[derive(Debug)]
pub struct CannotCreate(pub PathBuf);

/// The language of the starter.
#[derive(Clone, Copy)]
pub struct StarterChoice {
    pub language: &'static dyn Language,
    /// Write it even beside a solution in another language.
    pub is_asked_for: bool,
}

/// Imports every draft. None is written until all have been worked out.
pub fn import(
    workspace: &Workspace,
    drafts: &[Draft],
    naming: FolderNaming,
    starter: StarterChoice,
) -> Result<Vec<Imported>> {
    let mut jobs: Vec<ImportJob> = Vec::new();
    for (draft, destination) in drafts.iter().zip(naming.destinations(workspace, drafts)?) {
        let job = ImportJob::new(workspace, draft, destination)?;
        ensure!(jobs.iter().all(|earlier| earlier.name != job.name), NameError::Shared(job.name));
        jobs.push(job);
    }
    run(workspace, jobs, Some(starter))
}

/// Imports a draft whose code the caller has, and so writes no starter.
pub(super) fn import_one(workspace: &Workspace, draft: &Draft) -> Result<Imported> {
    let job = ImportJob::new(workspace, draft, FolderNaming::default().destination(workspace, draft)?)?;
    Ok(run(workspace, vec![job], None)?.remove(0))
}

fn run(workspace: &Workspace, jobs: Vec<ImportJob>, starter: Option<StarterChoice>) -> Result<Vec<Imported>> {
    let dir = workspace.problems_dir();
    let staging = staging::folder(&dir).with_context(|| CannotCreate(dir.clone()))?;
    let target = |job: &ImportJob| match &job.existing {
        Some(problem) => problem.dir.clone(),
        None => staging.temporary.path().join(&job.name),
    };
    let written = jobs.iter().map(|job| job.write(&target(job), starter)).collect::<Result<Vec<_>>>()?;
    let mut imported = Vec::new();
    for (job, written) in jobs.into_iter().zip(written) {
        let is_new = job.existing.is_none();
        if is_new {
            rename::folder(&target(&job), &dir.join(&job.name)).with_context(|| CannotCreate(dir.clone()))?;
        }
        let problem = workspace.load(&job.name)?;
        let mut warnings = warnings(&job.blueprint, &written);
        if bank::has_key(&problem) {
            warnings.retain(|warning| !warning.is_settled_by_key());
        }
        imported.push(Imported { problem, blueprint: job.blueprint, is_new, written, warnings });
    }
    Ok(imported)
}

struct ImportJob {
    name: String,
    blueprint: Blueprint,
    existing: Option<Problem>,
    /// The cases that the existing problem has.
    suite: Suite,
}

impl ImportJob {
    fn new(workspace: &Workspace, draft: &Draft, destination: Destination) -> Result<ImportJob> {
        let (problem, is_certain) = match destination {
            Destination::New(name) => {
                let is_free = workspace.problems_dir().join(&name).symlink_metadata().is_err();
                ensure!(is_free, NameError::NotAFolder(name));
                return Ok(ImportJob {
                    name,
                    blueprint: Blueprint::new(draft, None)?,
                    existing: None,
                    suite: Suite::default(),
                });
            }
            Destination::Existing(problem) => (*problem, true),
            Destination::Namesake(problem) => (*problem, false),
        };
        let blueprint = Blueprint::new(draft, problem.manifest.confirmed_signature())?;
        let files = case::discover(&problem, &workspace.case_folders(&problem));
        let signature = blueprint.manifest.signature.as_ref();
        let suite = signature.map(|signature| Suite::read(&files, signature)).transpose()?.unwrap_or_default();
        let is_known = |case: &Case| {
            blueprint
                .cases
                .iter()
                .flatten()
                .any(|new| new.input == case.input && new.expected.as_ref().ok() == case.expected.as_ref())
        };
        ensure!(is_certain || suite.cases.iter().any(is_known), NameError::Taken(problem.name));
        Ok(ImportJob { name: problem.name.clone(), blueprint, existing: Some(problem), suite })
    }

    fn write(&self, dir: &Path, starter: Option<StarterChoice>) -> Result<Written> {
        let mut written = Written::default();
        // First, since `start` takes a problem with a statement to be complete.
        self.write_cases(&dir.join("cases"), &mut written)?;
        for (name, text) in &self.blueprint.statements {
            // The catalogue's statements are only summaries.
            let path = dir.join(name);
            let is_summary = |old: String| catalogue::is_shipped_statement(&self.name, &old);
            if files::load_text(&path).is_ok_and(is_summary) && !catalogue::is_shipped_statement(&self.name, text) {
                files::write_atomic(&path, text)?;
                written.files.push((*name).to_owned());
            } else {
                written.create(dir, name, text)?;
            }
        }
        written.has_manifest = written.create(dir, MANIFEST, &toml::to_string_pretty(&self.blueprint.manifest)?)?;
        if let Some((starter, signature)) = starter.zip(self.blueprint.manifest.signature.as_ref())
            && self
                .blueprint
                .code
                .iter()
                .all(|code| starter.is_asked_for && code.language.name() != starter.language.name())
            && let Some((name, text)) = starter.file(dir, signature)
            && written.create(dir, &name, &text)?
        {
            written.starter = Some(name);
        }
        if let Some(notes) = &self.blueprint.notes
            && add_notes(&dir.join(NOTES), notes, &self.blueprint.code)?
        {
            written.files.push(NOTES.to_owned());
        }
        Ok(written)
    }

    fn write_cases(&self, dir: &Path, written: &mut Written) -> Result<()> {
        let Some(signature) = &self.blueprint.manifest.signature else { return Ok(()) };
        let comparison = self.existing.as_ref().map(|problem| problem.comparison(signature));
        let mut added = Vec::new();
        let mut quota = self.suite.quota;
        for example in self.blueprint.cases.iter().flatten() {
            let answer = example.expected.as_deref().ok();
            match (self.suite.cases.iter().find(|case| case.input == example.input), answer.zip(comparison.as_ref())) {
                (None, _) if added.contains(&&example.input) => {}
                (None, _) => {
                    store::add(dir, store::EXAMPLE, &example.input, answer.map(Expected::Given), &mut quota)?;
                    added.push(&example.input);
                    written.cases += 1;
                }
                (Some(Case { expected: None, path: Some(path), .. }), Some((answer, _))) => {
                    store::set_expected(&store::expected_path(path), Expected::Given(answer), &mut quota)?;
                    written.cases += 1;
                }
                (Some(Case { expected: Some(known), name, .. }), Some((answer, comparison)))
                    if comparison.order != Order::AnyValid && !comparison.equal(known, answer) =>
                {
                    written.disputed.push(name.clone());
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl ImportWarning {
    fn is_settled_by_key(&self) -> bool {
        use ImportWarning::{AnyValid, GuessedSignature, MayBePower, NoConstraints, NoExamples, Random};
        matches!(self, MayBePower { .. } | GuessedSignature | NoConstraints | NoExamples | Random | AnyValid)
    }
}

impl Written {
    /// Writes a file unless it exists, and says whether it did.
    fn create(&mut self, dir: &Path, name: &str, text: &str) -> Result<bool> {
        let path = dir.join(name);
        // Even a write that is refused waits for the disk.
        let is_new = !path.exists() && files::write_new(&path, text)?;
        if is_new {
            self.files.push(name.to_owned());
        }
        Ok(is_new)
    }
}

impl StarterChoice {
    /// The name and text of the starter that `dir` lacks.
    fn file(self, dir: &Path, signature: &Signature) -> Option<(String, String)> {
        // The site has some problems in only a few languages.
        let mut languages = [self.language].into_iter().chain(LANGUAGES.iter().copied());
        let (language, text) = languages.find_map(|language| Some((language, language.starter(signature)?)))?;
        // A solution may be spelt `Solution.java`, and a second file in its language would hide it.
        let present = solutions::by_time(dir);
        let has_this_language = present.iter().any(|file| file.language.name() == language.name());
        let is_wanted = present.is_empty() || (self.is_asked_for && !has_this_language);
        if is_wanted { Some((format!("solution.{}", language.extension()), text)) } else { None }
    }
}

fn warnings(blueprint: &Blueprint, written: &Written) -> Vec<ImportWarning> {
    let mut warnings = Vec::new();
    if blueprint.cases.is_empty() {
        warnings.push(ImportWarning::NoExamples);
    }
    for (example, case) in (1..).zip(&blueprint.cases) {
        match case {
            Err(why) => warnings.push(ImportWarning::UnreadInput { example, why: why.clone() }),
            Ok(ExampleCase { expected: Err(why), .. }) => {
                warnings.push(ImportWarning::UnreadOutput { example, why: why.clone() });
            }
            Ok(_) => {}
        }
    }
    if written.has_manifest {
        let doubtful = blueprint.flattened.doubtful.iter().cloned();
        warnings.extend(doubtful.map(|(flat, power)| ImportWarning::MayBePower { flat, power }));
        if blueprint.source == Some(SignatureSource::Examples) {
            warnings.push(ImportWarning::GuessedSignature);
        }
        if blueprint.manifest.constraints.is_empty() {
            warnings.push(ImportWarning::NoConstraints);
        }
        if blueprint.manifest.random == Some(true) {
            warnings.push(ImportWarning::Random);
        }
        if blueprint.manifest.compare == Some(Order::AnyValid) {
            warnings.push(ImportWarning::AnyValid);
        }
    }
    warnings.extend(written.disputed.iter().map(|case| ImportWarning::Disputed { case: case.clone() }));
    warnings
}

/// Puts the notes after any that are there, unless they are there already, or say nothing beyond `code`.
fn add_notes(path: &Path, notes: &str, code: &[Code]) -> Result<bool> {
    let old = files::read_optional(path)?.unwrap_or_default();
    let in_code: HashSet<_> = code.iter().flat_map(|code| code.text.lines()).map(letters).collect();
    let words = notes.lines().filter(|line| !line.starts_with('#') && !line.starts_with("```"));
    let words = words.map(letters).filter(|line| !line.is_empty() && !in_code.contains(line));
    // Notes that were imported and then edited, or that a diary set anew, still have most of their lines.
    let known: HashSet<_> = old.lines().map(letters).collect();
    let (kept, lacking): (Vec<_>, Vec<_>) = words.partition(|line| known.contains(line));
    if lacking.is_empty() || kept.len() > lacking.len() {
        return Ok(false);
    }
    let gap = if old.is_empty() {
        ""
    } else if old.ends_with('\n') {
        "\n"
    } else {
        "\n\n"
    };
    files::write_atomic(path, format!("{old}{gap}{notes}\n")).map(|()| true)
}
