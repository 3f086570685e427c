//! Ctrl-C, kills and failed writes: what they leave in the user's folder.

use std::fs::{self, File};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::SystemTime;

use ojay::practice::install;

use crate::listing_server::ListingServer;
use crate::pastes::entries;
use crate::support::Folder;

fn send(signal: &str, child: &Child) {
    assert!(Command::new("sh").args(["-c", &format!("kill -s {signal} {}", child.id())]).status().unwrap().success());
}

/// Returns once every thread has stopped, or the process has ended.
#[expect(unsafe_code, reason = "the standard library cannot wait for a stop")]
fn stop(child: &Child) {
    send("STOP", child);
    let events = libc::WSTOPPED | libc::WEXITED | libc::WNOWAIT;
    // SAFETY: zeros are a valid `siginfo_t`, and it outlives the call.
    assert_eq!(unsafe { libc::waitid(libc::P_PID, child.id(), &mut std::mem::zeroed(), events) }, 0);
}

fn staged(folder: &Folder) -> Vec<PathBuf> {
    let all = walkdir::WalkDir::new(folder.root()).into_iter().flatten();
    let staged = all.filter(|entry| entry.file_name().to_string_lossy().starts_with(".ojay-"));
    staged.map(|entry| entry.into_path()).collect()
}

/// Runs the command until it has been stopped in the middle of a write.
fn caught_writing(args: &[&str]) -> (Folder, Child) {
    for _ in 0..100 {
        let folder = Folder::new();
        let mut child = folder.command(args).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            stop(&child);
            if !staged(&folder).is_empty() {
                return (folder, child);
            }
            send("CONT", &child);
        }
    }
    panic!("`{}` was never seen writing", args[0]);
}

#[test]
fn a_signal_in_the_middle_of_a_write_leaves_nothing_and_still_ends_ojay() {
    let old = Folder::bare();
    for number in 9001..9020 {
        old.write(&format!("{number}.sum-{number}.py"), "class Solution:\n    def f(self, n: int) -> int: return n\n");
    }
    for args in [&["init"][..], &["new", old.root().to_str().unwrap()]] {
        for (signal, number) in [("INT", 2), ("TERM", 15), ("HUP", 1)] {
            let (folder, mut child) = caught_writing(args);
            send(signal, &child);
            send("CONT", &child);
            let status = child.wait().unwrap();
            assert_eq!(staged(&folder), [] as [PathBuf; 0], "{signal}");
            // The tests may have been started with the other two ignored.
            assert!(status.signal() == Some(number) || signal != "TERM", "{status}");
        }
    }
}

#[test]
fn what_a_kill_leaves_is_ignored_by_git_and_later_cleared() {
    let (folder, mut child) = caught_writing(&["init"]);
    child.kill().unwrap();
    child.wait().unwrap();
    let [left] = &staged(&folder)[..] else { panic!("one file is written at a time") };
    File::open(left).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let others = [".ojay-backup", ".ojay-in-use.tmp"].map(|name| left.with_file_name(name));
    File::create(&others[0]).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    File::create(&others[1]).unwrap();
    folder.run(&["init"]).exits(0);
    assert!(!left.exists() && others.iter().all(|path| path.exists()));

    let git = |args: &[&str]| Command::new("git").args(args).current_dir(folder.root()).output().unwrap();
    git(&["init"]);
    assert!(git(&["check-ignore", left.to_str().unwrap()]).status.success());
}

#[test]
fn an_upgrade_that_fails_half_way_pairs_no_new_input_with_an_old_answer() {
    let folder = Folder::bare();
    let case = |input: &str, answer: &str| {
        [("cases/p/a.in", input), ("cases/p/a.out", answer)].map(|(path, text)| (path.into(), text.into())).into()
    };
    install::install(folder.root(), &case("1", "2"), true).unwrap();
    // The answer can be read, but a staged file's path beside it would be too long.
    let mut deep = folder.root().canonicalize().unwrap();
    while deep.as_os_str().len() < libc::PATH_MAX as usize - 12 {
        deep.push("deep");
    }
    fs::create_dir_all(&deep).unwrap();
    fs::rename(folder.path("cases/p/a.out"), deep.join("a")).unwrap();
    std::os::unix::fs::symlink(deep.join("a"), folder.path("cases/p/a.out")).unwrap();
    _ = install::install(folder.root(), &case("3", "6"), true);
    assert_eq!(folder.read("cases/p/a.in"), "3");
    assert_ne!(fs::read_to_string(folder.path("cases/p/a.out")).unwrap_or_default(), "2");
}

#[test]
fn an_import_that_was_killed_is_completed_by_the_next() {
    let old = Folder::bare();
    old.write("0070.climbing-stairs/solution.py", "class Solution:\n    def climbStairs(self, n): return n\n");
    old.write("0070.climbing-stairs/testcases.txt", "input:\n5\noutput:\n8\n");
    let folder = Folder::new();
    let import = || folder.run(&["new", old.root().to_str().unwrap()]);
    import().exits(0);
    let answer = folder.case("problems/climbing-stairs/cases/leetgo-1") + ".out";
    fs::remove_file(folder.path(&answer)).unwrap();
    fs::remove_dir_all(folder.path("journal")).unwrap();
    import().exits(0).says("Imported 1 solution");
    assert_eq!(folder.read(&answer), "8\n");
}

#[test]
fn a_journal_whose_first_write_was_killed_still_comes_to_merge() {
    let folder = Folder::with("", &[]);
    folder.write("journal/.ojay-killed.tmp", "").run(&["note", "p", "words"]).exits(0);
    assert_eq!(folder.read("journal/.gitattributes"), "*.jsonl merge=union\n");
}

#[test]
fn a_start_that_was_killed_leaves_no_folder_without_its_manifest() {
    let (folder, mut child) = caught_writing(&["start", "70"]);
    child.kill().unwrap();
    child.wait().unwrap();
    folder.run(&["start", "70"]).exits(0);
    assert!(folder.read("problems/climbing-stairs/problem.toml").contains("signature"));
}

#[test]
fn a_statement_is_written_only_after_its_examples() {
    let folder = Folder::new();
    folder.write("problems/tall-numbers/problem.toml", "id = 9001").write("problems/tall-numbers/cases", "in the way");
    ListingServer::start().run(&folder, &["new", "9001"]).exits(2).says("cannot write");
    assert_eq!(entries(&folder, "problems/tall-numbers"), ["cases", "problem.toml"]);
}
