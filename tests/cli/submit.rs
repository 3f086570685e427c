//! `ojay submit`, against a server on loopback.

use serde_json::{Value, json};

use crate::pastes::entries;
use crate::server::{CHALLENGE, HANG_UP, User};
use crate::support::Folder;
use crate::terminal::Terminal;

/// Right, but for 21.
const SOLUTION: &str =
    "// 加倍\r\nimpl Solution { pub fn double(n: i32) -> i32 { n * 2 - i32::from(n == 21) } }\r\n\r\n";

pub fn doubling() -> Folder {
    let folder = Folder::with(SOLUTION, &[("1", "2")]);
    folder.write("problems/p/problem.toml", "url = 'https://leetcode.com/problems/double-it/'");
    folder
}

fn accepted() -> Value {
    json!({"status_code": 10, "total_correct": 1200, "total_testcases": 1200, "status_runtime": "3 ms",
        "runtime_percentile": 87.4, "status_memory": "2.1 MB", "memory_percentile": null, "last_testcase": ""})
}

fn wrong(input: &str, expected: &str, answer: &str) -> Value {
    json!({"status_code": 11, "total_correct": 3, "total_testcases": 9, "status_runtime": "N/A",
        "last_testcase": input, "expected_output": expected, "code_output": answer, "std_output": "hello\n"})
}

fn journal(user: &User) -> String {
    let months = entries(&user.folder, "journal").into_iter().filter(|name| name.ends_with(".jsonl"));
    months.map(|month| user.folder.read(&format!("journal/{month}"))).collect()
}

