//! Readies a Python file to run. Starting the interpreter is most of a check, so it starts once:
//! the runtime itself compiles the file, and reports a syntax error in its first reply.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::parse::Parsed;
use crate::language::common::plan::CallPlan;
use crate::language::common::toolchain::{self, Sources, sources};
use crate::language::debugger::{Debuggee, Debugger};
use crate::language::tool::{self, Tool, ToolError};
use crate::language::{Built, CompileError, Failure, Job, Program, Tier};
use crate::system::guard::Guard;

const SOURCES: Sources = sources!["python":
    "start.py", "debug.py", "prepare.py",
    "ojay/__init__.py", "ojay/failure.py", "ojay/hidden.py", "ojay/implicit.py",
    "ojay/meter.py", "ojay/nodes.py", "ojay/serve.py", "ojay/shapes.py", "ojay/values.py", "ojay/entry.py",
    "ojay/windows.py",
];

const LEAST_VERSION: (u32, u32) = (3, 10);
/// On Windows, `python3` is often only an advertisement for the Store.
const NAMES: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };
/// Prints the version, then the two interpreters, the standard library and the folders of packages. It is
/// valid in every version. The paths are in hex, since a pipe's encoding is anyone's guess.
const QUESTION: &str = "import binascii, os, site, sys; \
    paths = [sys.executable, getattr(sys, '_base_executable', ''), os.path.dirname(os.__file__)]; \
    paths += [site.getusersitepackages()] + site.getsitepackages(); \
    print('ojay %d %d ' % sys.version_info[:2] + binascii.hexlify('\\n'.join(paths).encode('utf-8')).decode())";
/// Ignore the environment, skip the slow `site` module, and write no bytecode.
const FLAGS: [&str; 3] = ["-I", "-S", "-B"];

struct Interpreter {
    /// The interpreter itself, and not a version manager's shim, which takes several times as long.
    path: PathBuf,
    /// What runs a solution. On Windows a venv's interpreter only starts this one, which would open a window.
    runner: PathBuf,
    /// The installation with the standard library, and the folders of installed packages.
    libraries: Vec<PathBuf>,
}

pub fn build(job: &Job, tier: Tier) -> Result<Built<Program>> {
    let Interpreter { path: python, runner, libraries } = Interpreter::find(job)?;
    let runtime = toolchain::runtime(job, Tool::Python, &[&toolchain::stamp(&python)], SOURCES, |dir| {
        toolchain::write(SOURCES, dir)?;
        tool::run_trusted(Command::new(&python).args(["-E", "prepare.py"]).current_dir(dir)).map(drop)
    })?;
    let parsed = Parsed::read(&job.source.text);
    let plan = CallPlan::new(job, [false, true].map(|with_optional| parsed.outline(with_optional)));
    let plan_json = plan.as_ref().ok().and_then(Option::as_ref).map(CallPlan::json);
    let dir = job.cache.shared(&["python", &job.source.text, plan_json.as_deref().unwrap_or_default()], |dir| {
        fs::write(dir.join("solution.py"), &job.source.text)?;
        Ok(plan_json.iter().try_for_each(|json| fs::write(dir.join("plan.json"), json))?)
    })?;
    // The runtime reads its own use of memory from `/proc`.
    let mut guard = Guard { readable: libraries, inspects_itself: true };
    guard.readable.extend(python.ancestors().nth(2).map(|venv| venv.join("pyvenv.cfg")));
    guard.readable.extend([python.clone(), runtime.clone(), dir.clone()]);
    let mut args = FLAGS.map(Into::into).to_vec();
    let mut debuggee = None;
    if tier == Tier::Debug {
        let args = [args.clone(), vec![runtime.join("debug.py").into(), dir.clone().into()]].concat();
        debuggee =
            Some(Debuggee { source_name: "solution.py", debugger: Debugger::Pdb { python: python.clone(), args } });
    }
    args.extend([runtime.join("start.py").into(), dir.into(), job.shown_as.into()]);
    if plan_json.is_none() {
        // With no plan, the runtime only prints the syntax error, if there is one.
        let error = tool::run_step(Command::new(&python).args(&args), job.cache.scratch()?.path(), &guard)?;
        if !error.is_empty() {
            let Failure { text, older, .. } = serde_json::from_str(&error)
                .with_context(|| ToolError::Failed { path: python.clone(), said: error.clone() })?;
            return Ok(Err(CompileError::Compiler { errors: vec![text], older }));
        }
    }
    Ok(plan.map(|_| Program { executable: runner, args, guard, debuggee, ..Program::default() }))
}

impl Interpreter {
    fn find(job: &Job) -> Result<Interpreter> {
        let found = job.find_tool(Tool::Python, NAMES)?;
        let said = toolchain::ask(job, Tool::Python, &found, &["-c", QUESTION])?;
        let (version, paths) =
            read_answer(&said).with_context(|| ToolError::Unrecognised { tool: Tool::Python, path: found.clone() })?;
        ensure!(
            version >= LEAST_VERSION,
            ToolError::TooOld { tool: Tool::Python, path: found, version: format!("{}.{}", version.0, version.1) }
        );
        let mut paths = paths.lines().map(PathBuf::from);
        let path = paths.next().filter(|real| real.is_file()).unwrap_or(found);
        let runner = match paths.next() {
            Some(base) if cfg!(windows) && base.is_file() => base,
            _ => path.clone(),
        };
        let mut libraries = toolchain::installation(&paths.next().unwrap_or_default());
        libraries.extend(paths);
        Ok(Interpreter { path, runner, libraries })
    }
}

fn read_answer(said: &str) -> Option<((u32, u32), String)> {
    let mut words = said.split_once("ojay ")?.1.split_whitespace();
    let major = words.next()?.parse().ok()?;
    let minor = words.next()?.parse().ok()?;
    let hex = words.next()?;
    let bytes = (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok());
    Some(((major, minor), String::from_utf8(bytes.collect::<Option<_>>()?).ok()?))
}
