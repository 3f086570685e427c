//! Builds are reused only when that is right, and a hurt cache heals.

use std::fs::{self, File};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use crate::cases::SUM;
use crate::support::{Folder, Ran};

#[test]
fn an_older_file_moved_over_the_solution_is_what_is_judged() {
    let folder = Folder::with(SUM, &[("[2,3]", "5")]);
    folder.write("old.rs", SUM.replace("iter().sum()", "iter().product()")).check().is("AC");
    File::options().write(true).open(folder.path("old.rs")).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    fs::rename(folder.path("old.rs"), folder.path("problems/p/solution.rs")).unwrap();
    folder.check().is("WA");
}

#[test]
fn kills_races_damage_and_odd_paths_leave_verdicts_right() {
    const HOME: &str = "我的 \"prac'tice\" $x,=";
    let home = if cfg!(windows) { HOME.replace('"', "") } else { HOME.to_owned() };
    let folder = Folder::bare();
    let solution = format!("{home}/problems/a b/solution.rs");
    folder.write(&solution, SUM).write(&format!("{home}/cases/a b/1.in"), "[2,3]");
    folder.write(&format!("{home}/cases/a b/1.out"), "5");
    let cache = folder.path(&home).join("ca: che".replace(':', if cfg!(windows) { "" } else { ":" }));
    let command = || {
        let mut command = folder.command(&["-C", &home, "check", "a b", "--json", "--no-log"]);
        command.env("OJAY_CACHE", &cache).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    };
    let check = || Ran::from(command().output().unwrap());

    for millis in [20, 150, 400] {
        let mut killed = command().spawn().unwrap();
        std::thread::sleep(Duration::from_millis(millis));
        killed.kill().unwrap();
        killed.wait().unwrap();
    }
    for racer in [(); 3].map(|()| command().spawn().unwrap()) {
        Ran::from(racer.wait_with_output().unwrap()).is("AC");
    }
    for entry in WalkDir::new(&cache).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        let mut bytes = fs::read(entry.path()).unwrap();
        if entry.file_name() != "seal" && !bytes.is_empty() {
            let middle = bytes.len() / 2;
            bytes[middle] ^= 1;
            fs::write(entry.path(), bytes).unwrap();
        }
    }
    check().is("AC");

    // Whatever was not used lately makes way.
    let builds = || fs::read_dir(cache.join("builds")).unwrap().flatten().map(|entry| entry.path()).collect::<Vec<_>>();
    let before = builds();
    for build in &before {
        File::options().write(true).open(build.join("seal")).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    folder.write(&solution, format!("// edited\n{SUM}"));
    Ran::from(command().env("OJAY_CACHE_MB", "1").output().unwrap()).is("AC");
    assert!(before.iter().any(|build| !build.exists()));
}

#[test]
fn no_compiler_is_no_verdict() {
    let folder = Folder::with(SUM, &[("[1]", "1")]);
    Ran::from(folder.command(&["check", "p"]).env("PATH", "").output().unwrap()).exits(2).says("install Rust");
}
