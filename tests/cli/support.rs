//! A practice folder in a temporary directory, and the real binary run in it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

#[derive(Debug)]
pub struct Folder {
    dir: TempDir,
}

/// What a finished command left.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The checkout.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Says that a test is passed over, and why. CI has everything, so there it fails.
#[track_caller]
pub fn skip(why: &str) {
    assert!(std::env::var_os("CI").is_none(), "{why}");
    // Written directly, since the test harness hides what a passing test prints.
    _ = writeln!(std::io::stderr(), "skipped {}: {why}", std::thread::current().name().unwrap_or("a test"));
}

impl Folder {
    /// A practice folder with no problems.
    pub fn new() -> Folder {
        let folder = Folder::bare();
        fs::create_dir(folder.path("problems")).unwrap();
        folder
    }

    /// A folder that is not a practice folder.
    pub fn bare() -> Folder {
        Folder { dir: TempDir::new().unwrap() }
    }

    /// A folder whose problem `p` has this Rust solution, and these inputs and answers as cases 1, 2, …
    pub fn with(solution: &str, cases: &[(&str, &str)]) -> Folder {
        let folder = Folder::new();
        folder.write("problems/p/solution.rs", solution).cases("p", cases);
        folder
    }

    pub fn cases(&self, problem: &str, cases: &[(&str, &str)]) -> &Folder {
        for (number, (input, expected)) in (1..).zip(cases) {
            self.write(&format!("problems/{problem}/cases/{number}.in"), input);
            self.write(&format!("problems/{problem}/cases/{number}.out"), expected);
        }
        self
    }

    /// Copies a problem of the catalogue, without whatever its user has written in the checkout.
    pub fn ship(&self, problem: &str) -> &Folder {
        let is_users = |name: &str| ["solution", "attempts", "notes"].iter().any(|stem| name.starts_with(stem));
        let dir = format!("problems/{problem}/");
        self.copy(&repository().join(&dir), &dir, |name| !is_users(name))
    }

    /// Copies the files under `source` whose names are `wanted`, with `prefix` before each name.
    pub fn copy(&self, source: &Path, prefix: &str, wanted: impl Fn(&str) -> bool) -> &Folder {
        for entry in walkdir::WalkDir::new(source) {
            let entry = entry.unwrap();
            let name = entry.path().strip_prefix(source).unwrap().to_str().unwrap();
            if entry.file_type().is_file() && wanted(name) {
                self.write(&format!("{prefix}{name}"), fs::read(entry.path()).unwrap());
            }
        }
        self
    }

    pub fn root(&self) -> &Path {
        self.dir.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Folder {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// `cases/p/case-1-3fa9` for `cases/p/case-1`; or that itself, where there is no such case.
    pub fn case(&self, start: &str) -> String {
        let (dir, _) = start.rsplit_once('/').unwrap();
        let entries = fs::read_dir(self.path(dir)).into_iter().flatten().map(|entry| entry.unwrap().path());
        let mut names = entries.map(|path| format!("{dir}/{}", path.file_stem().unwrap().display()));
        names.find(|name| name.starts_with(&format!("{start}-"))).unwrap_or(start.to_owned())
    }

    /// ojay, ready to run here. All tests share one cache, so that runtimes are built once.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ojay"));
        command.args(args).current_dir(self.root()).stdin(Stdio::null());
        command.env("OJAY_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")).env("COLUMNS", "100");
        // Nothing listens there, so no test can reach the real site by mistake.
        command.env("OJAY_LEETCODE_URL", "http://127.0.0.1:0").env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command.env_remove("LINES").env_remove("LC_ALL").env("LC_MESSAGES", "C");
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        self.command(args).output().unwrap().into()
    }

    pub fn run_with_input(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        let mut command = self.command(args);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // A command that refuses early does not read it all.
        _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child.wait_with_output().unwrap().into()
    }

    /// `check p --json`.
    pub fn check(&self) -> Ran {
        self.run(&["check", "p", "--json", "--no-log"])
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(&self, code: i32) -> &Ran {
        assert_eq!(self.code, code, "{self}");
        self
    }

    /// Asserts that either stream has `text`.
    #[track_caller]
    pub fn says(&self, text: &str) -> &Ran {
        assert!(self.stdout.contains(text) || self.stderr.contains(text), "wanted {text:?} in {self}");
        self
    }

    #[track_caller]
    pub fn omits(&self, text: &str) -> &Ran {
        assert!(!self.stdout.contains(text) && !self.stderr.contains(text), "did not want {text:?} in {self}");
        self
    }

    /// Standard output, which must be one JSON object.
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {self}"))
    }

    /// Asserts the verdict of a `--json` run, and the exit code that goes with it.
    #[track_caller]
    pub fn is(&self, verdict: &str) -> &Ran {
        assert_eq!(self.json()["verdict"], verdict, "{self}");
        self.exits(match verdict {
            "AC" => 0,
            "UNJUDGED" | "INVALID" => 2,
            _ => 1,
        })
    }

    /// Asserts the verdict of each case of a `--json` run.
    #[track_caller]
    pub fn cases_are(&self, verdicts: &[&str]) -> &Ran {
        let json = self.json();
        let found: Vec<_> = json["cases"].as_array().unwrap().iter().map(|case| &case["verdict"]).collect();
        assert_eq!(found, verdicts, "{self}");
        self
    }
}

impl Default for Folder {
    fn default() -> Folder {
        Folder::new()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let text = |bytes| String::from_utf8(bytes).expect("ojay writes UTF-8");
        Ran { code: output.status.code().unwrap_or(-1), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl std::fmt::Display for Ran {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "exit {}\n--- stdout\n{:.4000}\n--- stderr\n{:.4000}", self.code, self.stdout, self.stderr)
    }
}
