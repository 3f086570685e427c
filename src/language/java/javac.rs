//! Runs `Compile.java`, which is javac in a virtual machine that can be started, and warmed up, ahead of need.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use super::jdk::{Jdk, SOURCE};
use crate::language::standby::Started;
use crate::language::{Job, Program, tool};
use crate::system::files;

/// A compile is too short for the optimising compiler, and for waiting long before the plain one takes a loop.
const MACHINE: [&str; 4] = ["-XX:TieredStopAtLevel=1", "-XX:Tier3BackEdgeThreshold=3000", "-Xss16m", "-Xmn64m"];
/// What it prints if the source has compiled.
const SUCCESS: &[u8] = b"compiled";

pub struct Javac(Started);

impl Javac {
    /// Sets a compiler to work on `text`.
    pub fn start(job: &Job, jdk: &Jdk, text: &str) -> Result<Javac> {
        let mut started = program(jdk).start(job.cache)?;
        ask(&mut started, text, "compile")?;
        Ok(Javac(started))
    }

    /// Starts a compiler for a later [`Self::start`]. It practises on `text` meanwhile, and so is several times quicker.
    pub fn stand_by(job: &Job, jdk: &Jdk, text: &str) -> Result<()> {
        program(jdk).stand_by(job.cache, 1, |started| ask(started, text, "rehearse"))
    }

    /// Puts the classes in `dir`, or gives what javac said against the source.
    pub fn finish(mut self, jdk: &Jdk, dir: &Path) -> Result<Result<(), String>> {
        let (output, errors) = tool::collect_output(&mut self.0, &jdk.java)?;
        if output != SUCCESS {
            return Ok(Err(String::from_utf8_lossy(&errors).into_owned()));
        }
        Ok(Ok(files::copy_files(&self.0.scratch.path().join("classes"), dir)?))
    }
}

fn program(jdk: &Jdk) -> Program {
    let mut program = jdk.program();
    program.args.extend(MACHINE.map(Into::into));
    program.args.extend(["-cp".into(), jdk.classes().into(), "ojay.Compile".into(), jdk.runtime.clone().into()]);
    program
}

fn ask(started: &mut Started, text: &str, request: &str) -> Result<()> {
    fs::write(started.scratch.path().join(SOURCE), text)?;
    started.exchange.send([Arc::new(request.to_owned())].into_iter());
    Ok(())
}
