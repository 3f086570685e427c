//! What people type in their first week, and what ojay makes of it.

use std::fs;

use unicode_width::UnicodeWidthStr;

use crate::support::{Folder, Ran};

const RIGHT: &str =
    "class Solution:\n    def containsDuplicate(self, nums):\n        return len(set(nums)) < len(nums)\n";
const SOLUTION: &str = "problems/contains-duplicate/solution.py";

fn with_217() -> Folder {
    let folder = Folder::new();
    folder.run(&["start", "217", "--lang", "python"]).exits(0);
    folder
}

fn at_80_columns(folder: &Folder, locale: &str, args: &[&str]) -> Ran {
    folder.command(args).env("LC_ALL", locale).env("COLUMNS", "80").output().unwrap().into()
}

#[track_caller]
fn assert_fits(text: &str) {
    assert_eq!(text.lines().find(|line| line.width() > 80), None);
}

#[test]
fn the_next_problem_starts_in_the_language_of_the_last() {
    let folder = Folder::bare();
    folder.run(&["init"]).exits(0);
    folder.run(&["start", "70"]).exits(0).says("climbing-stairs/solution.rs");
    folder.run(&["start", "217", "--lang", "python"]).exits(0);
    folder.run(&["start", "242"]).exits(0).says("valid-anagram/solution.py");
    folder.run(&["start", "dungeon"]).exits(0).says("dungeon-game/solution.py");
    folder.run(&["start", "66", "--lang", "java"]).exits(0);
    folder.run(&["start", "242"]).exits(0).says("valid-anagram/solution.py");
    folder.write("ojay.toml", "solution_language = 'cpp'").run(&["start", "125"]).exits(0).says("solution.cpp");
}

#[test]
fn a_note_needs_no_problem_but_a_problems_name_is_no_note() {
    let folder = with_217();
    folder.run(&["note", "--pitfall", "a list is too slow"]).exits(0).says("pitfall on 217");
    folder.run(&["note", "217"]).exits(2).says("the note is empty");
    folder.run(&["note"]).exits(2).says("the note is empty");
    folder.run(&["log"]).says("a list is too slow");
}

#[test]
fn a_file_may_stand_where_the_problem_should() {
    let folder = with_217();
    folder.write(SOLUTION, RIGHT).write("problems/contains-duplicate/solution.rs", "broken");
    folder.run(&["check", SOLUTION]).exits(0).says("Solved");
    folder.run(&["-C", "problems/contains-duplicate", "check", "solution.py"]).exits(0);
    folder.write("217.py", RIGHT.replace('<', ">")).run(&["check", "217.py"]).exits(1).says("· 217.py");
    folder.run(&["log"]).omits("WA");
}

#[test]
fn what_is_missing_comes_with_the_command_that_makes_it() {
    let folder = with_217();
    folder.run(&["check"]).exits(1).says(&format!("{SOLUTION} is still the starter"));
    folder.run(&["check", "--lang", "java"]).exits(2).says("`ojay start contains-duplicate --lang java`");
    folder.run(&["show", "139"]).exits(2).says("`ojay start 139` brings it in");
    folder.run(&["hint", "word break"]).exits(2).says("is not in this folder yet");
    folder.run(&["start", "two sum ii"]).exits(2).says("did you mean `two-sum-ii-input-array-is-sorted`");
    let old = Folder::bare();
    old.write("day12.py", RIGHT);
    folder.run(&["new", old.root().to_str().unwrap()]).exits(2).says("start its name with the problem's number");
}

#[test]
fn a_mistyped_answer_does_not_become_a_case_that_fails_right_code() {
    let folder = with_217();
    folder.write(SOLUTION, RIGHT);
    folder.run(&["add", "--input", "[1,2]", "--expected", "true"]).exits(2).says("reference answers false");
    folder.run(&["check"]).exits(0);
    folder.run(&["add", "--input", "[1,2]", "--expected", "false"]).exits(0);
    // The site's word is taken.
    let ran = folder.run_with_input(&["add"], "Input: nums = [1,3]\nOutput: true\n");
    ran.exits(0).says("Added").says("hidden = false").omits("delete it");
}

