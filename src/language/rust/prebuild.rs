//! Builds `runtime` for a toolchain, once.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::Result;

use super::toolchain::Toolchain;
use crate::language::common::toolchain::{self, Sources, sources};
use crate::language::tool::{self, Tool};
use crate::language::{Job, Preparation};
use crate::system::parallel;

const SOURCES: Sources = sources!["rust":
    "lib.rs", "call.rs", "decode.rs", "encode.rs", "meter.rs", "nodes.rs", "serve.rs", "support.rs", "system.rs",
    "host.rs", "warm.rs", "prelude/list.rs", "prelude/tree.rs",
];

pub const STATIC: &str = "libojay_runtime.rlib";
pub const SHARED: &str = "libojay_runtime.so";
pub const WARM: &str = "libojay_warm.so";
pub const HOST: &str = "host";

const DYNAMIC: &str = "-Cprefer-dynamic -Cstrip=symbols";
/// Binding a library's calls to itself saves looking thousands of them up at every start.
const LIBRARY: &str = "--crate-type=dylib -Clink-arg=-Wl,-Bsymbolic";

/// A folder with [`STATIC`], for solutions that are linked into executables.
pub fn for_executables(job: &Job, toolchain: &Toolchain) -> Result<PathBuf> {
    built(job, toolchain, STATIC, |dir| {
        compile(toolchain, dir, "lib.rs --crate-name=ojay_runtime --crate-type=rlib -Copt-level=2")
    })
}

/// A folder with [`SHARED`], [`WARM`] and [`HOST`], for solutions that are loaded.
pub fn for_loading(job: &Job, toolchain: &Toolchain) -> Result<PathBuf> {
    built(job, toolchain, SHARED, |dir| {
        let compile = |arguments: &str| compile(toolchain, dir, &format!("{arguments} {DYNAMIC}"));
        compile(&format!("lib.rs --crate-name=ojay_runtime {LIBRARY} -Copt-level=2"))?;
        thread::scope(|scope| {
            let warm = scope.spawn(|| compile_warm(toolchain, dir, dir, "-Coverflow-checks=on"));
            compile(&format!("host.rs -Copt-level=2 --extern=ojay_runtime={SHARED} -Clink-arg=-Wl,-rpath,$ORIGIN"))?;
            parallel::join(warm)
        })
    })
}

/// A folder with another [`WARM`], for [`Tier::Light`](crate::language::Tier::Light) builds.
pub fn for_light_builds(job: &Job, toolchain: &Toolchain, runtime: &Path) -> Result<PathBuf> {
    let job = Job { announce: &|_| (job.announce)(Preparation::Collections), ..*job };
    built(&job, toolchain, WARM, |dir| compile_warm(toolchain, dir, runtime, "-Copt-level=1"))
}

fn compile_warm(toolchain: &Toolchain, dir: &Path, runtime: &Path, tier: &str) -> Result<()> {
    let mut rustc = toolchain.command(dir);
    rustc.args(format!("warm.rs --crate-name=ojay_warm --extern=ojay_runtime {LIBRARY} {DYNAMIC} {tier}").split(' '));
    tool::run_trusted(rustc.arg("-L").arg(runtime)).map(drop)
}

fn built(job: &Job, toolchain: &Toolchain, kind: &str, build: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let recipe = [kind, &toolchain.identity, include_str!("prebuild.rs")];
    toolchain::runtime(job, Tool::Rustc, &recipe, SOURCES, |dir| {
        toolchain::write(SOURCES, dir)?;
        build(dir)?;
        Ok(SOURCES.iter().try_for_each(|(name, _)| fs::remove_file(dir.join(name)))?)
    })
}

fn compile(toolchain: &Toolchain, dir: &Path, arguments: &str) -> Result<()> {
    tool::run_trusted(toolchain.command(dir).args(arguments.split(' '))).map(drop)
}
