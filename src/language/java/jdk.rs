//! Finds the JDK, and builds `runtime` for it, once.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::language::common::toolchain::{self, Sources, sources};
use crate::language::tool::{self, Tool, ToolError};
use crate::language::{Job, OlderTool, Program};
use crate::system::guard::Guard;

pub struct Jdk {
    pub java: PathBuf,
    /// Holds the runtime's classes, and the archive.
    pub runtime: PathBuf,
    /// Opens the JDK and the runtime.
    guard: Guard,
    version: u32,
}

const SOURCES: Sources = sources!["java":
    "ojay/Prepare.java", "ojay/Caller.java", "ojay/Decoder.java", "ojay/Encoder.java", "ojay/Failure.java",
    "ojay/Hidden.java", "ojay/Main.java", "ojay/Meter.java", "ojay/Nodes.java", "ojay/Reader.java",
    "ojay/Routine.java", "ojay/Types.java", "ojay/Compile.java", "ojay/BaseModule.java",
    "given/CustomFunction.java", "given/GuessGame.java", "given/ListNode.java", "given/Master.java",
    "given/MountainArray.java", "given/NestedInteger.java", "given/Node.java", "given/Pair.java",
    "given/SolBase.java", "given/TreeNode.java", "given/VersionControl.java",
];

/// Every source is compiled under this name, which the runtime knows.
pub const SOURCE: &str = "Solution.java";

/// They share the source's first line, so that its lines keep their numbers.
pub const IMPORTS: &str = "import java.io.*; import java.math.*; import java.text.*; import java.time.*; \
    import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.concurrent.locks.*; import java.util.function.*; import java.util.regex.*; \
    import java.util.stream.*; import javafx.util.*; ";

const LEAST_VERSION: u32 = 17;
const SITE_VERSION: u32 = 25;
/// The JDK's classes that javac and solutions need, parsed and verified. It halves a compile.
const ARCHIVE: &str = "classes.jsa";
/// In the plain C locale, Java cannot open a path that is not ASCII.
const LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

/// What came after JDK 17, by the long-term release that has it, as javac's errors name it.
#[rustfmt::skip]
const NEWER: [(u32, &[&str]); 2] = [
    (21, &[
        "addFirst", "addLast", "getFirst", "getLast", "removeFirst", "removeLast", "reversed", "putFirst", "putLast",
        "firstEntry", "lastEntry", "pollFirstEntry", "pollLastEntry", "SequencedCollection", "SequencedMap",
        "SequencedSet", "ceilDiv", "ceilMod", "clamp", "newHashMap", "newHashSet", "repeat",
    ]),
    (SITE_VERSION, &["preview feature", "-source", "'_'", "IO", "Gatherers", "gather", "powExact"]),
];

impl Jdk {
    pub fn find(job: &Job) -> Result<Jdk> {
        let javac = job.find_tool(Tool::Javac, &["javac"])?;
        let question =
            ["-J-XshowSettings:properties", "-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8", "-version"];
        let said = toolchain::ask(job, Tool::Javac, &javac, &question)?;
        let property = |name: &str| {
            let value = said.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "));
            value.with_context(|| ToolError::Unrecognised { tool: Tool::Javac, path: javac.clone() })
        };
        let home = Path::new(property("java.home")?);
        let release = property("java.specification.version")?;
        let version = release.parse().unwrap_or(0);
        ensure!(
            version >= LEAST_VERSION,
            ToolError::TooOld { tool: Tool::Javac, path: javac, version: release.to_owned() }
        );
        let java = home.join(format!("bin/java{EXE_SUFFIX}"));
        let mut guard = Guard::reading(files(home));
        let recipe = [&toolchain::stamp(&java), include_str!("jdk.rs")];
        let runtime = toolchain::runtime(job, Tool::Javac, &recipe, SOURCES, |dir| prepare(&java, dir, &guard))?;
        guard.readable.push(runtime.clone());
        Ok(Jdk { java, runtime, guard, version })
    }

    pub fn classes(&self) -> PathBuf {
        self.runtime.join("classes")
    }

    /// The virtual machine, with what every start of it takes.
    pub fn program(&self) -> Program {
        Program {
            executable: self.java.clone(),
            args: self.flags(),
            env: vec![(LOCALE.0, LOCALE.1.into())],
            guard: self.guard.clone(),
            ..Program::default()
        }
    }

    fn flags(&self) -> Vec<OsString> {
        let mut archive = OsString::from("-XX:SharedArchiveFile=");
        archive.push(self.runtime.join(ARCHIVE));
        // Its own messages must not go where replies do.
        let quiet = ["-Xlog:disable", "-XX:+DisplayVMOutputToStderr", "-XX:-UsePerfData"];
        let plain = ["-Xshare:auto", "-XX:+UseSerialGC", "-Duser.language=en", "-Duser.country=US"];
        let encodings = ["-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
        quiet.into_iter().chain(plain).chain(encodings).map(OsString::from).chain([archive]).collect()
    }

    /// This JDK's version, if that may be why javac `said` what it did.
    pub fn if_too_old(&self, said: &str) -> Option<OlderTool> {
        let is_newer =
            |line: &str| NEWER.iter().any(|(since, words)| self.version < *since && toolchain::mentions(line, words));
        let mut complaints = said.lines().filter(|line| line.contains(": error: ") || line.starts_with("  symbol:"));
        if !complaints.any(is_newer) {
            return None;
        }
        Some(OlderTool {
            name: "JDK".into(),
            version: self.version.to_string(),
            site_version: SITE_VERSION.to_string(),
        })
    }
}

/// `java`, for a step of a build.
fn command(java: &Path) -> Command {
    let mut command = Command::new(java);
    command.env_remove("CLASSPATH").envs([LOCALE]);
    command
}

/// What the JDK in `home` reads.
fn files(home: &Path) -> Vec<PathBuf> {
    let mut files = vec![home.join("bin"), home.join("conf"), home.join("lib")];
    // Debian keeps the settings under `/etc`, with a link to each.
    if let Ok(settings) = home.join("lib/jvm.cfg").canonicalize() {
        files.extend(settings.parent().map(Path::to_owned));
    }
    // conda's JDK is `lib/jvm`, and uses the libraries beside it.
    if home.ends_with("lib/jvm") {
        files.extend(home.parent().map(Path::to_owned));
    }
    files
}

fn prepare(java: &Path, dir: &Path, guard: &Guard) -> Result<()> {
    let sources = dir.join("sources");
    toolchain::write(SOURCES, &sources)?;
    let machine = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
    let mut compile = command(java);
    compile.args(machine).args(["com.sun.tools.javac.Main", "-XDstringConcat=inline", "-d", "classes"]);
    compile.args(SOURCES.iter().map(|(name, _)| Path::new("sources").join(name)));
    tool::run_step(&mut compile, dir, guard)?;
    let mut rehearse = command(java);
    rehearse.args(machine).args(["-XX:DumpLoadedClassList=sources/loaded", "-cp", "classes", "ojay.Prepare"]);
    tool::run_step(&mut rehearse, dir, guard)?;
    // Without the archive everything still works.
    let mut archive = command(java);
    archive.args(["-Xshare:dump", "-XX:SharedClassListFile=sources/loaded"]);
    tool::compile(archive.arg(format!("-XX:SharedArchiveFile={ARCHIVE}")), dir, guard)?;
    Ok(fs::remove_dir_all(&sources)?)
}
