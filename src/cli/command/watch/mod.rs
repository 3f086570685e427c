//! `ojay check --watch`. Each run is a process of its own, so that one which is out of date can
//! be killed wherever it has got to.

mod keys;
mod run;
mod saves;
mod trigger;

use std::sync::mpsc;
use std::time::SystemTime;

use anyhow::Result;

use self::trigger::Trigger;
use super::Exit;
use super::check_args::Args;
use crate::practice::workspace::Workspace;
use crate::problem::Problem;
use crate::report::watch::{Screen, Task};
use crate::system::process;

pub fn run(workspace: &Workspace, problem: &Problem, args: &Args) -> Result<Exit> {
    let (sender, events) = mpsc::channel();
    let on_signal = sender.clone();
    let on_save = sender.clone();
    process::signals::on_end(move || _ = on_signal.send(Trigger::Quit))?;
    // Before the first check reads the files, so that no save falls between the two.
    saves::follow(workspace, problem, args.target.solution.as_deref(), move |at| _ = on_save.send(Trigger::Saved(at)));

    let mut screen = Screen::open(args.json)?;
    if screen.is_live() {
        keys::follow(sender.clone());
    }
    let mut runs = run::Runs::new(workspace, problem, args, screen.is_live(), sender)?;
    let mut running = None;
    // `stress` and `submit` save files themselves, and a check of those would wipe their reports off the screen.
    let mut held_until = SystemTime::UNIX_EPOCH;
    for event in [Trigger::Asked(Task::Check)].into_iter().chain(events) {
        let task = match event {
            Trigger::Saved(at) if at <= held_until || running.is_some_and(|task| task != Task::Check) => {
                screen.outdated();
                continue;
            }
            Trigger::Saved(_) => Task::Check,
            // A submission is neither cut off nor doubled.
            Trigger::Asked(_) if running == Some(Task::Submit) => continue,
            Trigger::Asked(task) => task,
            Trigger::Finished(number, output) if runs.is_latest(number) => {
                if running.take() != Some(Task::Check) {
                    held_until = SystemTime::now();
                }
                screen.show(&output);
                runs.get_ready();
                continue;
            }
            Trigger::Finished(..) => continue,
            Trigger::Suspend => {
                screen.lend(process::signals::suspend)?;
                continue;
            }
            Trigger::Quit => break,
        };
        runs.start(task)?;
        running = Some(task);
        screen.running(task);
    }
    Ok(Exit::Success)
}
