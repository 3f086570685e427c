//! Finds the C++ compiler, and builds `runtime` and the precompiled header for it, once.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use anyhow::Result;

use super::library;
use super::sanitizers::{ENVIRONMENT, Sanitizers};
use crate::language::common::toolchain::{self, Sources, sources};
use crate::language::tool::{self, Tool};
use crate::language::{Job, OlderTool, Program, Tier};
use crate::system::guard::Guard;
use crate::system::{cache, parallel};

pub struct Compiler {
    path: PathBuf,
    /// What `-v` prints.
    description: String,
    /// The runtime's sources. They have a folder of their own, since clang's precompiled header
    /// remembers where they were, and a build is moved when it is done.
    headers: PathBuf,
}

const SOURCES: Sources = sources!["cpp":
    "prelude.hpp", "call.hpp", "internal.hpp", "call.cpp", "nodes.cpp", "serve.cpp", "watch.cpp",
    "bare.cpp", "probe.cpp", "sanitizers.hpp", "gnu.hpp", "glibc.hpp", "windows.cpp",
    "bits/stdc++.h", "subscript.hpp", "given/custom_function.hpp", "given/cycle.hpp", "given/hidden.hpp",
    "given/intersection.hpp", "given/list.hpp", "given/master.hpp", "given/mountain.hpp", "given/nested.hpp",
    "given/node.hpp", "given/quad.hpp", "given/rand7.hpp", "given/secret.hpp", "given/tree.hpp",
];

/// Every source is compiled under this name, which the runtime knows.
pub const SOURCE: &str = "solution.cpp";
pub const DRIVER: &str = "driver.cpp";

const PRELUDE: &str = "prelude.hpp";
const PRECOMPILED: &str = "prelude.hpp.gch";
const UNITS: [&str; 5] = ["call", "serve", "watch", if cfg!(windows) { "windows" } else { "bare" }, "nodes"];

/// GNU's dialect gives `__int128` the library's support that the site's has, and two macros that it has not.
const LANGUAGE: [&str; 4] = ["-std=gnu++2b", "-Ulinux", "-Uunix", "-pipe"];
/// The site's checks for undefined behaviour, but for those that slow a build and find nothing that
/// AddressSanitizer does not: alignment, object sizes and virtual tables.
const CHECKS: &str = "-fsanitize=signed-integer-overflow,integer-divide-by-zero,shift,float-cast-overflow,\
    pointer-overflow,null,nonnull-attribute,bool,vla-bound,builtin,return,unreachable";
/// With every check on, g++ takes half as long again at `-O2`, for a program that is little quicker.
const GNU_OPTIMISATION: [&str; 5] =
    ["-O1", "-finline-small-functions", "-fipa-sra", "-foptimize-sibling-calls", "-fstrict-aliasing"];
/// Another `libstdc++-6.dll` may come first on `PATH`, such as Git's. The runtime counts what is allocated.
const MINGW_LINKING: [&str; 2] = ["-static", "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free"];

/// Where `-v` names a path inside the compiler's installation, which a wrapper on `PATH` may hide.
const PLACES: [&str; 3] = ["COLLECT_LTO_WRAPPER=", "InstalledDir: ", "Selected GCC installation: "];
/// What compilers and linkers read outside their installations.
const SYSTEM_FILES: [&str; 5] =
    ["/usr/include", "/usr/local/include", "/etc/clang", "/etc/ld.so.conf", "/etc/ld.so.conf.d"];

/// Parts of C++23 that older compilers lack, as their errors name them.
#[rustfmt::skip]
const NEWER: &[&str] = &[
    "'std::ranges'", "'std::views'", "'std::ranges::views'", "view_interface", "'format'", "'print'", "'println'",
    "format:", "print:", "flat_map", "flat_set", "'generator'", "mdspan", "'expected'", "append_range", "assign_range",
    "insert_range", "push_range", "from_range", "byteswap", "to_underlying", "'unreachable'", "'fold_left'",
];
/// A lambda that calls itself. The error says little, but quotes the line.
const NEWER_SYNTAX: &str = "this auto";

