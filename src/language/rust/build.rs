//! From a source file to a program, by the shortest way that the system has.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::Ordering::Relaxed;
use std::{fs, io};

use anyhow::{Result, bail, ensure};

use super::parse::Parsed;
use super::toolchain::{SOURCE, Toolchain, library};
use super::{crates, diagnostics, driver, prebuild};
use crate::language::common::toolchain::{helpers, includes_key};
use crate::language::debugger::{Debuggee, Debugger};
use crate::language::tool::{self, ToolError};
use crate::language::{Built, Job, Program, Tier};
use crate::system::cache::{self, CacheError};
use crate::system::files;
use crate::system::guard::Guard;

const LOADABLE: &str = "solution.so";
const EXECUTABLE: &str = if cfg!(windows) { "solution.exe" } else { "solution" };
const ALLOCATOR: &str = "#[global_allocator]";
/// The generic code that is most of an optimised build, where a solution uses it.
const SLOW_TO_OPTIMISE: [&str; 5] = [".sort", "HashMap", "HashSet", "BTree", "BinaryHeap"];

/// Lints that rustc has made errors since the site's version, and one that the driver would trip.
const LENIENT: [&str; 4] = [
    "-Adangerous_implicit_autorefs",
    "-Adependency_on_unit_never_type_fallback",
    "-Asemicolon_in_expressions_from_macros",
    "--force-warn=unsafe_code",
];

/// How the compiled code becomes something that runs.
enum Linking {
    /// A shared object, linked against nothing and loaded by the runtime's host. This saves a
    /// third of a small build.
    Loadable { ld: PathBuf, builtins: PathBuf },
    /// An ordinary executable: off Linux, with crates, and for a debugger.
    Executable,
}

pub fn build(job: &Job, tier: Tier) -> Result<Built<Program>> {
    let toolchain = Toolchain::find(job)?;
    let source = &job.source.text;
    let crates = crates::used_by(source);
    let linking = Linking::choose(&toolchain, crates.is_empty() && tier != Tier::Debug);
    let loadable = matches!(linking, Linking::Loadable { .. });
    let gains_from_light = loadable && SLOW_TO_OPTIMISE.iter().any(|name| source.contains(name));
    let tier = if tier == Tier::Light && !gains_from_light { Tier::Optimised } else { tier };
    let warmed = loadable && matches!(tier, Tier::Quick | Tier::Light);

    // A file that does not parse is compiled alone, or its open brace would swallow the driver.
    let mut text = source.clone();
    let mut entry = 0;
    let mut mismatch = None;
    let parsed = Parsed::read(source);
    if let Some(parsed) = &parsed {
        let driver = match driver::write(source, parsed, job, warmed) {
            Ok(driver) => driver,
            Err(error) => return Ok(Err(error)),
        };
        // The runtime's allocator counts memory, and a program can have only one.
        text = format!("{}\n{}", text.replace(ALLOCATOR, &" ".repeat(ALLOCATOR.len())), driver.text);
        entry = driver.entry;
        mismatch = driver.mismatch;
        if warmed {
            text += "extern crate ojay_warm;\n";
        } else if !loadable {
            if let Some(at) = parsed.main_at.filter(|&at| source.get(at..at + 4) == Some("main")) {
                text.replace_range(at..at + 4, "_own");
            }
            text += "fn main() { ojay_runtime::serve(|| ::std::result::Result::Ok(ojay_driver::ojay_case)) }\n";
        }
    }

    let runtime =
        if loadable { prebuild::for_loading(job, &toolchain) } else { prebuild::for_executables(job, &toolchain) }?;
    let warm =
        if tier == Tier::Light { prebuild::for_light_builds(job, &toolchain, &runtime)? } else { runtime.clone() };
    let flags = flags(tier, loadable);
    let built =
        job.cache.entry(&[&text, &flags.join(" "), &runtime.to_string_lossy(), &includes_key(source)], |dir| {
            fs::write(dir.join(SOURCE), &text)?;
            let mut guard = Guard::reading(toolchain.files());
            guard.readable.extend([runtime.clone(), warm.clone()]);
            guard.readable.extend(helpers(if loadable { &["ld"] } else { &["cc", "ld"] }));
            let mut rustc = toolchain.command(dir);
            rustc.arg(SOURCE).args(&flags);
            add_library(
                &mut rustc,
                "ojay_runtime",
                &runtime.join(if loadable { prebuild::SHARED } else { prebuild::STATIC }),
            );
            if warmed {
                add_library(&mut rustc, "ojay_warm", &warm.join(prebuild::WARM));
                rustc.arg("-L").arg(prefixed("dependency=", &runtime));
            }
            for used in &crates {
                let library = used.library(job, &toolchain)?;
                add_library(&mut rustc, used.name, &library);
                let dependencies = library.parent().unwrap_or(&library);
                rustc.arg("-L").arg(prefixed("dependency=", dependencies));
                guard.readable.push(dependencies.to_owned());
            }
            let output = tool::compile_unless(job.is_abandoned, &mut rustc, dir, &guard)?;
            if !output.status.success() {
                ensure!(cache::is_intact(&runtime) && cache::is_intact(&warm), CacheError::Removed);
                let said = String::from_utf8_lossy(&output.stderr);
                return diagnostics::explain(&said, job, mismatch.as_ref(), toolchain.if_too_old(job, &said)).map(Err);
            }
            if parsed.is_none() {
                bail!(ToolError::UnreadableRust { shown_as: job.shown_as.to_owned() });
            }
            ensure!(!job.is_abandoned.load(Relaxed), io::Error::from(io::ErrorKind::Interrupted));
            linking.finish(dir, &guard).map(Ok)
        })?;

    Ok(built.map(|dir| {
        let mut program =
            Program { executable: dir.join(EXECUTABLE), is_light: tier == Tier::Light, ..Program::default() };
        program.guard = Guard::reading(vec![dir.clone(), runtime.clone(), warm.clone(), toolchain.libraries.clone()]);
        if loadable {
            program.executable = runtime.join(prebuild::HOST);
            // std leaves `log2` and its like to be linked by whoever calls them.
            program.args.push("libm.so.6".into());
            if warmed {
                program.args.push(warm.join(prebuild::WARM).into());
            }
            program.args.push(dir.join(LOADABLE).into());
            program.env.push(("LD_LIBRARY_PATH", toolchain.libraries.into()));
        }
        program.env.push(("RUST_BACKTRACE", "0".into()));
        if tier == Tier::Traced {
            program.env.push(("OJAY_TRACE", "1".into()));
        }
        if tier == Tier::Debug {
            let debugger = Debugger::Native {
                executable: program.executable.clone(),
                stop: format!("{SOURCE}:{entry}"),
                printers: include_str!("runtime/printers.py"),
            };
            program.debuggee = Some(Debuggee { source_name: SOURCE, debugger });
        }
        program
    }))
}

