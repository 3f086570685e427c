//! Starts a process under macOS's sandbox. `sandbox-exec` becomes the program, so it is metered as any other.
//!
//! If the sandbox keeps a program from starting, that comes before its runtime's `ready`, and so is no verdict.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, io};

use super::seatbelt::{self, Confined};
use super::{Gap, Guard};

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";

/// The only variables that are passed on: those that find programs and the SDK.
const PASSED_ON: [&str; 5] = ["PATH", "DEVELOPER_DIR", "SDKROOT", "CONDA_BUILD_SYSROOT", "MACOSX_DEPLOYMENT_TARGET"];

/// The folder that is kept from being read, if the sandbox starts. It does not inside another sandbox.
static HOME: LazyLock<Option<PathBuf>> = LazyLock::new(|| dirs::home_dir().filter(|home| sandbox_starts(home)));

pub fn gaps() -> Vec<Gap> {
    if HOME.is_some() { Vec::new() } else { vec![Gap::Everything] }
}

impl Guard {
    /// A command that runs `command` under the guard. Its folder and its streams are yet to be set.
    pub fn around(&self, command: &Command, confined: Confined, scratch: &Path) -> io::Result<Command> {
        let mut guarded = Command::new(command.get_program());
        if let Some(home) = &*HOME {
            guarded = Command::new(SANDBOX_EXEC);
            guarded.args(seatbelt::arguments(confined, home, scratch, &self.readable)?).arg(command.get_program());
        }
        guarded.args(command.get_args()).env_clear();
        guarded.envs(PASSED_ON.iter().filter_map(|name| Some((name, env::var_os(name)?))));
        guarded.env("HOME", scratch);
        guarded.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        Ok(guarded)
    }
}

fn sandbox_starts(home: &Path) -> bool {
    let Ok(arguments) = seatbelt::arguments(Confined::Solution, home, &env::temp_dir(), &[]) else { return false };
    let mut trial = Command::new(SANDBOX_EXEC);
    trial.args(arguments).arg("/usr/bin/true").current_dir("/");
    trial.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    trial.status().is_ok_and(|status| status.success())
}
