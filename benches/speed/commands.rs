//! Every command, installed and through `cargo run`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::bed::{Bed, REPOSITORY, ojay, output};
use crate::edit::edited;
use crate::scale::with_problems;
use crate::timing::{medians, millis, ms, row, table};

const STATEMENT: &str = "<p>Add up <code>nums</code>.</p><p><strong>Example 1:</strong></p>\
    <pre><strong>Input:</strong> nums = [1,2]\n<strong>Output:</strong> 3</pre><p><strong>Constraints:</strong></p>\
    <ul><li><code>1 &lt;= nums.length &lt;= 10<sup>5</sup></code></li><li><code>0 &lt;= nums[i] &lt;= 9</code></li></ul>";

/// `#` stands for a number that is new each time, and `!` in front for an edit before the command.
const COMMANDS: [&str; 19] = [
    "--version",
    "check dungeon",
    "!check dungeon",
    "list",
    "show dungeon",
    "init --empty #",
    "init #",
    "new statement.html --name sum-#",
    "add dungeon --input [[#]] --expected 1",
    "accept dungeon",
    "hint dungeon --solution pitfalls/forward-dp.rs",
    "stress dungeon",
    "profile dungeon",
    "verify dungeon",
    "start two-sum",
    "attempts dungeon",
    "note dungeon remark",
    "today",
    "completions bash",
];

pub fn every_command() {
    table(&["command", "installed", "through `cargo run`"]);
    let bed = Bed::practice();
    let count = std::cell::Cell::new(0);
    let solution = "problems/dungeon-game/solution.rs";
    let text = bed.write("statement.html", STATEMENT).read(solution);
    for line in COMMANDS {
        let time = |mut command: Command| {
            count.set(count.get() % 999 + 1);
            if line.starts_with('!') {
                bed.write(solution, edited(&text, "rs"));
            }
            let arguments = line.trim_start_matches('!').replace('#', &count.get().to_string());
            millis(|| output(command.args(arguments.split(' ')), 0))
        };
        let cargo = || {
            let mut cargo = bed.command("cargo", "run -q --manifest-path");
            cargo.arg(format!("{REPOSITORY}/Cargo.toml")).arg("--");
            cargo
        };
        let words: Vec<_> = line.trim_start_matches('!').split(' ').collect();
        let name = if line.contains("--empty") { words[..2].join(" ") } else { words[0].to_owned() };
        let name = format!("`{name}`{}", if line.starts_with('!') { ", after an edit" } else { "" });
        row(&name, &medians(5, [&mut || time(bed.command(ojay(), "")), &mut || time(cargo())]).map(ms));
    }
}

pub fn many_problems() {
    table(&["in a folder of", "300 problems", "3,000 problems"]);
    let beds = [300, 3000].map(with_problems);
    for command in ["list", "today", "stats", "check", "new statement.html --name added"] {
        let [mut few, mut many] = beds.each_ref().map(|bed| {
            // With no name, `check` takes the solution that was saved last.
            bed.write("statement.html", STATEMENT).write("problems/p/solution.rs", bed.read("problems/p/solution.rs"));
            move || {
                _ = std::fs::remove_dir_all(bed.path("problems/added"));
                bed.ojay(command)
            }
        });
        row(&format!("`{}`", command.split(' ').next().unwrap()), &medians(9, [&mut few, &mut many]).map(ms));
    }
}

pub fn batches() {
    table(&["work", "time", "baseline", "which is"]);
    let bed = Bed::practice();
    let mut watch = bed.command(ojay(), "check dungeon --watch --json").stdout(Stdio::piped()).spawn().unwrap();
    let mut reports = BufReader::new(watch.stdout.take().unwrap()).lines();
    reports.next();
    let solution = "problems/dungeon-game/solution.rs";
    let text = bed.read(solution);
    let other = Bed::practice();
    let mut watched = || millis(|| (bed.write(solution, edited(&text, "rs")), reports.next().unwrap().unwrap()));
    let mut typed = || other.write(solution, edited(&text, "rs")).ojay("check dungeon --json");
    let [watched, typed] = medians(21, [&mut watched, &mut typed]).map(ms);
    row("`--watch`, from a save to its report", &[watched, typed, "`check`".to_owned()]);
    _ = watch.kill().and_then(|()| watch.wait());

    let problems = ojay::practice::workspace::folders(&bed.path("problems"));
    for name in &problems {
        let key = ojay::problem::bank::by_slug(name).unwrap().unwrap();
        bed.write(&format!("problems/{name}/solution.rs"), key.answer());
    }
    let mut each = || problems.iter().map(|name| bed.ojay(&format!("check {name} --no-log"))).sum();
    let [all, each] = medians(5, [&mut || bed.ojay("check --all"), &mut each]).map(ms);
    row("`check --all`, 50 solved, no edit", &[all, each, "`check` on each".to_owned()]);
}

pub fn first_times() {
    table(&["from nothing", "time"]);
    let bed = Bed::practice();
    let mut build = bed.command("cargo", "build -q --target-dir target --manifest-path");
    let once =
        |work: &str, command: &mut Command| row(work, &[format!("{:.1} s", millis(|| output(command, 0)) / 1e3)]);
    once("the first `cargo run`'s build", build.arg(format!("{REPOSITORY}/Cargo.toml")));
    for arguments in ["check dungeon", "verify --all"] {
        once(&format!("`{arguments}`"), bed.command(ojay(), arguments).env("OJAY_CACHE", bed.path("cache")));
    }
}
