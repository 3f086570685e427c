//! The commands that one watch runs, one at a time.

use std::ffi::OsString;
use std::fs;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::trigger::Trigger;
use crate::cli::command::check_args::Args;
use crate::practice::refusal::Refusal;
use crate::practice::settings;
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
    next_check: Option<Waiting>,
}

/// A check that was started before it was asked for, so that its compiler is warm.
struct Waiting {
    process: Process,
    output: PipeReader,
    /// A line starts the check, and closing it calls the check off.
    signal: PipeWriter,
    surroundings: Surroundings,
}

/// What a command takes in as it starts.
#[derive(PartialEq)]
struct Surroundings {
    columns: usize,
    rows: Option<usize>,
    settings: Option<Vec<u8>>,
}

/// A kill could catch a command in the middle of a write, so it has this long to end.
const PATIENCE: Duration = Duration::from_secs(2);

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
        Ok(Runs { ojay, workspace, problem, args, collects_errors, sender, started: 0, latest: None, next_check: None })
    }

    /// Stops the command that is running, if one is, and starts another.
    pub fn start(&mut self, task: Task) -> Result<()> {
        self.stop();
        self.started += 1;
        let (process, mut reader) = match self.take_waiting(task) {
            Some(waiting) => waiting,
            None => self.spawn(task, None)?,
        };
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

    /// Starts the next check now. If that fails, it is started when it is asked for.
    pub fn get_ready(&mut self) {
        if self.next_check.is_none()
            && let Ok((input, signal)) = io::pipe()
        {
            let surroundings = self.surroundings();
            let spawned = self.spawn(Task::Check, Some(input)).ok();
            self.next_check = spawned.map(|(process, output)| Waiting { process, output, signal, surroundings });
        }
    }

    fn take_waiting(&mut self, task: Task) -> Option<(Process, PipeReader)> {
        if task != Task::Check {
            return None;
        }
        let mut waiting = self.next_check.take()?;
        if waiting.surroundings == self.surroundings() && writeln!(waiting.signal).is_ok() {
            return Some((waiting.process, waiting.output));
        }
        waiting.call_off();
        None
    }

    /// With a `signal`, the command waits for it.
    fn spawn(&self, task: Task, signal: Option<PipeReader>) -> Result<(Process, PipeReader)> {
        let (reader, writer) = io::pipe()?;
        let errors = if self.collects_errors { writer.try_clone()?.into() } else { Stdio::inherit() };
        let mut command = Command::new(&self.ojay);
        command.args(arguments(task, signal.is_some(), self.workspace, self.problem, self.args));
        command.env("COLUMNS", report::text::columns().to_string());
        if self.collects_errors {
            command.envs(report::text::rows().map(|rows| ("LINES", rows.to_string())));
        }
        command.stdin(signal.map_or_else(Stdio::null, Stdio::from)).stdout(writer).stderr(errors);
        let process = Process::spawn(&mut command).with_context(|| Refusal::CannotRun(self.ojay.clone()))?;
        Ok((process, reader))
    }

    fn surroundings(&self) -> Surroundings {
        let settings = fs::read(self.workspace.root.join(settings::FILE)).ok();
        Surroundings { columns: report::text::columns(), rows: report::text::rows(), settings }
    }

    fn stop(&mut self) {
        if let Some(process) = self.latest.take() {
            process.stop(PATIENCE);
        }
    }
}

impl Waiting {
    /// It gets the time to remove what it has started.
    fn call_off(mut self) {
        drop(self.signal);
        self.process.wait_for(PATIENCE);
    }
}

impl Drop for Runs<'_> {
    fn drop(&mut self) {
        self.stop();
        if let Some(waiting) = self.next_check.take() {
            waiting.call_off();
        }
    }
}

fn arguments(task: Task, waits: bool, workspace: &Workspace, problem: &Problem, args: &Args) -> Vec<OsString> {
    // Every field is named, so that a new option cannot be forgotten here.
    let Args { target, case, keep_going, no_log, json, all: _, watch: _, watched: _, waits: _ } = args;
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
        flags.extend([("--watched", true), ("--waits", waits), ("--keep-going", *keep_going), ("--json", *json)]);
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
