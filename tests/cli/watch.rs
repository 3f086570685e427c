//! `check --watch`, on a real pseudo-terminal.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::support::Folder;
use crate::terminal::{Terminal, eventually};

const RIGHT: &str = "impl Solution { pub fn f(n: i32) -> i32 { n + 1 } }";
const WRONG: &str = "impl Solution { pub fn f(n: i32) -> i32 { n - 1 } }";
const SLEEPS: &str = "impl Solution { pub fn f(n: i32) -> i32 { loop { std::thread::park() } } }";
const SOLUTION: &str = "problems/p/solution.rs";

fn watch(folder: &Folder, more: &[&str]) -> Terminal {
    Terminal::run(folder.command(&[&["check", "p", "--watch", "--no-log", "--color=never"], more].concat()))
}

/// A watch whose first check has been accepted.
fn settled() -> (Folder, Terminal) {
    let folder = Folder::with(RIGHT, &[("1", "2")]);
    let mut terminal = watch(&folder, &[]);
    terminal.expect("1 of 1 passed");
    terminal.expect("q quits");
    (folder, terminal)
}

#[test]
fn reruns_however_an_editor_saves() {
    let (folder, mut terminal) = settled();
    folder.write(SOLUTION, WRONG);
    terminal.expect("Wrong Answer");

    fs::rename(folder.write("problems/p/.new", RIGHT).path("problems/p/.new"), folder.path(SOLUTION)).unwrap();
    terminal.expect("Accepted");

    // As vim does it.
    fs::rename(folder.path(SOLUTION), folder.path("problems/p/solution.rs~")).unwrap();
    folder.write(SOLUTION, WRONG);
    terminal.expect("Wrong Answer");
}

#[test]
fn reruns_for_cases_even_in_a_new_folder() {
    let (folder, mut terminal) = settled();
    folder.write("cases/P/deep/a.out", "6").write("cases/P/deep/a.in", "5");
    terminal.expect("2 of 2 passed");
    folder.write("problems/p/cases/1.out", "30");
    terminal.expect("1 of 2 passed");
    fs::remove_dir_all(folder.path("problems/p/cases")).unwrap();
    terminal.expect("1 of 1 passed");
}

#[test]
fn sees_a_save_that_gives_no_event_and_keeps_its_length_and_time() {
    let (folder, mut terminal) = settled();
    // Events go to the folder through which a file is written, and nothing watches this one.
    let elsewhere = Folder::bare();
    fs::hard_link(folder.path(SOLUTION), elsewhere.path("link")).unwrap();
    let time = elsewhere.path("link").metadata().unwrap().modified().unwrap();
    File::options().write(true).open(elsewhere.write("link", WRONG).path("link")).unwrap().set_modified(time).unwrap();
    terminal.expect("Wrong Answer");
}

#[test]
fn outlasts_a_broken_manifest() {
    let (folder, mut terminal) = settled();
    folder.write("problems/p/problem.toml", "tilte = \"P\"");
    terminal.expect("unknown key `tilte`");
    folder.write("problems/p/problem.toml", "title = \"Fixed\"");
    terminal.expect("Fixed");
}

#[test]
fn cancels_a_check_that_is_out_of_date() {
    let folder = Folder::with(SLEEPS, &[("1", "2")]);
    folder.write("problems/p/problem.toml", "time_limit_ms = 3600000");
    let mut terminal = watch(&folder, &[]);
    terminal.expect("checking");
    eventually("the check starts", || checks_of(&folder) == 1);
    folder.write(SOLUTION, RIGHT);
    terminal.expect("Accepted");
    eventually("no check is left", || checks_of(&folder) == 0);
}

#[test]
fn a_killed_watch_leaves_no_check_running() {
    let folder = Folder::with(SLEEPS, &[("1", "2")]);
    folder.write("problems/p/problem.toml", "time_limit_ms = 3600000");
    let terminal = watch(&folder, &[]);
    eventually("the check starts", || checks_of(&folder) == 1);
    terminal.signal(libc::SIGKILL);
    eventually("no check is left", || checks_of(&folder) == 0);
}

#[test]
fn passes_its_options_on() {
    let folder = Folder::with(WRONG, &[("1", "2"), ("2", "0")]);
    let mut terminal = watch(folder.write("drafts/a b.rs", RIGHT), &["--solution", "drafts/a b.rs", "--case", "1"]);
    terminal.expect("1 of 1 passed");
    folder.write("drafts/a b.rs", WRONG);
    terminal.expect("0 of 1 passed");
    assert!(!folder.path("journal").exists());
}

#[test]
fn r_reruns() {
    let (_folder, mut terminal) = settled();
    let shown = terminal.press("r").expect("1 of 1 passed");
    assert_eq!(shown.matches('\n').count(), shown.matches("\r\n").count(), "lines would form a staircase");
}

/// macOS takes a terminal back when its session ends, so its modes cannot be read then.
#[cfg(target_os = "linux")]
#[test]
fn restores_the_terminal_however_it_ends() {
    let keys = ["q", "\x03", "\x04", "\x1c"].map(Ok);
    for way in keys.into_iter().chain([libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT].map(Err)) {
        let (_folder, mut terminal) = settled();
        assert!(!terminal.has_first_modes());
        match way {
            Ok(key) => _ = terminal.press(key),
            Err(signal) => terminal.signal(signal),
        }
        assert_eq!(terminal.end(), Some(0), "{way:?}");
        assert!(terminal.has_first_modes(), "{way:?}");
    }
}

#[test]
fn keys_work_again_after_ctrl_z_and_fg() {
    let folder = Folder::with(RIGHT, &[("1", "2")]);
    let ojay = folder.command(&[]);
    let mut bash = Command::new("bash");
    bash.args(["--norc", "-i"]).current_dir(folder.root()).env("OJAY", ojay.get_program()).env("HISTFILE", "");
    bash.envs(ojay.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let mut terminal = Terminal::run(bash);
    terminal.press("\"$OJAY\" check p --watch --no-log\n").expect("checked at");
    terminal.press("\x1a").expect("+ ");
    terminal.press("fg; exit\n").expect("checked at");
    terminal.press("r").expect("1 of 1 passed");
    assert_eq!(terminal.press("q").end(), Some(0));
}

#[test]
fn off_a_terminal_json_is_a_line_a_check() {
    let folder = Folder::with(RIGHT, &[("1", "2")]);
    let mut command = folder.command(&["check", "p", "--watch", "--json", "--no-log"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next = || serde_json::from_str::<serde_json::Value>(&lines.next().unwrap().unwrap()).unwrap();
    let first = next();
    fs::rename(folder.write("new", WRONG).path("new"), folder.path(SOLUTION)).unwrap();
    let second = next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!([&first["verdict"], &second["verdict"]], ["AC", "WA"]);
}

/// How many checks of this folder's watch are running, but for those that were started ahead of need.
fn checks_of(folder: &Folder) -> usize {
    let listed = Command::new("ps").args(["-A", "-ww", "-o", "args"]).output().unwrap();
    let name = folder.root().file_name().unwrap().to_str().unwrap();
    String::from_utf8_lossy(&listed.stdout)
        .lines()
        .filter(|line| line.contains(name) && line.contains("--watched") && !line.contains("--waits"))
        .count()
}
