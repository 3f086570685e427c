//! Keeps the user's variables, which may be secrets, from a command.

use std::env;
use std::ffi::OsString;
use std::process::Command;

/// Leaves the command only `passed_on` and what was set for it.
pub fn keep_only(command: &mut Command, passed_on: &[&str]) {
    let set: Vec<(OsString, OsString)> =
        command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into()))).collect();
    command.env_clear();
    command.envs(passed_on.iter().filter_map(|name| Some((name, env::var_os(name)?))));
    command.envs(set);
}
