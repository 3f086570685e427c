//! The commands that one watch runs, one at a time.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::trigger::Trigger;
use crate::cli::command::check_args::Args;
use crate::practice::refusal::Refusal;
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::report;
use crate::report::watch::Task;
use crate::system::process::Process;

pub struct Runs<'a> {
    ojay: PathBuf,
    workspace: &'a Workspace,
    problem: &'a Problem,
    args: &'a Args,
    /// Whether errors are a part of a check's output, or go straight to standard error.
    collects_errors: bool,
    sender: Sender<Trigger>,
    started: u64,
    latest: Option<Process>,
}

impl<'a> Runs<'a> {
    pub fn new(
        workspace: &'a Workspace,
        problem: &'a Problem,
        args: &'a Args,
        collects_errors: bool,
        sender: Sender<Trigger>,
    ) -> Result<Self> {
        // A language that does not exist is bad usage, which no save will fix.
        args.target.language()?;
        let ojay = std::env::current_exe().context(Refusal::CannotFindItself)?;
        Ok(Runs { ojay, workspace, problem, args, collects_errors, sender, started: 0, latest: None })
    }

    /// Stops the command that is running, if one is, and starts another.
    pub fn start(&mut self, task: Task) -> Result<()> {
        self.stop();
        self.started += 1;
        let (mut reader, writer) = io::pipe()?;
        let errors = if self.collects_errors { writer.try_clone()?.into() } else { Stdio::inherit() };
        let mut command = Command::new(&self.ojay);
        command.args(arguments(task, self.workspace, self.problem, self.args));
        command.env("COLUMNS", report::text::columns().to_string());
        if self.collects_errors {
            command.envs(report::text::rows().map(|rows| ("LINES", rows.to_string())));
        }
        command.stdin(Stdio::null()).stdout(writer).stderr(errors);
        let process = Process::spawn(&mut command).with_context(|| Refusal::CannotRun(self.ojay.clone()))?;
        self.latest = Some(process);

        let number = self.started;
        let sender = self.sender.clone();
        thread::spawn(move || {
            let mut output = Vec::new();
            _ = reader.read_to_end(&mut output);
            _ = sender.send(Trigger::Finished(number, String::from_utf8_lossy(&output).into_owned()));
        });
        Ok(())
    }

    pub fn is_latest(&self, number: u64) -> bool {
        number == self.started
    }

    /// A kill could catch it in the middle of a write.
    fn stop(&mut self) {
        if let Some(process) = self.latest.take() {
            process.stop(Duration::from_secs(2));
        }
    }
}

impl Drop for Runs<'_> {
    fn drop(&mut self) {
        self.stop();
    }
}

fn arguments(task: Task, workspace: &Workspace, problem: &Problem, args: &Args) -> Vec<OsString> {
    // Every field is named, so that a new option cannot be forgotten here.
    let Args { target, case, keep_going, no_log, json, all: _, watch: _, watched: _ } = args;
    let color = if report::has_color() { "always" } else { "never" };
    let mut options = vec![
        ("-C", Some(workspace.here.as_os_str())),
        ("--color=", Some(color.as_ref())),
        ("--solution=", target.solution.as_ref().map(AsRef::as_ref)),
        ("--lang=", target.lang.as_ref().map(AsRef::as_ref)),
    ];
    let mut flags = vec![("--no-log", *no_log)];
    if task == Task::Check {
        options.push(("--case=", case.as_ref().map(AsRef::as_ref)));
        flags.extend([("--watched", true), ("--keep-going", *keep_going), ("--json", *json)]);
    }
    let command = match task {
        Task::Check => "check",
        Task::Hint => "hint",
        Task::Stress => "stress",
        Task::Submit => "submit",
    };

    let mut arguments = vec![command.into()];
    arguments
        .extend(options.into_iter().filter_map(|(name, value)| Some([name.as_ref(), value?].into_iter().collect())));
    arguments.extend(flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag.into()));
    arguments.extend(["--".into(), problem.name.as_str().into()]);
    arguments
}