#[test]
fn today_leads_back_to_the_problem_that_was_started_last() {
    let folder = with_217();
    at_80_columns(&folder, "zh_CN", &[]).exits(0).says("ojay check 217");
    folder.run(&["start", "242"]).exits(0);
    let start = |problem: &str, hour: u8| {
        format!("{{\"v\":1,\"at\":\"2020-01-01T{hour}:00:00+00:00\",\"event\":\"start\",\"problem\":\"{problem}\"}}\n")
    };
    fs::remove_dir_all(folder.path("journal")).unwrap();
    folder.write("journal/2020-01.jsonl", start("contains-duplicate", 10) + &start("valid-anagram", 11));
    folder.run(&[]).exits(0).says("ojay check valid-anagram");
}

#[test]
fn a_streak_that_has_ended_is_not_called_one_that_never_began() {
    let folder = with_217();
    let check =
        r#"{"v":1,"at":"2020-01-01T12:00:00+00:00","event":"check","problem":"contains-duplicate","verdict":"AC"}"#;
    folder.write("journal/2020-01.jsonl", check).run(&[]).says("starts a new streak");
    folder.run(&["grade", "217", "hard"]).exits(0).says("review due since 2020-01-02");
}

#[test]
fn attempts_does_not_offer_to_restore_the_present_code() {
    let folder = with_217();
    folder.write(SOLUTION, RIGHT).run(&["check"]).exits(0);
    folder.run(&["attempts"]).says("present").omits("--restore");
    folder.write(SOLUTION, format!("{RIGHT}\nDONE = 1\n")).run(&["check"]).exits(0);
    let earlier = folder.run(&["attempts"]).stdout.lines().position(|line| line.ends_with("AC")).unwrap();
    folder.run(&["attempts"]).says(&format!("--restore {earlier}"));
}

#[test]
fn help_settings_and_tables_fit_80_columns() {
    let folder = with_217();
    folder.run(&["init", "--empty"]).exits(0);
    assert_fits(&folder.read("ojay.toml"));
    folder.write("cases/contains-duplicate/a-case-with-a-rather-long-name.in", "[1,1]");
    folder.write(SOLUTION, RIGHT.replace('<', ">"));
    for locale in ["C", "zh_CN"] {
        for args in [&["--help"][..], &["start", "--help"], &["submit", "--help"], &["help", "stress"]] {
            assert_fits(&at_80_columns(&folder, locale, args).exits(0).stdout);
        }
        assert_fits(&at_80_columns(&folder, locale, &["check", "--all"]).exits(1).stdout);
    }
    let report = folder.write(SOLUTION, RIGHT).run(&["check"]).stdout;
    let columns: Vec<_> = report.lines().filter_map(|line| line.find("  AC ")).collect();
    assert!(columns.len() == 2 && columns[0] == columns[1], "{report}");
}

#[test]
fn a_post_keeps_the_stars_of_products_and_shortens_a_huge_input() {
    let folder = with_217();
    folder.write("problems/contains-duplicate/notes.md", "O(m*n) time and O(m*n) space, *at most*, for the i*th* row.");
    folder.write("cases/contains-duplicate/long.in", format!("{:?}", [7; 500]));
    folder.write(SOLUTION, RIGHT.replace('<', ">")).run(&["check"]).exits(1);
    let post = folder.run(&["diary"]);
    post.exits(0).says(r"O(m\*n) time and O(m\*n) space, *at most*, for the i*th* row.").says("Input: nums = [7,7,");
    assert_fits(&post.stdout);
}

#[cfg(unix)]
#[test]
fn on_a_terminal_an_error_breaks_between_words_and_outside_commands() {
    let folder = Folder::new();
    let mut command = folder.command(&["show", "139"]);
    command.env("COLUMNS", "52").env("NO_COLOR", "1");
    crate::terminal::Terminal::run(command).expect("folder yet;\r\n`ojay start 139` brings it in");
}

#[test]
fn an_old_solution_that_proves_wrong_is_not_solved() {
    let folder = Folder::new();
    let old = Folder::bare();
    old.write("217.py", RIGHT.replace('<', ">"));
    folder.run(&["new", old.root().to_str().unwrap()]).exits(0);
    let state = || folder.run(&["list", "--json"]).json()["state"].clone();
    assert_eq!(state(), "solved");
    folder.run(&["check", "217"]).exits(1);
    assert_eq!(state(), "started");
    folder.run(&["accept", "217", "--force"]).exits(0);
    assert_eq!(state(), "solved");
}
