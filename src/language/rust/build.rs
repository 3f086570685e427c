//! From a source file to a program, by the shortest way that the system has.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::Ordering::Relaxed;
use std::{fs, io};

use anyhow::{Result, bail, ensure};

use super::crates::Crate;
use super::driver::Driver;
use super::linking::{EXECUTABLE, LOADABLE, Linking};
use super::parse::Parsed;
use super::toolchain::{SOURCE, Toolchain};
use super::{crates, diagnostics, driver, prebuild};
use crate::language::common::toolchain::{helpers, includes_key};
use crate::language::debugger::{Debuggee, Debugger};
use crate::language::tool::{self, ToolError};
use crate::language::{Built, Job, Program, Tier};
use crate::system::cache::{self, CacheError};
use crate::system::guard::Guard;
use crate::system::process::Patience;

const ALLOCATOR: &str = "#[global_allocator]";
/// What rustc says once its one object file is whole. Ending takes it an eighth of a small build more.
const OBJECT_WRITTEN: &str = "{\"$message_type\":\"artifact\",\"artifact\":\"solution.o\",\"emit\":\"obj\"}\n";
/// The generic code that is most of an optimised build, where a solution uses it.
const SLOW_TO_OPTIMISE: [&str; 5] = [".sort", "HashMap", "HashSet", "BTree", "BinaryHeap"];

/// Lints that rustc has made errors since the site's version, and one that the driver would trip.
const LENIENT: [&str; 4] = [
    "-Adangerous_implicit_autorefs",
    "-Adependency_on_unit_never_type_fallback",
    "-Asemicolon_in_expressions_from_macros",
    "--force-warn=unsafe_code",
];

pub fn build(job: &Job, tier: Tier) -> Result<Built<Program>> {
    let build = Build::plan(job, tier)?;
    let source = &job.source.text;
    // A file that does not parse is compiled alone, or its open brace would swallow the driver.
    let parsed = Parsed::read(source);
    let (text, driver) = match parsed.map(|parsed| build.with_driver(&parsed)).transpose() {
        Ok(Some((text, driver))) => (text, Some(driver)),
        Ok(None) => (source.clone(), None),
        Err(error) => return Ok(Err(error)),
    };
    let key = [&text, &build.flags().join(" "), &*build.runtime.to_string_lossy(), &includes_key(source)];
    let built = job.cache.entry(&key, |dir| build.compile(dir, &text, driver.as_ref()))?;
    Ok(built.map(|dir| build.program(dir, driver.map_or(0, |driver| driver.entry))))
}

struct Build<'a> {
    job: &'a Job<'a>,
    tier: Tier,
    toolchain: Toolchain,
    crates: Vec<Crate>,
    linking: Linking,
    runtime: PathBuf,
    /// The folder of the prebuilt generic code, for a tier that can reuse it.
    warm: Option<PathBuf>,
}

impl<'a> Build<'a> {
    fn plan(job: &'a Job<'a>, tier: Tier) -> Result<Self> {
        let toolchain = Toolchain::find(job)?;
        let source = &job.source.text;
        let crates = crates::used_by(source);
        let linking = Linking::choose(&toolchain, crates.is_empty() && tier != Tier::Debug);
        let is_loadable = linking.is_loadable();
        let gains_from_light = is_loadable && SLOW_TO_OPTIMISE.iter().any(|name| source.contains(name));
        let tier = if tier == Tier::Light && !gains_from_light { Tier::Optimised } else { tier };
        let prebuild = if is_loadable { prebuild::for_loading } else { prebuild::for_executables };
        let runtime = prebuild(job, &toolchain)?;
        let warm = match tier {
            Tier::Quick if is_loadable => Some(runtime.clone()),
            Tier::Light => Some(prebuild::for_light_builds(job, &toolchain, &runtime)?),
            _ => None,
        };
        Ok(Build { job, tier, toolchain, crates, linking, runtime, warm })
    }

    /// The whole text to compile, and the driver in it.
    fn with_driver(&self, parsed: &Parsed) -> Built<(String, Driver)> {
        let source = &self.job.source.text;
        let driver = driver::write(source, parsed, self.job, self.warm.is_some())?;
        // The runtime's allocator counts memory, and a program can have only one.
        let mut text = format!("{}\n{}", source.replace(ALLOCATOR, &" ".repeat(ALLOCATOR.len())), driver.text);
        if self.warm.is_some() {
            text += "extern crate ojay_warm;\n";
        }
        if !self.linking.is_loadable() {
            if let Some(at) = parsed.main_at.filter(|&at| source.get(at..at + 4) == Some("main")) {
                text.replace_range(at..at + 4, "_own");
            }
            text += "fn main() { ojay_runtime::serve(|| ::std::result::Result::Ok(ojay_driver::ojay_case)) }\n";
        }
        Ok((text, driver))
    }

