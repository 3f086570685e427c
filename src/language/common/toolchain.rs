//! Learning about an installed tool, and building a runtime with it.

use std::env::{self, consts::ARCH};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::stubs;
use crate::language::tool::{self, Tool, ToolError};
use crate::language::{Job, Preparation};

/// The files of a runtime: each name, with its text.
pub type Sources = &'static [(&'static str, &'static str)];

/// Embeds files of `FOLDER/runtime` as [`Sources`].
macro_rules! sources {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/language/", $folder, "/runtime/", $name)))),*]
    };
}
pub(crate) use sources;

/// What version managers read to choose the program behind a shim.
const CHOOSERS: [&str; 6] = ["PATH", "JAVA_HOME", "JENV_VERSION", "PYENV_VERSION", "RUSTUP_TOOLCHAIN", "DEVELOPER_DIR"];

/// The folders of an installation that hold its programs, libraries and headers. Not `share` or
/// `etc`: under `~/.local` or a conda environment, those hold the user's data too.
const PARTS: [&str; 5] = ["bin", "include", "lib", "lib64", "libexec"];

/// All that the program at `path` prints when run with these arguments. Starting it may take longer
/// than a whole check, so it is asked again only when it, or what chooses its version, has changed.
pub fn ask(job: &Job, tool: Tool, path: &Path, question: &[&str]) -> Result<String> {
    let home = dirs::home_dir().unwrap_or_default();
    let default_version = match tool {
        Tool::Rustc => env::var_os("RUSTUP_HOME").map_or(home.join(".rustup"), PathBuf::from).join("settings.toml"),
        _ => path.with_file_name("../version"),
    };
    let mut key = vec![question.join(" "), stamp(path), stamp(&default_version), stamp(&home.join(".tool-versions"))];
    key.extend(CHOOSERS.iter().map(|name| env::var(name).unwrap_or_default()));
    let dir = job.cache.shared(&key.iter().map(String::as_str).collect::<Vec<_>>(), |dir| {
        // g++ would answer in the user's language.
        let said = tool::run_trusted(Command::new(path).args(question).env("LANGUAGE", "C").current_dir(dir));
        let said = said.with_context(|| ToolError::Unrecognised { tool, path: path.to_owned() })?;
        Ok(fs::write(dir.join("answer"), said)?)
    })?;
    Ok(fs::read_to_string(dir.join("answer"))?)
}

/// Tells one installed version of a tool from another, without starting it.
pub fn stamp(tool: &Path) -> String {
    let describe = |file: &Path| {
        let metadata = file.metadata().ok();
        format!("{} {:?}", file.display(), metadata.map(|file| (file.len(), file.modified().ok())))
    };
    stubs::behind(tool).iter().fold(describe(tool), |stamp, file| stamp + &describe(file))
}

/// What the guard must open for `file` to run: itself, and the parts of the installation that it is in.
pub fn installation(file: &Path) -> Vec<PathBuf> {
    let Ok(file) = file.canonicalize() else { return Vec::new() };
    let part = file.ancestors().find(|dir| PARTS.iter().any(|part| dir.ends_with(part)));
    let Some(prefix) = part.and_then(Path::parent) else { return vec![file] };
    // A compiler may keep its linker and its C library in a folder such as `x86_64-conda-linux-gnu`.
    let is_part = |name: &str| PARTS.contains(&name) || (name.starts_with(ARCH) && name.contains("-linux"));
    let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name().to_str().is_some_and(is_part)).map(|entry| entry.path()).collect()
}

/// The [`installation`] of each of these programs that is on `PATH`, where a compiler will look for it.
pub fn helpers(names: &[&str]) -> Vec<PathBuf> {
    names.iter().flat_map(which::which).flat_map(|path| installation(&path)).collect()
}

/// The folder of a runtime, which `build` fills once for these `sources` and this `recipe`.
pub fn runtime(
    job: &Job,
    tool: Tool,
    recipe: &[&str],
    sources: Sources,
    build: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    job.cache.shared(&key(recipe, sources), |dir| {
        // Python's takes no time to speak of.
        if tool != Tool::Python {
            (job.announce)(Preparation::Runtime(tool));
        }
        build(dir).context(ToolError::CannotBuildRuntime(tool))
    })
}

/// A cache key for what is built from `sources` by `recipe`.
pub fn key<'a>(recipe: &[&'a str], sources: Sources) -> Vec<&'a str> {
    recipe.iter().copied().chain(sources.iter().map(|(_, text)| *text)).collect()
}

/// A part of a build's key that is new each time, if the source may include a file from outside its
/// build's folder. Where no guard stops that, the file can change while the source does not.
pub fn includes_key(source: &str) -> String {
    let includes = |line: &&str| ["include", "embed", "#[path"].iter().any(|word| line.contains(word));
    let leaves = |line: &str| ["\"/", "</", ":/", ":\\", "../", "..\\"].iter().any(|start| line.contains(start));
    if source.lines().filter(includes).any(leaves) { fastrand::u128(..).to_string() } else { String::new() }
}

pub fn write(sources: Sources, dir: &Path) -> Result<()> {
    for (name, text) in sources {
        let path = dir.join(name);
        fs::create_dir_all(path.parent().unwrap_or(dir))?;
        fs::write(path, text)?;
    }
    Ok(())
}

/// Whether a line of a compiler's has any of `words`, and not only as a part of a longer name.
pub fn mentions(line: &str, words: &[&str]) -> bool {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    words.iter().flat_map(|word| line.match_indices(word)).any(|(at, word)| {
        let joins_before = word.starts_with(is_in_name) && line[..at].ends_with(is_in_name);
        let joins_after = word.ends_with(is_in_name) && line[at + word.len()..].starts_with(is_in_name);
        !joins_before && !joins_after
    })
}
