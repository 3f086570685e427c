//! What a check writes to the journal, and that no entry is ever lost.

use std::fs;
use std::process::{Command, Stdio};

use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::support::{Folder, Ran};

pub const RIGHT: &str = "impl Solution { pub fn double(n: i32) -> i32 { n * 2 } }\n";
pub const ALSO_RIGHT: &str = "impl Solution { pub fn double(n: i32) -> i32 { n + n } }\n";
/// Right for 2 alone.
pub const WRONG: &str = "impl Solution { pub fn double(n: i32) -> i32 { n * n } }\n";
pub const ALSO_WRONG: &str = "impl Solution { pub fn double(n: i32) -> i32 { n + 2 } }\n";

/// A folder whose user lives where it is about noon, so that no test runs across midnight.
pub struct Practice {
    pub folder: Folder,
    offset: Offset,
}

impl Practice {
    /// With the problem `p`, which doubles a number.
    pub fn new() -> Practice {
        Practice::of(Folder::with(RIGHT, &[("2", "4"), ("3", "6")]))
    }

    pub fn of(folder: Folder) -> Practice {
        let hour = Offset::UTC.to_datetime(Timestamp::now()).hour();
        Practice { folder, offset: Offset::constant(12 - hour) }
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.folder.command(args);
        command.env("TZ", format!("AAA{}", -self.offset.seconds() / 3600));
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        self.command(args).output().unwrap().into()
    }

    pub fn check(&self, solution: &str) -> Ran {
        self.folder.write("problems/p/solution.rs", solution);
        self.run(&["check", "p"])
    }

    /// The objects that a command prints with `--json`.
    #[track_caller]
    pub fn rows(&self, args: &[&str]) -> Vec<Value> {
        let ran = self.run(&[args, &["--json"]].concat());
        ran.exits(0).stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The value of `key` in each of those.
    #[track_caller]
    pub fn column(&self, args: &[&str], key: &str) -> Value {
        self.rows(args).iter().map(|row| row[key].clone()).collect()
    }

    /// The one object that a command prints.
    #[track_caller]
    pub fn object(&self, command: &str) -> Value {
        self.run(&[command, "--json"]).exits(0).json()
    }

    pub fn minutes_ago(&self, minutes: i64) -> String {
        format!("{:.0}", (Timestamp::now() - SignedDuration::from_mins(minutes)).display_with_offset(self.offset))
    }

    pub fn days_ago(&self, days: i64) -> String {
        self.minutes_ago(days * 24 * 60)
    }

    /// Appends a line with only the required keys. `what` is a verdict, or else an event.
    pub fn log(&self, at: &str, problem: &str, what: &str) -> &Practice {
        let mut line = json!({ "v": 1, "at": at, "event": what, "problem": problem });
        if what == what.to_uppercase() {
            (line["event"], line["verdict"]) = ("check".into(), what.into());
        }
        self.append(&format!("journal/{}.jsonl", &at[..7]), format!("{line}\n"))
    }

    pub fn append(&self, file: &str, bytes: impl AsRef<[u8]>) -> &Practice {
        let before = fs::read(self.folder.path(file)).unwrap_or_default();
        self.folder.write(file, [&before[..], bytes.as_ref()].concat());
        self
    }

    pub fn this_month(&self) -> String {
        format!("journal/{}.jsonl", &self.minutes_ago(0)[..7])
    }

    /// What is kept under `attempts/`, oldest first.
    pub fn attempts(&self) -> Vec<String> {
        self.rows(&["attempts", "p"]).iter().map(|row| self.folder.read(row["file"].as_str().unwrap())).collect()
    }
}

#[test]
fn a_check_is_logged_with_its_figures() {
    let practice = Practice::new();
    practice.check(WRONG).exits(1);
    let line: Value = serde_json::from_str(&practice.folder.read(&practice.this_month())).unwrap();
    let wanted = json!({
        "v": 1, "event": "check", "problem": "p", "verdict": "WA", "language": "rust", "passed": 1, "total": 2,
        "broke_on": { "case": "2", "input": "n = 3", "expected": "6", "answer": "9" },
    });
    wanted.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&line[key], value, "{key}"));
    assert!(line["time_ms"].is_f64() && line["memory_bytes"].is_u64(), "{line}");
    assert_eq!(line["at"].as_str().unwrap()[19..], practice.minutes_ago(0)[19..]);
}