    fn compile(&self, dir: &Path, text: &str, driver: Option<&Driver>) -> Result<Built<()>> {
        let job = self.job;
        fs::write(dir.join(SOURCE), text)?;
        let (mut rustc, guard) = self.rustc(dir)?;
        let patience =
            Patience { is_abandoned: Some(job.is_abandoned), last_line: Some(OBJECT_WRITTEN), ..tool::PATIENCE };
        let output = tool::compile_with(&patience, &mut rustc, dir, &guard)?;
        if !output.status.success() {
            ensure!(self.prebuilt().all(|dir| cache::is_intact(&dir)), CacheError::Removed);
            let said = String::from_utf8_lossy(&output.stderr);
            let mismatch = driver.and_then(|driver| driver.mismatch.as_ref());
            return diagnostics::explain(&said, job, mismatch, self.toolchain.if_too_old(job, &said)).map(Err);
        }
        if driver.is_none() {
            bail!(ToolError::UnreadableRust { shown_as: job.shown_as.to_owned() });
        }
        ensure!(!job.is_abandoned.load(Relaxed), io::Error::from(io::ErrorKind::Interrupted));
        self.linking.finish(dir, &guard).map(Ok)
    }

    /// The compiler, and the guard that opens what it and the linker read.
    fn rustc(&self, dir: &Path) -> Result<(Command, Guard)> {
        let is_loadable = self.linking.is_loadable();
        let mut guard = Guard::reading(self.toolchain.files());
        guard.readable.extend(self.prebuilt());
        guard.readable.extend(helpers(if is_loadable { &["ld"] } else { &["cc", "ld"] }));
        let mut rustc = self.toolchain.command(dir);
        rustc.arg(SOURCE).args(self.flags());
        let runtime = self.runtime.join(if is_loadable { prebuild::SHARED } else { prebuild::STATIC });
        add_library(&mut rustc, "ojay_runtime", &runtime);
        if let Some(warm) = &self.warm {
            add_library(&mut rustc, "ojay_warm", &warm.join(prebuild::WARM));
            rustc.arg("-L").arg(prefixed("dependency=", &self.runtime));
        }
        for used in &self.crates {
            let library = used.library(self.job, &self.toolchain)?;
            add_library(&mut rustc, used.name, &library);
            let dependencies = library.parent().unwrap_or(&library);
            rustc.arg("-L").arg(prefixed("dependency=", dependencies));
            guard.readable.push(dependencies.to_owned());
        }
        Ok((rustc, guard))
    }

    /// A debugger stops at the line `entry`.
    fn program(&self, dir: PathBuf, entry: usize) -> Program {
        let libraries = &self.toolchain.libraries;
        let mut program = Program { executable: dir.join(EXECUTABLE), ..Program::default() };
        program.is_light = self.tier == Tier::Light;
        if self.linking.is_loadable() {
            program.executable = self.runtime.join(prebuild::HOST);
            // std leaves `log2` and its like to be linked by whoever calls them.
            program.args.push("libm.so.6".into());
            program.args.extend(self.warm.iter().map(|warm| warm.join(prebuild::WARM).into()));
            program.args.push(dir.join(LOADABLE).into());
            program.env.push(("LD_LIBRARY_PATH", libraries.into()));
        }
        program.guard = Guard::reading(self.prebuilt().chain([dir, libraries.clone()]).collect());
        program.env.push(("RUST_BACKTRACE", "0".into()));
        if self.tier == Tier::Traced {
            program.env.push(("OJAY_TRACE", "1".into()));
        }
        if self.tier == Tier::Debug {
            let debugger = Debugger::Native {
                executable: program.executable.clone(),
                stop: format!("{SOURCE}:{entry}"),
                printers: include_str!("runtime/printers.py"),
            };
            program.debuggee = Some(Debuggee { source_name: SOURCE, debugger });
        }
        program
    }

    fn prebuilt(&self) -> impl Iterator<Item = PathBuf> {
        self.warm.clone().into_iter().chain([self.runtime.clone()])
    }

    fn flags(&self) -> Vec<&'static str> {
        flags(self.tier, self.linking.is_loadable())
    }
}

fn flags(tier: Tier, loadable: bool) -> Vec<&'static str> {
    let tier: &[&str] = match tier {
        Tier::Quick => &["-Coverflow-checks=on"],
        Tier::Light => &["-Copt-level=1", "-Ccodegen-units=2", "-Clto=off"],
        Tier::Optimised => &["-Copt-level=2"],
        Tier::Traced => &["-Coverflow-checks=on", "-Cdebuginfo=line-tables-only"],
        Tier::Debug => &["-Cdebuginfo=2"],
    };
    let output: &[&str] =
        if loadable { &["--crate-type=cdylib", "--emit=obj", "--json=artifacts", "-Cprefer-dynamic"] } else { &[] };
    [&["--error-format=json"], tier, output, &LENIENT].concat()
}

fn add_library(rustc: &mut Command, name: &str, path: &Path) {
    rustc.arg("--extern").arg(prefixed(&format!("{name}="), path));
}

fn prefixed(prefix: &str, path: &Path) -> OsString {
    let mut argument = OsString::from(prefix);
    argument.push(path);
    argument
}
