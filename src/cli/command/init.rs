//! `ojay init`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};

use super::{Context, Exit};
use crate::practice::access::Cannot;
use crate::practice::catalogue::{self, Files};
use crate::practice::{editor, install, settings};
use crate::report;
use crate::system::{files, paths, staging};

/// Make a practice folder, or bring one up to date
///
/// Run again after an upgrade, it adds what is new and refreshes only the files that you have not edited.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  ojay init leetcode\n  ojay init --empty")]
pub struct Args {
    /// The folder, which is made if need be [default: the current one]
    #[arg(id = "folder", value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    dir: Option<PathBuf>,
    /// Leave out the catalogue of problems
    #[arg(long)]
    empty: bool,
}

/// Lets git merge what two machines have appended to the journal.
const MERGE_JOURNALS: &str = "journal/*.jsonl merge=union";

pub fn run(context: &Context, args: &Args) -> Result<Exit> {
    let here = std::path::absolute(&context.here)?;
    let root = match &args.dir {
        Some(dir) => here.join(dir).components().collect(),
        None => enclosing(&here).unwrap_or(&here).to_owned(),
    };
    if catalogue::is_checkout(&root) {
        editor::mount_all(&root)?;
        report::init::checkout(&root);
        return Ok(Exit::Success);
    }

    let mut shipped = if args.empty { Files::new() } else { catalogue::files()? };
    shipped.insert(settings::FILE.to_owned(), include_str!("../../practice/catalogue/ojay.toml").to_owned());
    shipped.extend(editor::FILES.map(|(path, text)| (path.to_owned(), text.to_owned())));

    let is_new = !root.join("problems").is_dir();
    for dir in [root.join("problems"), root.join("cases")] {
        fs::create_dir_all(&dir).with_context(|| Cannot::MakeFolder(dir.clone()))?;
    }
    add_line(&root.join(".gitignore"), staging::PATTERN)?;
    let changes = install::install(&root, &shipped, !args.empty)?;
    add_line(&root.join(".gitattributes"), MERGE_JOURNALS)?;
    editor::mount_all(&root)?;

    let root = paths::without_parent_steps(root)?;
    if is_new {
        let is_elsewhere = root != std::env::current_dir()?;
        let typed = context.here.join(args.dir.as_deref().unwrap_or(Path::new("")));
        let typed: PathBuf = typed.strip_prefix(".").unwrap_or(&typed).components().collect();
        let way = if is_elsewhere { Some(typed.as_path()) } else { None };
        report::init::made(&root, way, &changes);
    } else {
        report::init::upgraded(&root, &changes);
    }
    Ok(Exit::Success)
}

/// The practice folder among whose problems or cases the user stands. Nobody wants a second one there.
fn enclosing(here: &Path) -> Option<&Path> {
    let inner = here.ancestors().filter(|dir| dir.ends_with("problems") || dir.ends_with("cases"));
    inner.filter_map(Path::parent).find(|root| root.join(editor::DIR).is_dir())
}

/// Appends `line` to a file that lacks it.
fn add_line(path: &Path, line: &str) -> Result<()> {
    let old = files::read_optional(path)?.unwrap_or_default();
    if old.lines().any(|known| known.trim() == line) {
        return Ok(());
    }
    let gap = if old.is_empty() || old.ends_with('\n') { "" } else { "\n" };
    files::write_atomic(path, format!("{old}{gap}{line}\n"))
}