#[test]
fn only_practice_is_logged() {
    let practice = Practice::new();
    practice.folder.write("other.rs", RIGHT);
    for flags in [&["--all"][..], &["p", "--case", "1"], &["p", "--solution", "other.rs"], &["p", "--no-log"]] {
        practice.run(&[&["check"], flags].concat()).exits(0);
    }
    practice.check("impl Solution { pub fn double(n: i32) -> i32 { todo!() } }").says("Not Started");
    assert!(!practice.folder.path("journal").exists() && practice.attempts().is_empty());
}

#[test]
fn a_shipped_solution_points_to_start() {
    let folder = Folder::bare();
    folder.run(&["init"]).exits(0);
    folder.run(&["check", "dungeon"]).exits(0).says("ojay start dungeon");
    assert!(!folder.path("journal").exists());
}

#[test]
fn a_repeat_is_dropped_and_each_accepted_source_is_kept_once() {
    let practice = Practice::new();
    for solution in [WRONG, RIGHT, RIGHT, WRONG, ALSO_RIGHT, RIGHT] {
        practice.check(solution);
    }
    assert_eq!(practice.column(&["log"], "verdict"), json!(["WA", "AC", "AC"]));
    assert_eq!(practice.attempts(), [RIGHT, ALSO_RIGHT]);
}

#[test]
fn the_same_code_is_logged_again_on_another_day() {
    let practice = Practice::new();
    practice.check(RIGHT);
    let today = practice.minutes_ago(0);
    let yesterday = practice.days_ago(1);
    let journal = practice.folder.read(&practice.this_month());
    practice.folder.write(&practice.this_month(), journal.replace(&today[..10], &yesterday[..10]));
    practice.check(RIGHT);
    let stats = practice.object("stats");
    assert_eq!(json!([stats["streak"], stats["reviews"]]), json!([2, 0]));
}

#[test]
fn an_ac_on_the_examples_is_withdrawn_when_a_new_case_fails_that_code() {
    let practice = Practice::of(Folder::with(WRONG, &[]));
    practice.folder.write("problems/p/cases/example-1.in", "2").write("problems/p/cases/example-1.out", "4");
    practice.check(WRONG).exits(0).says("examples only");
    assert_eq!(practice.column(&["list"], "examples_only"), json!([true]));

    practice.folder.write("cases/p/three.in", "3").write("cases/p/three.out", "6");
    practice.check(ALSO_WRONG).exits(1).omits("withdrawn");
    assert_eq!(practice.object("stats")["solved"], 1);
    practice.check(WRONG).exits(1).says("withdrawn");
    assert_eq!(practice.column(&["list"], "state"), json!(["started"]));
    practice.run(&["diary"]).exits(0).omits("n * n");

    // The case was the mistake.
    practice.folder.write("cases/p/three.out", "9");
    practice.check(WRONG).exits(0).omits("examples only");
    assert_eq!(practice.object("stats")["solved"], 1);
}

#[test]
fn compile_errors_and_watched_failures_do_not_count() {
    let practice = Practice::new();
    practice.check("impl Solution { pub fn double(n: i32) -> i32 { m } }").says("Compile Error");
    practice.folder.write("problems/p/solution.rs", WRONG);
    practice.run(&["check", "p", "--watched"]).exits(1);
    practice.check(RIGHT);
    assert_eq!(practice.column(&["log"], "verdict"), json!(["CE", "WA", "AC"]));
    assert_eq!(practice.object("stats")["first_try_rate"], 1.0);
}

#[test]
fn a_journal_that_cannot_be_written_is_a_warning() {
    let practice = Practice::new();
    practice.folder.write("journal", "in the way");
    practice.run(&["check", "p", "--json"]).is("AC").says("warning").says("journal");
    assert_eq!(practice.attempts(), [RIGHT]);
    practice.run(&["note", "p", "lost"]).exits(2).says("cannot write");
}

#[test]
fn eight_at_once_each_leave_one_whole_line() {
    let practice = Practice::new();
    let words = "字".repeat(5000);
    let commands = (0..8).flat_map(|_| [practice.command(&["check", "p"]), practice.command(&["note", "p", &words])]);
    let running: Vec<_> = commands.map(|mut command| command.stdout(Stdio::null()).spawn().unwrap()).collect();
    running.into_iter().for_each(|mut child| assert!(child.wait().unwrap().success()));
    let rows = practice.rows(&["log"]);
    assert_eq!((rows.len(), rows.iter().filter(|row| row["text"] == words).count()), (9, 8));
    assert_eq!(practice.attempts(), [RIGHT]);
}

