//! Finds the real `rustc`. Going through the rustup proxy costs as much as a whole cached check.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use crate::language::common::toolchain;
use crate::language::tool::{Tool, ToolError};
use crate::language::{Job, OlderTool};

pub struct Toolchain {
    pub rustc: PathBuf,
    /// Where std's libraries are.
    pub libraries: PathBuf,
    /// Tells this compiler from any other.
    pub identity: String,
}

/// Every source is compiled under this name, which the runtime knows.
pub const SOURCE: &str = "solution.rs";
/// The minor version of the site's compiler.
const SITE_MINOR: u32 = 88;
/// The error for a feature that is not stable in this version.
const UNSTABLE: &str = "\"E0658\"";

impl Toolchain {
    pub fn find(job: &Job) -> Result<Toolchain> {
        let found = job.find_tool(Tool::Rustc, &["rustc"])?;
        let said = toolchain::ask(job, Tool::Rustc, &found, &["--print", "sysroot", "--print", "target-libdir"])?;
        let mut lines = said.lines();
        let (Some(sysroot), Some(libraries)) = (lines.next(), lines.next()) else {
            bail!(ToolError::Unrecognised { tool: Tool::Rustc, path: found });
        };
        let real = Path::new(sysroot).join(format!("bin/rustc{EXE_SUFFIX}"));
        let rustc = if real.exists() { real } else { found };
        let identity = format!("{} {libraries}", toolchain::stamp(&rustc));
        Ok(Toolchain { rustc, libraries: libraries.into(), identity })
    }

    /// `rustc` in `dir`, with the flags that every build shares.
    pub fn command(&self, dir: &Path) -> Command {
        let mut command = Command::new(&self.rustc);
        command.current_dir(dir).env_remove("CARGO_MAKEFLAGS").env_remove("MAKEFLAGS");
        command.args(["--edition=2024", "-Awarnings", "-Cdebug-assertions=off", "-Cembed-bitcode=no"]);
        command
    }

    /// What `rustc` reads of its own.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = toolchain::installation(&self.rustc);
        files.push(self.libraries.clone());
        // Without these its allocator makes a thousand more system calls.
        files.extend(["/proc/sys/vm/overcommit_memory", "/sys/kernel/mm/transparent_hugepage"].map(PathBuf::from));
        files
    }

    /// Whether its programs use glibc. The folder of its libraries is named for the target.
    pub fn is_for_glibc(&self) -> bool {
        let target = self.libraries.parent().and_then(Path::file_name).unwrap_or_default();
        target.to_string_lossy().contains("-linux-gnu")
    }

    /// This compiler's version, if that may be why it `said` what it did.
    pub fn if_too_old(&self, job: &Job, said: &str) -> Option<OlderTool> {
        if !said.contains(UNSTABLE) {
            return None;
        }
        let answer = toolchain::ask(job, Tool::Rustc, &self.rustc, &["-V"]).ok()?;
        let version = answer.split_whitespace().nth(1)?;
        if version.split('.').nth(1)?.parse::<u32>().ok()? >= SITE_MINOR {
            return None;
        }
        Some(OlderTool { name: "rustc".into(), version: version.to_owned(), site_version: format!("1.{SITE_MINOR}") })
    }
}

/// The library in `dir` such as `libNAME-HASH.EXTENSION`.
pub fn library(dir: &Path, name: &str, extension: &str) -> Option<PathBuf> {
    let prefix = format!("lib{name}-");
    let mut paths = fs::read_dir(dir).ok()?.flatten().map(|entry| entry.path());
    paths.find(|path| {
        path.file_name().is_some_and(|file| file.to_string_lossy().starts_with(&prefix))
            && path.extension().is_some_and(|found| found == extension)
    })
}
