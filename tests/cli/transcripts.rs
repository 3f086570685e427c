//! The `console` blocks of the READMEs and of `docs/` are transcripts, and are run.
//!
//! A line that starts with `$ ` is a command. It exits with 0, or with the N of a closing
//! `# exits N`. The lines under it, if there are any, are what it prints; `...` stands for any lines.
//! Dates, times and sizes may differ.
//!
//! `SNAPSHOTS=overwrite cargo test --test cli transcripts` rewrites the output that has changed.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use regex_lite::Regex;
use snapbox::Assert;
use snapbox::assert::Action;

use crate::docs::pages;
use crate::support::{Folder, Ran};

/// What differs from run to run, with the spaces that align it.
static VARYING: LazyLock<Regex> = LazyLock::new(|| {
    let figure = r" *[<>]?\d[\d.,]* (ms|s|min|B|KiB|MiB)\b";
    let date = r"\d{4}-\d\d-\d\d(-\d{6}| (Mon|Tue|Wed|Thu|Fri|Sat|Sun))?";
    Regex::new(&[figure, date, r"\b\d\d:\d\d\b", HOME].join("|")).unwrap()
});

/// Stands for the temporary folder.
const HOME: &str = "/home/you";

#[test]
fn commands_do_as_shown() {
    let overwrites = std::env::var_os("SNAPSHOTS").is_some_and(|action| action == "overwrite");
    let mut faults = Vec::new();
    let mut count = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let folder = Folder::bare();
        folder.run(&["init"]).exits(0);
        let mut fresh = String::new();
        let mut in_transcript = false;
        let mut lines = text.split_inclusive('\n').peekable();
        while let Some(line) = lines.next() {
            fresh += line;
            if is_fence(line) {
                in_transcript = line.trim() == "```console";
            }
            if !in_transcript {
                continue;
            }
            let Some(command) = line.trim().strip_prefix("$ ") else { continue };
            let is_output = |line: &&str| !is_fence(line) && !line.trim_start().starts_with("$ ");
            let shown: String = std::iter::from_fn(|| lines.next_if(is_output)).collect();
            let place = format!("{}: {command}", page.display());
            let printed = run(&folder, command, &place);
            count += 1;
            match compare(&shown, &printed) {
                Ok(()) => fresh += &shown,
                Err(_) if overwrites => fresh += &abridged(&printed, &shown),
                Err(difference) => faults.push(format!("{place}{difference}")),
            }
        }
        if overwrites && fresh != text {
            fs::write(&page, fresh).unwrap();
        }
    }
    assert!(count > 0);
    assert!(
        faults.is_empty(),
        "{}\nIf the new output is right, run again with SNAPSHOTS=overwrite.",
        faults.join("\n")
    );
}

#[test]
fn only_what_varies_may_differ() {
    let shown = "✓ example-1  AC  <1 ms\n...\nAccepted on 2027-01-01\n";
    assert!(compare(shown, "✓ example-1  AC 120 ms\nmore\nAccepted on 2030-12-31\n").is_ok());
    assert!(compare(shown, "✓ example-1  WA  <1 ms\nmore\nAccepted on 2027-01-01\n").is_err());
}

fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// Gives both streams, as a terminal would show them.
fn run(folder: &Folder, command: &str, place: &str) -> String {
    let ojay = folder.command(&[]);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; ojay() {{ \"$0\" \"$@\"; }}; {command}")]).arg(ojay.get_program());
    shell.current_dir(folder.root());
    for (name, value) in ojay.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    let ran = Ran::from(shell.output().unwrap());
    let code = command.rsplit_once("# exits ").map_or(0, |(_, code)| code.trim().parse().unwrap());
    assert_eq!(ran.code, code, "{place}\n{ran}");
    ran.stdout.replace(folder.root().canonicalize().unwrap().to_str().unwrap(), HOME)
}

fn compare(shown: &str, printed: &str) -> snapbox::assert::Result<()> {
    if shown.trim().is_empty() {
        return Ok(());
    }
    let [shown, printed] = [shown, printed].map(|text| VARYING.replace_all(text.trim_end(), "‹varies›").into_owned());
    Assert::new().action(Action::Verify).try_eq(Some(&"printed"), printed.into(), shown.into())
}

/// The new output, cut where the old one first was.
fn abridged(printed: &str, shown: &str) -> String {
    match shown.lines().position(|line| line == "...") {
        Some(kept) => printed.split_inclusive('\n').take(kept).chain(["...\n"]).collect(),
        None => printed.to_owned(),
    }
}