#[test]
fn a_line_torn_at_any_byte_spoils_no_other() {
    let line = r#"{"v":1,"at":"2026-05-01T10:00:00Z","event":"note","problem":"p","text":"边界"}"#.as_bytes();
    for cut in [1, 20, line.len() - 4, line.len() - 1] {
        let practice = Practice::new();
        let file = practice.this_month();
        practice.append(&file, [line, b"\n", &line[..cut]].concat()).run(&["note", "p", "next"]).exits(0);
        assert_eq!(practice.column(&["log"], "text"), json!(["边界", "next"]));
        practice.run(&["stats"]).exits(0).says(".jsonl:2: skipped");
        assert!(fs::read(practice.folder.path(&file)).unwrap().starts_with(&[line, b"\n", &line[..cut]].concat()));
    }
}

/// A limit on file size fails a write part-way, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_earlier_lines_readable() {
    let practice = Practice::new();
    practice.run(&["note", "p", "before"]).exits(0);
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap "" XFSZ; ulimit -f 1; exec "$0" note p "$1""#, env!("CARGO_BIN_EXE_ojay")]);
    let ran = Ran::from(limited.arg("x".repeat(5000)).current_dir(practice.folder.root()).output().unwrap());
    ran.exits(2).says("cannot write");
    practice.run(&["note", "p", "after"]).exits(0);
    assert_eq!(practice.column(&["log"], "text"), json!(["before", "after"]));
}

#[test]
fn unknown_keys_and_events_pass_and_bad_lines_are_named() {
    let practice = Practice::new();
    let lines = [
        "\u{FEFF}{\"v\":2,\"at\":\"2026-05-01T10:00:00Z\",\"event\":\"check\",\"problem\":\"p\",\"verdict\":\"AC\",\"new\":[{}]}",
        r#"{"v":1,"at":"2026-05-02T10:00:00Z","event":"contest","problem":"p","verdict":{"rank":3}}"#,
        "",
        r#"{"v":1,"at":"2026-05-03T10:00:00","event":"check","problem":"p","verdict":"AC"}"#,
        r#"{"v":1,"at":"2026-05-04T10:00:00Z","event":"check","problem":"p"}"#,
        "<<<<<<< HEAD",
    ];
    practice.append("journal/2026-05.jsonl", lines.join("\r\n"));
    let ran = practice.run(&["stats", "--json"]);
    assert_eq!(json!([ran.json()["days"], ran.json()["solved"]]), json!([1, 1]));
    ran.says(":4: skipped: `at` is not a time with a UTC offset").says(":5: skipped: missing field `verdict`");
    assert_eq!(ran.says(":6: skipped").stderr.lines().count(), 3);
}

#[test]
fn a_long_file_gives_each_line_once_and_a_bad_one_its_number() {
    let practice = Practice::new();
    let line = r#"{"v":1,"at":"2026-05-01T10:00:00Z","event":"check","problem":"p","verdict":"WA"}"#;
    // Lines of 1 KiB end exactly where the reader's stretches do; the longer ones after them do not.
    let text = format!("{line:1023}\n").repeat(1500) + &format!("{line:1100}\n").repeat(1500) + "oops\n";
    let ran = practice.append("journal/2026-05.jsonl", text).run(&["stats", "--json"]);
    assert_eq!(ran.json()["calendar"], json!({ "2026-05-01": 3000 }));
    assert_eq!(ran.says("2026-05.jsonl:3001: skipped").stderr.lines().count(), 1);
}

#[test]
fn two_clones_that_both_practised_merge_without_a_conflict() {
    let git = |practice: &Practice, args: &[&str]| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]);
        Ran::from(git.args(args).current_dir(practice.folder.root()).output().unwrap()).exits(0);
    };
    let commit =
        |practice: &Practice| [&["add", "-A"][..], &["commit", "-m", "Practise"]].map(|args| git(practice, args));
    let home = Practice::new();
    let work = Practice::of(Folder::bare());
    git(&home, &["init"]);
    commit(&home);
    git(&work, &["clone", home.folder.root().to_str().unwrap(), "."]);
    for (practice, solution) in
        [(&home, ALSO_RIGHT), (&work, "impl Solution { pub fn double(n: i32) -> i32 { n << 1 } }")]
    {
        practice.run(&["start", "p"]).exits(0);
        practice.check(solution).exits(0);
        practice.folder.write("problems/p/solution.rs", RIGHT);
        practice.run(&["note", "p", solution]).exits(0);
        commit(practice);
    }
    git(&work, &["pull", "--no-rebase", "--no-edit"]);
    let count = |event: &str| work.rows(&["log"]).iter().filter(|row| row["event"] == event).count();
    assert_eq!((count("check"), count("note")), (2, 2));
    assert!(work.attempts().contains(&ALSO_RIGHT.to_owned()));
    assert_eq!(work.run(&["stats"]).stderr, "");
}