impl Compiler {
    pub fn find(job: &Job) -> Result<Compiler> {
        let path = job.find_tool(Tool::Cpp, &["g++", "clang++"])?;
        let description = toolchain::ask(job, Tool::Cpp, &path, &["-v"])?;
        let headers = job.cache.shared(&toolchain::key(&[], SOURCES), |dir| toolchain::write(SOURCES, dir))?;
        Ok(Compiler { path, description, headers })
    }

    /// All that decides what it builds, but for the source and the sanitizers.
    pub fn identity(&self) -> String {
        let stamp = toolchain::stamp(&self.path);
        let recipe = [include_str!("compiler.rs"), include_str!("sanitizers.rs")];
        cache::hash(&[&stamp, &self.description, &self.headers.to_string_lossy(), recipe[0], recipe[1]])
    }

    /// The folder with the runtime's objects and the precompiled header.
    pub fn runtime(&self, job: &Job, sanitizers: Sanitizers) -> Result<PathBuf> {
        let recipe = [self.identity(), format!("{sanitizers:?}")];
        toolchain::runtime(job, Tool::Cpp, &[&recipe[0], &recipe[1]], &[], |dir| self.build_runtime(dir, sanitizers))
    }

    /// Opens what the compiler reads.
    pub fn guard(&self) -> Guard {
        let mut readable = self.installations();
        readable.extend(toolchain::installation(&self.path));
        readable.extend(toolchain::helpers(&["as", "ld"]));
        readable.extend(SYSTEM_FILES.map(PathBuf::from));
        readable.push(self.headers.clone());
        Guard::reading(readable)
    }

    /// A program that it built. That may read its libraries, and what the sanitizer needs to find a line.
    pub fn program(&self, executable: PathBuf, sanitizers: Sanitizers) -> Program {
        let mut readable = self.installations();
        if self.is_clang() {
            readable.extend(toolchain::helpers(&["llvm-symbolizer", "addr2line"]));
        }
        Program {
            executable,
            env: ENVIRONMENT.map(|(name, value)| (name, value.into())).into(),
            guard: Guard { readable, inspects_itself: true },
            unchecked: sanitizers.unchecked(),
            ..Program::default()
        }
    }

    /// The compiler in `dir`, with a source that only tries the sanitizers.
    pub fn for_probe(&self, dir: &Path, sanitizers: Sanitizers) -> Command {
        let mut command = self.command(dir, sanitizers);
        command.arg(self.headers.join("probe.cpp"));
        command
    }

    /// The compiler in `dir`, ready for a solution's source.
    pub fn for_solution(&self, dir: &Path, runtime: &Path, sanitizers: Sanitizers, tier: Tier) -> Command {
        let mut command = self.command(dir, sanitizers);
        if self.has_gold() {
            command.arg("-fuse-ld=gold");
        }
        match tier {
            Tier::Debug => command.args(["-O0", "-g", "-include"]).arg(self.headers.join(PRELUDE)),
            _ if self.is_clang() => command.arg("-include-pch").arg(runtime.join(PRECOMPILED)),
            _ => command.arg("-include").arg(runtime.join(PRELUDE)),
        };
        if self.is_for_mingw() {
            command.args(MINGW_LINKING);
        }
        command
    }

    /// The runtime's objects, without the one for nodes unless it is needed.
    pub fn objects(runtime: &Path, with_nodes: bool) -> impl Iterator<Item = PathBuf> {
        let units = UNITS.iter().filter(move |unit| with_nodes || **unit != "nodes");
        units.map(|unit| runtime.join(format!("{unit}.o")))
    }

    /// This compiler or its library, if that the site has another may be why it `said` what it did.
    pub fn if_unlike_site(&self, said: &str, job: &Job) -> Result<Option<OlderTool>> {
        let older = self.if_too_old(said);
        if older.is_some() || !self.is_clang() || !library::may_differ(said) {
            return Ok(older);
        }
        Ok(library::other_than_sites(&toolchain::ask(job, Tool::Cpp, &self.path, &library::QUESTION)?))
    }

