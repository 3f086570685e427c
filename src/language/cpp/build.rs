//! From a C++ file to a program.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use anyhow::Result;

use super::compiler::{Compiler, DRIVER, SOURCE};
use super::driver::Driver;
use super::{diagnostics, parse, probe};
use crate::language::common::braces::ClassReading;
use crate::language::common::plan::CallPlan;
use crate::language::common::toolchain::includes_key;
use crate::language::debugger::{Debuggee, Debugger};
use crate::language::{Built, Job, Program, Tier, tool};
use crate::system::files;

pub fn build(job: &Job, tier: Tier) -> Result<Built<Program>> {
    let compiler = Compiler::find(job)?;
    let sanitizers = probe::working_sanitizers(&compiler, job)?;
    let runtime = compiler.runtime(job, sanitizers)?;
    let source = &job.source.text;
    let plan =
        CallPlan::new(job, [ClassReading::Usual, ClassReading::Other].map(|reading| parse::outline(source, reading)));
    let calls = plan.as_ref().ok().and_then(Option::as_ref);
    let mismatch = calls.and_then(|plan| plan.mismatch.as_ref());
    let driver = Driver::new(job, calls);
    let executable = format!("solution{EXE_SUFFIX}");
    let key = [&driver.source, &driver.text, &format!("{tier:?}"), &*runtime.to_string_lossy(), &includes_key(source)];
    let built = job.cache.entry(&key, |dir| {
        fs::write(dir.join(SOURCE), &driver.source)?;
        fs::write(dir.join(DRIVER), &driver.text)?;
        let mut command = compiler.for_solution(dir, &runtime, sanitizers, tier);
        command.arg(DRIVER).args(Compiler::objects(&runtime, driver.has_nodes)).args(["-o", &executable]);
        let mut guard = compiler.guard();
        guard.readable.push(runtime.clone());
        let output = tool::compile(&mut command, dir, &guard)?;
        let said = String::from_utf8_lossy(&output.stderr);
        if output.status.success() {
            files::make_executable(&dir.join(&executable))?;
            return Ok(diagnostics::check_warnings(&said, job));
        }
        diagnostics::explain(&said, job, mismatch, compiler.if_unlike_site(&said, job)?).map(Err)
    })?;
    let dir = match built.and_then(|dir| plan.map(|_| dir)) {
        Ok(dir) => dir,
        Err(error) => return Ok(Err(error)),
    };
    let mut program = compiler.program(dir.join(executable), sanitizers);
    if tier == Tier::Debug {
        let debugger = Debugger::Native { executable: program.executable.clone(), stop: driver.entry, printers: "" };
        program.debuggee = Some(Debuggee { source_name: SOURCE, debugger });
    }
    program.guard.readable.push(dir);
    Ok(Ok(program))
}
