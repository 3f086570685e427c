//! Two clones of one practice folder, merged by git.

use std::process::Command;

use crate::support::{Folder, Ran};

const MANIFEST: &str = "signature = 'double(n: integer) -> integer'\nconstraints = ['1 <= n <= 50']";

fn doubling(body: &str) -> String {
    format!("class Solution:\n    def double(self, n): return {body}\n")
}

fn git(folder: &Folder, args: &[&str]) {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]);
    Ran::from(git.args(args).current_dir(folder.root()).output().unwrap()).exits(0);
}

fn commit(folder: &Folder) {
    git(folder, &["add", "-A"]);
    git(folder, &["commit", "-m", "Practise"]);
}

/// Clones `home`, has each clone do its day's work, and gives the merge.
fn merged(home: &Folder, day: impl Fn(&Folder, usize)) -> Folder {
    let work = Folder::bare();
    git(home, &["init"]);
    commit(home);
    git(&work, &["clone", home.root().to_str().unwrap(), "."]);
    for (number, folder) in (1..).zip([home, &work]) {
        day(folder, number);
        commit(folder);
    }
    git(&work, &["pull", "--no-rebase", "--no-edit"]);
    work
}

#[test]
fn the_cases_and_posts_of_both_survive() {
    let home = Folder::new();
    home.write("problems/p/problem.toml", MANIFEST).write("problems/p/reference.py", doubling("n * 2"));
    let work = merged(&home, |folder, number| {
        folder.run(&["add", "p", "--input", &format!("4{number}")]).exits(0);
        folder.run(&["add", "p", "--input", "50", "--expected", "100"]).exits(0);
        folder.write("problems/p/solution.py", doubling(&format!("n * 2 + (n == {number})")));
        folder.run(&["stress", "p", "--seed", "1"]).exits(1);
        folder.write("problems/p/solution.py", doubling("n + n")).run(&["check", "p"]).exits(0);
        folder.run(&["diary", "--output", &format!("post-{number}.md")]).exits(0);
    });
    work.check().is("AC").cases_are(&["AC"; 5]);
    work.run(&["check", "p", "--case", "case-1"]).exits(2).says("case-1-");
    work.run(&["check", "p", "--case", "case-2"]).exits(0);
}

#[test]
fn the_valid_answers_of_both_survive() {
    let home = Folder::new();
    home.write("problems/p/problem.toml", format!("{MANIFEST}\ncompare = 'any-valid'")).cases("p", &[("1", "0")]);
    let work = merged(&home, |folder, number| {
        folder.run(&["add", "p", "--input", "1", "--expected", &number.to_string()]).exits(0);
    });
    for answer in ["1", "2"] {
        work.write("problems/p/solution.py", doubling(answer)).check().is("AC");
    }
}

#[test]
fn a_case_is_named_by_its_number_or_its_hash_alone() {
    let folder = Folder::new();
    folder.write("problems/p/solution.py", doubling("n")).write("problems/p/problem.toml", MANIFEST);
    folder.write("cases/p/case-1-3fa9.in", "1").write("cases/p/case-1-3fa9.out", "1").write("cases/p/case-11.in", "2");
    for name in ["case-1", "3fa9"] {
        folder.run(&["check", "p", "--json", "--case", name]).is("AC");
    }
    folder.run(&["add", "p", "--input", "3"]).exits(0).says("case-12-");
}
