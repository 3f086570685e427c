//! A temporary folder to run programs in, as a user's shell would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use tempfile::TempDir;

use crate::timing::millis;

pub const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

/// Emptied at the start, so that no earlier run's build is found.
static CACHE: LazyLock<PathBuf> = LazyLock::new(|| {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench-cache");
    _ = fs::remove_dir_all(&cache);
    cache
});

pub struct Bed(TempDir);

/// The binary to time: the one just built, unless `OJAY_BENCH_BINARY` names another.
pub fn ojay() -> &'static Path {
    static BINARY: LazyLock<PathBuf> =
        LazyLock::new(|| binary_named_by("OJAY_BENCH_BINARY").unwrap_or(env!("CARGO_BIN_EXE_ojay").into()));
    &BINARY
}

/// An absolute path, since commands run in other folders.
pub fn binary_named_by(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).map(|path| std::path::absolute(path).unwrap())
}

/// A file of `benches/.baseline`.
pub fn source(name: &str) -> String {
    fs::read_to_string(Path::new(REPOSITORY).join("benches/.baseline").join(name)).unwrap()
}

impl Bed {
    pub fn new() -> Bed {
        Bed(TempDir::new().unwrap())
    }

    /// A practice folder with the catalogue in it.
    pub fn practice() -> Bed {
        let bed = Bed::new();
        bed.ojay("init");
        bed
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Bed {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn case(&self, problem: &str, name: impl std::fmt::Display, input: &str, expected: &str) -> &Bed {
        self.write(&format!("problems/{problem}/cases/{name}.in"), input);
        self.write(&format!("problems/{problem}/cases/{name}.out"), expected)
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).stdin(Stdio::null());
        command.env("OJAY_LEETCODE_URL", "http://127.0.0.1:0");
        command.env("OJAY_CACHE", &*CACHE).env_remove("LD_LIBRARY_PATH").env_remove("CARGO_TARGET_DIR");
        command
    }

    /// The milliseconds of an ojay command that succeeds.
    pub fn ojay(&self, arguments: &str) -> f64 {
        millis(|| output(&mut self.command(ojay(), arguments), 0))
    }
}

/// Runs a command that must exit with `code`, so that a failure is never taken for speed.
pub fn output(command: &mut Command, code: i32) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert_eq!(output.status.code(), Some(code), "{command:?}\n{stdout:.2000}\n{stderr:.2000}");
    stdout
}
