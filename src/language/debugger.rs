//! Starting a debug build under its language's debugger, stopped at the entry point, on one case.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::Source;
use crate::system::cache::Cache;

/// The debugger starts in a folder that holds the case under this name.
const REQUEST: &str = "case.json";
const GDB_SCRIPT: &str = "printers.py";
/// The Java runtime asks for its limits, which a debugger does not enforce.
const JAVA_MEMORY: usize = 512 << 20;

/// How to debug one build.
#[derive(Clone, Debug)]
pub struct Debuggee {
    /// The name under which the source was compiled.
    pub source_name: &'static str,
    pub debugger: Debugger,
}

#[derive(Clone, Debug)]
pub enum Debugger {
    /// gdb, else lldb. `printers` is Python for gdb, and may be empty.
    Native {
        executable: PathBuf,
        stop: String,
        printers: &'static str,
    },
    /// The runtime starts it.
    Pdb {
        python: PathBuf,
        args: Vec<OsString>,
    },
    Jdb {
        jdb: PathBuf,
        class_path: OsString,
        plan: String,
        stops: Vec<String>,
    },
}

#[derive(Debug)]
pub enum NoDebugger {
    Native,
    Jdb(PathBuf),
}

impl Debuggee {
    /// `request` is the case as the protocol has it, and `extra` goes to the debugger.
    pub fn command(&self, source: &Source, request: &str, extra: &[OsString]) -> Result<Command> {
        // The build was made elsewhere, so the debugger finds the source by its name in this folder.
        let mut files = vec![(self.source_name, source.text.clone()), (REQUEST, request.to_owned())];
        let mut command = match &self.debugger {
            Debugger::Native { executable, stop, printers } => {
                files.push((GDB_SCRIPT, (*printers).to_owned()));
                native(executable, stop, !printers.is_empty(), extra)?
            }
            Debugger::Pdb { python, args } => {
                let mut command = Command::new(python);
                command.args(args).arg(REQUEST).args(extra);
                command
            }
            Debugger::Jdb { jdb, class_path, plan, stops } => {
                // jdb runs the commands in this file first.
                let stops: String = stops.iter().map(|stop| format!("stop in {stop}\n")).collect();
                files.extend([(".jdbrc", format!("{stops}run\n")), ("plan.json", plan.clone())]);
                let mut command = Command::new(which::which(jdb).with_context(|| NoDebugger::Jdb(jdb.clone()))?);
                command.arg("-classpath").arg(class_path).args(["-sourcepath", "."]).args(extra);
                command.args(["ojay.Main", "plan.json", REQUEST]);
                command.envs(["OJAY_STACK", "OJAY_MEMORY"].map(|name| (name, JAVA_MEMORY.to_string())));
                command
            }
        };
        let key: Vec<&str> = files.iter().flat_map(|(name, text)| [*name, text]).collect();
        let write = |dir: &Path| Ok(files.iter().try_for_each(|(name, text)| fs::write(dir.join(name), text))?);
        command.current_dir(Cache::open()?.shared(&key, write)?).env("OJAY_DEBUG", "1");
        Ok(command)
    }
}

fn native(executable: &Path, stop: &str, has_printers: bool, extra: &[OsString]) -> Result<Command> {
    // The wrappers that come with Rust add printers for its collections.
    let find = |name: &str| which::which(name).ok().map(|plain| which::which(format!("rust-{name}")).unwrap_or(plain));
    let mut command;
    // On macOS gdb must be signed by hand, and cannot run a program for Apple's own processors.
    if !cfg!(target_os = "macos")
        && let Some(gdb) = find("gdb")
    {
        command = Command::new(gdb);
        command.args(["-q", "-ex", "set print thread-events off"]);
        if has_printers {
            command.args(["-ex", &format!("source {GDB_SCRIPT}")]);
        }
        command.args(["-ex", &format!("break {stop}"), "-ex", &format!("run < {REQUEST}")]);
    } else {
        command = Command::new(find("lldb").context(NoDebugger::Native)?);
        command.args(["-o", &format!("b {stop}"), "-o", &format!("process launch --stdin {REQUEST}")]);
    }
    command.args(extra).arg(executable);
    Ok(command)
}