impl Linking {
    fn choose(toolchain: &Toolchain, may_load: bool) -> Linking {
        // Only glibc's std is a shared object whose allocator a host can replace.
        if may_load
            && toolchain.is_for_glibc()
            && library(&toolchain.libraries, "std", "so").is_some()
            && let Some(builtins) = library(&toolchain.libraries, "compiler_builtins", "rlib")
            && let Ok(ld) = which::which("ld")
        {
            return Linking::Loadable { ld, builtins };
        }
        Linking::Executable
    }

    fn finish(&self, dir: &Path, guard: &Guard) -> Result<()> {
        let Linking::Loadable { ld, builtins } = self else {
            return Ok(files::make_executable(&dir.join(EXECUTABLE))?);
        };
        let files = fs::read_dir(dir)?.flatten().map(|entry| entry.path());
        let objects: Vec<_> = files.filter(|path| path.extension().is_some_and(|extension| extension == "o")).collect();
        let mut link = Command::new(ld);
        link.args(["-shared", "-Bsymbolic", "--eh-frame-hdr", "-z", "noexecstack", "-o", LOADABLE]);
        tool::run_step(link.args(&objects).arg(builtins), dir, guard)?;
        Ok(objects.iter().try_for_each(fs::remove_file)?)
    }
}

fn flags(tier: Tier, loadable: bool) -> Vec<&'static str> {
    let tier: &[&str] = match tier {
        Tier::Quick => &["-Coverflow-checks=on"],
        Tier::Light => &["-Copt-level=1"],
        Tier::Optimised => &["-Copt-level=2"],
        Tier::Traced => &["-Coverflow-checks=on", "-Cdebuginfo=line-tables-only"],
        Tier::Debug => &["-Cdebuginfo=2"],
    };
    let output: &[&str] = if loadable { &["--crate-type=cdylib", "--emit=obj", "-Cprefer-dynamic"] } else { &[] };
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