#[test]
fn the_file_is_sent_once_as_it_is_and_an_ac_is_recorded() {
    let user = User::signed_in(doubling());
    user.server.will_answer("/check/", 200, json!({"state": "STARTED"})).will_answer("/check/", 502, "");
    user.server.will_rule(accepted());
    let ran = user.run(&["submit", "p"]);
    ran.exits(0).says("Accepted on leetcode.com  1,200 of 1,200 passed · 3 ms, beats 87% · 2.1 MB");
    let sent = user.server.requests("POST /problems/double-it/submit/");
    assert_eq!(sent.len(), 1);
    assert_eq!(sent[0].body, json!({"lang": "rust", "question_id": "4321", "typed_code": SOLUTION}));
    assert_eq!(user.folder.read("problems/p/reference.rs"), SOLUTION);
    assert!(journal(&user).contains(r#""event":"accept""#));
}

#[test]
fn the_settings_choose_the_site_and_only_a_marked_region_is_sent() {
    let user = User::signed_in(doubling());
    let marked = format!("// notes\n// @lc code=start\n{SOLUTION}// @lc code=end\nfn main() {{}}\n");
    user.folder.write("ojay.toml", "site = 'cn'").write("problems/p/solution.rs", marked);
    user.server.will_rule(accepted());
    user.run(&["submit", "p"]).exits(0).says("https://leetcode.cn/submissions/detail/77/");
    let sent = user.server.requests("/submit/").remove(0);
    assert_eq!(sent.body["typed_code"], SOLUTION);
    assert!(sent.headers.contains(&"referer: https://leetcode.cn/problems/double-it/".to_owned()));
}

#[test]
fn a_failure_here_is_sent_only_by_force() {
    let user = User::signed_in(doubling());
    user.folder.cases("p", &[("21", "42")]);
    user.run(&["submit", "p"]).exits(1).says("Wrong Answer").says("--force");
    assert!(user.server.requests("/submit/").is_empty());
    user.server.will_rule(wrong("21", "42", "41"));
    user.run(&["submit", "p", "--force"]).exits(1).says("on leetcode.com").says("is the same case");
    user.folder.write("problems/p/problem.toml", "");
    user.run(&["submit", "p", "--force"]).exits(2).says("set `url`");
}

#[test]
fn a_test_that_fails_there_becomes_a_case_and_a_failed_attempt() {
    let user = User::signed_in(doubling());
    user.server.will_rule(wrong("21", "42", "41"));
    let ran = user.run(&["submit", "p"]);
    ran.exits(1).says("  n         21\n  expected  42\n  answer    41\n  printed   hello\n").says("3 of 9 passed");
    ran.says("Next: ojay check p --case case-1");
    assert!(journal(&user).contains(r#""verdict":"WA""#) && journal(&user).contains(r#""submitted":true"#));
    user.folder.check().is("WA").cases_are(&["AC", "WA"]);
}

#[test]
fn a_value_that_is_cut_or_hidden_is_not_saved() {
    let solution = "impl Solution { pub fn f(s: String, a: Vec<i32>) -> Vec<i32> { a } }";
    let failing = |input: &str, expected: &str| {
        let user = User::signed_in(doubling());
        user.folder.write("problems/p/solution.rs", solution).cases("p", &[("'a', [1]", "[1]")]);
        user.server.will_rule(wrong(input, expected, "[7]"));
        let ran = user.run(&["submit", "p"]);
        ran.exits(1).says("Wrong Answer on");
        (
            ran,
            ["in", "out"]
                .map(|end| user.folder.path(&format!("{}.{end}", user.folder.case("cases/p/case-1"))).exists()),
        )
    };
    let tests = [
        ("\"a\"\n[1,2,3,...", "[1]", "cut the failing input", [false, false]),
        ("\"abcab...\"\n[1]", "[1]", "cut the failing input", [false, false]),
        ("Hidden for this testcase", "Hidden", "is hidden", [false, false]),
        ("\"a\"\n[2]", "[1,2,...", "cut the expected answer", [true, false]),
        ("\".#...\"\n[2]", "[1]", "Added", [true, true]),
    ];
    for (input, expected, message, files) in tests {
        let (ran, saved) = failing(input, expected);
        ran.says(message);
        assert_eq!(saved, files, "{input}");
    }
}

#[test]
fn each_status_has_its_message_and_only_a_verdict_is_logged() {
    let statuses = [
        (json!({"status_code": 12}), 1, "Memory Limit Exceeded on"),
        (json!({"status_code": 13}), 1, "Output Limit Exceeded on"),
        (json!({"status_code": 14}), 1, "Time Limit Exceeded on"),
        (json!({"status_code": 20, "full_compile_error": "Line 1: \u{1b}[2J"}), 1, "Line 1: \\u001b[2J"),
        (json!({"status_code": 16}), 2, "internal error"),
        (json!({"status_code": 50, "status_msg": "Odd"}), 2, "“Odd”, with the unknown status 50"),
    ];
    for (reply, code, message) in statuses {
        let user = User::signed_in(doubling());
        user.server.will_rule(reply);
        user.run(&["submit", "p"]).exits(code).says(message).says("/submissions/detail/77/");
        assert_eq!(journal(&user).contains("submitted"), code == 1);
    }
}

#[test]
fn a_refusal_is_never_tried_again_and_some_go_to_the_browser() {
    let refusals = [
        (403, CHALLENGE, "challenge page", true),
        (403, "{}", "has expired", true),
        (302, "", "has expired", true),
        (429, "", "too many requests", false),
        (200, r#"{"error": "Too long"}"#, "(Too long)", false),
        (502, "", "may have arrived", false),
        (HANG_UP, "", "may have arrived", false),
    ];
    for (status, body, message, opens) in refusals {
        let user = User::signed_in(doubling());
        user.server.will_answer("/submit/", status, body);
        user.run(&["submit", "p"]).exits(2).says(message);
        assert_eq!(user.server.requests("/submit/").len(), 1);
        assert_eq!(user.home.path("xdg-open.log").exists(), opens, "{message}");
    }
}

#[test]
fn signed_out_it_copies_the_solution_and_opens_the_page() {
    let user = User::new(doubling());
    user.run(&["submit", "p"]).exits(2).says("ojay login").says("on the clipboard").says("ojay accept p");
    crate::terminal::eventually("both dummies have run", || {
        let log = |name: &str| std::fs::read_to_string(user.home.path(name)).unwrap_or_default();
        log("wl-copy.log") == SOLUTION && log("xdg-open.log") == "https://leetcode.com/problems/double-it/\n"
    });
    assert!(user.server.requests("").is_empty());
}

#[test]
fn polling_has_a_deadline_and_the_next_submission_waits_its_turn() {
    let user = User::signed_in(doubling());
    user.run(&["submit", "p", "--wait", "1"]).exits(2).says("no verdict within 1 s").says("detail/77/");
    // A last submission that lies ahead, as after a change of the clock, costs one whole pause.
    std::fs::write(user.sessions()[0].with_extension("last-submission"), u64::MAX.to_string()).unwrap();
    Terminal::run(user.command(&["submit", "p"])).expect("after the last submission");
    assert_eq!(user.server.requests("/submit/").len(), 1);
}

#[test]
fn the_site_overrules_a_hidden_test() {
    let folder = Folder::new();
    let solution = "impl Solution { pub fn climb_stairs(n: i32) -> i32 { n } }";
    folder.write("problems/p/problem.toml", "url = 'https://leetcode.com/problems/climbing-stairs/'");
    folder.write("problems/p/solution.rs", solution).cases("p", &[("2", "2")]);
    let user = User::signed_in(folder);
    user.server.will_rule(accepted());
    user.run(&["submit", "p", "--force"]).exits(0).says("The site's word stands").says("hidden-");
    assert!(journal(&user).contains(r#""event":"accept""#) && !journal(&user).contains("WA"));
}

#[test]
fn a_watch_submits_once_and_keeps_the_verdict_on_the_screen() {
    let user = User::signed_in(doubling());
    let mut terminal = Terminal::run(user.command(&["check", "p", "--watch", "--color=never"]));
    terminal.expect("checked at");
    user.server.will_rule(wrong("21", "42", "41"));
    terminal.press("SSr").expect("Wrong Answer on leetcode.com");
    terminal.expect("files have changed");
    assert_eq!(user.server.requests("/submit/").len(), 1);
    terminal.press("r").expect("1 of 2 passed");
    terminal.press("h").expect("No hint");
    terminal.press("s").expect("stressing");
    terminal.expect("done at");
}

#[test]
fn every_outcome_is_one_json_object() {
    let submit = |user: &User, code: i32| user.run(&["submit", "p", "--json"]).exits(code).json();
    let user = User::signed_in(doubling());
    user.server.will_rule(accepted());
    let object = submit(&user, 0);
    assert_eq!([&object["verdict"], &object["check"]["verdict"]], ["AC", "AC"]);
    assert_eq!(object["time"], json!({"amount": "3 ms", "beats": 87.4}));

    let user = User::signed_in(doubling());
    user.server.will_rule(wrong("21", "42", "41"));
    let object = submit(&user, 1);
    assert_eq!([&object["verdict"], &object["failure"]["expected"]], ["WA", "42"]);
    assert_eq!(user.folder.read(&format!("cases/p/{}.in", object["failure"]["case"].as_str().unwrap())).trim(), "21");
    assert!(user.folder.run(&["log"]).stdout.contains("on the site"));
    let object = submit(&user, 1);
    assert_eq!([&object["verdict"], &object["check"]["verdict"]], [&Value::Null, &json!("WA")]);

    let user = User::new(doubling());
    assert!(submit(&user, 2)["error"].as_str().unwrap().contains("not signed in"));
    assert!(!user.home.path("xdg-open.log").exists());
}