    fn if_too_old(&self, said: &str) -> Option<OlderTool> {
        let (name, label, enough) = if self.description.contains("Apple clang") {
            // Apple has numbers of its own.
            ("Apple clang", "clang version ", 17)
        } else if self.is_clang() {
            ("clang", "clang version ", 19)
        } else {
            ("g++", "gcc version ", 14)
        };
        let major: u32 = self.description.split_once(label)?.1.split('.').next()?.parse().ok()?;
        let mut errors = said.lines().filter_map(|line| line.split_once("error: "));
        let uses_newer = said.contains(NEWER_SYNTAX) || errors.any(|(_, error)| toolchain::mentions(error, NEWER));
        if major >= enough || !uses_newer {
            return None;
        }
        Some(OlderTool { name: name.into(), version: major.to_string(), site_version: "clang 19".into() })
    }

    /// MinGW has no sanitizer's library, so the runtime has the functions that g++'s checks call.
    pub fn reports_to_runtime(&self) -> bool {
        self.is_for_mingw() && !self.is_clang()
    }

    fn is_clang(&self) -> bool {
        self.description.contains("clang version")
    }

    /// Whether it is a g++ that came with the gold linker, which takes half the time.
    fn has_gold(&self) -> bool {
        cfg!(target_os = "linux") && !self.is_clang() && self.path.with_file_name("ld.gold").exists()
    }

    fn is_for_mingw(&self) -> bool {
        let target = self.description.lines().find_map(|line| line.strip_prefix("Target: ")).unwrap_or_default();
        target.ends_with("-mingw32") || target.ends_with("-windows-gnu")
    }

    fn installations(&self) -> Vec<PathBuf> {
        let places =
            self.description.lines().filter_map(|line| PLACES.iter().find_map(|label| line.strip_prefix(label)));
        places.flat_map(|place| toolchain::installation(Path::new(place))).collect()
    }

    /// Given this way, the flag reaches the compiler proper and asks the linker for no library.
    fn checks(&self, flag: &'static str) -> Vec<&'static str> {
        if self.reports_to_runtime() { vec!["-Xpreprocessor", flag] } else { vec![flag] }
    }

    fn command(&self, dir: &Path, sanitizers: Sanitizers) -> Command {
        let mut command = Command::new(&self.path);
        // Errors are read by their English words. The least debug information gives a crash its line.
        command.current_dir(dir).env("LC_ALL", "C").args(LANGUAGE).args(self.checks(CHECKS)).args(["-O2", "-g1"]);
        command.args(sanitizers.flags());
        if cfg!(unix) {
            command.arg("-pthread");
        }
        // Where `g++` is ccache, that could not reach its own folder.
        command.env("CCACHE_DISABLE", "1");
        // A twentieth of a compile goes into faulting in small pages.
        command.env("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216");
        command.arg("-I").arg(&self.headers);
        if self.is_clang() {
            command.args(["-Xclang", "-fno-pch-timestamp", "-gdwarf-4", "-fsanitize=array-bounds"]);
        } else {
            // Collecting garbage would walk the whole precompiled header.
            command.arg("--param=ggc-min-heapsize=1000000");
            command.args(self.checks("-fsanitize=bounds-strict"));
            command.args(["-Werror=narrowing", "-Wvla"]).args(GNU_OPTIMISATION);
        }
        command
    }

    fn build_runtime(&self, dir: &Path, sanitizers: Sanitizers) -> Result<()> {
        let guard = self.guard();
        thread::scope(|scope| {
            let header = scope.spawn(|| {
                let mut command = self.command(dir, sanitizers);
                // Without `-c`, a compiler whose own settings have a linker's flags would link too.
                command.args(["-c", "-xc++-header"]).arg(self.headers.join(PRELUDE)).args(["-o", PRECOMPILED]);
                tool::run_step(&mut command, dir, &guard)
            });
            let sources = UNITS.map(|unit| self.headers.join(format!("{unit}.cpp")));
            tool::run_step(
                self.command(dir, sanitizers).args(["-O1", "-g0", "-fno-sanitize=undefined", "-c"]).args(sources),
                dir,
                &guard,
            )?;
            parallel::join(header)
        })?;
        // g++ reads the header itself if it cannot use the precompiled one.
        fs::copy(self.headers.join(PRELUDE), dir.join(PRELUDE))?;
        Ok(())
    }
}
