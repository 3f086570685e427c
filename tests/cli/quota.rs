//! The limits on all of a problem's cases together.

use std::fs::File;

use crate::support::Folder;

const LENGTH: &str = "impl Solution { pub fn length(s: String) -> i32 { s.len() as i32 } }";

/// Its files hold only zeros, and take no room on the disk.
fn with_files(sizes: &[u64]) -> Folder {
    let folder = Folder::with(LENGTH, &[("'ab'", "2")]);
    for (number, &size) in (1..).zip(sizes) {
        File::create(folder.path(&format!("problems/p/cases/big-{number}.in"))).unwrap().set_len(size).unwrap();
    }
    folder
}

#[test]
fn files_past_the_limit_are_refused_and_one_case_still_runs() {
    let folder = with_files(&[100 << 20, 150 << 20, 50 << 20]);
    folder.check().exits(2).says("301 MiB, past the limit of 256 MiB").says("the largest is big-2");
    folder.run(&["check", "p", "--case", "1", "--json"]).is("AC");
}

#[test]
fn small_files_that_expand_past_the_limit_are_refused() {
    let case = "'a' * 60000000";
    Folder::with(LENGTH, &[(case, "0"); 50]).check().exits(2).says("expand past the limit of 256 MiB");
}

#[test]
fn no_case_is_added_past_the_limit() {
    let folder = with_files(&[(256 << 20) - 20]);
    let add = |input| folder.run(&["add", "p", "--input", input, "--expected", "1"]);
    add("'a long enough string'").exits(2).says("not saved").says("256 MiB");
    assert!(!folder.path("cases").exists());
    add("'a'").exits(0);
}

#[test]
fn one_file_of_too_many_cases_is_refused() {
    let folder = with_files(&[]);
    folder.write("problems/p/testcases.txt", "input: 'a'\noutput: 1\n".repeat(100_001));
    folder.check().is("INVALID").says("limit of 100000 cases");
}
