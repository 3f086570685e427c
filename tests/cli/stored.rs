//! What earlier releases stored opens whole. Each folder under `tests/fixtures` was written by the
//! commands of one format version. Add one for a new version, and never change those that are there.

use serde_json::json;

use crate::journal::Practice;
use crate::support::{Folder, repository};

fn stored(version: &str) -> Practice {
    let folder = Folder::bare();
    folder.copy(&repository().join("tests/fixtures").join(version), "", |_| true);
    Practice::of(folder)
}

#[test]
fn version_1_problems_cases_and_attempts_open() {
    let practice = stored("v1");
    // The example passes only by the answer that `accept` recorded.
    std::fs::remove_file(practice.folder.path("problems/largest-index/reference.rs")).unwrap();
    practice.run(&["check", "9001", "--json", "--no-log"]).is("AC").cases_are(&["AC"; 3]);
    let attempts = practice.rows(&["attempts", "9001"]);
    assert_eq!([&attempts[0]["verdict"], &attempts[0]["present"]], [&json!("AC"), &json!(true)]);
    practice.run(&["add", "9001", "--input", "[0]", "--expected", "0"]).exits(0).says("stress-1");
}

#[test]
fn version_1_journal_notes_and_settings_open() {
    let practice = stored("v1");
    let events = ["start", "check", "counter-example", "check", "accept", "check", "profile", "note", "grade"];
    assert_eq!(practice.column(&["log"], "event"), json!(events));
    let problem = practice.object("list");
    assert_eq!([&problem["last_solved"], &problem["grade"]], ["2027-01-02", "good"]);

    let post = practice.run(&["diary", "2027-01-02"]);
    post.exits(0).says("Day 73: Largest Index").says("找最大值的位置。").says("下标从 0 开始").says("nums = [0]");
    assert_eq!(post.says("max_by_key").says("空间 O(1)").stderr, "");
}
