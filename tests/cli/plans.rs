//! Study plans in `today` and `list`, and searching.

use serde_json::Value;

use crate::journal::Practice;
use crate::listing_server::ListingServer;
use crate::support::{Folder, Ran};

fn rows(ran: &Ran) -> Vec<Value> {
    ran.exits(0).stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn ids(rows: &[Value]) -> String {
    rows.iter().map(|row| row["id"].as_str().unwrap_or("?")).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_problem_of_a_plan_that_ships_has_a_key_or_is_premium() {
    let plans = [("hot-100", 100, 0), ("top-interview-150", 150, 0), ("neetcode-150", 150, 7), ("Blind75", 75, 6)];
    for (name, total, premium) in plans {
        let ran = Folder::new().run(&["list", "--plan", name, "--json"]);
        let rows = rows(ran.omits("warning"));
        assert_eq!(rows.len(), total);
        assert_eq!(rows.iter().filter(|row| row["premium"] == true).count(), premium);
        assert!(rows.iter().all(|row| row["premium"] != row["hidden_tests"]), "{name}");
    }
}

#[test]
fn today_follows_the_plan_and_passes_over_premium_problems() {
    let practice = Practice::of(Folder::new());
    let folder = &practice.folder;
    folder.write("ojay.toml", "plan = 'mine.txt'").write("mine.txt", "139 271 70 1 2 3");
    // Made by hand, with no number.
    folder.write("problems/word-break/solution.rs", "");
    practice.log(&practice.minutes_ago(0), "word-break", "AC");
    folder
        .run(&[])
        .exits(0)
        .says("mine.txt · 1 of 6 solved · 1 premium passed over")
        .says("ojay start climbing-stairs");
    let today = folder.run(&["-C", "problems", "today", "--json"]).json();
    assert_eq!(ids(today["next"].as_array().unwrap()), "70 1 2");
    folder.run(&["list", "--plan"]).exits(0).says("$ premium 271  Encode and Decode Strings").says("1 of 6 solved");
    assert_eq!(ids(&rows(&folder.run(&["list", "--plan", "--difficulty", "easy", "--json"]))), "70 1");

    folder.write("problems/pasted/problem.toml", "id = 271");
    folder.run(&[]).omits("premium").says("ojay start pasted");
    folder.write("mine.txt", "139").run(&[]).says("finished").says("ojay start pasted");
}

#[test]
fn the_pace_counts_reviews() {
    let practice = Practice::of(Folder::new());
    let folder = &practice.folder;
    folder.write("mine.txt", "139 70 1 2 3 4 5").write("problems/word-break/problem.toml", "id = 139");
    practice.log(&practice.minutes_ago(0), "word-break", "AC");
    let in_days = |days: i64| practice.days_ago(-days)[..10].to_owned();
    let today = |date: String| {
        folder.write("ojay.toml", format!("plan = 'mine.txt'\nfinish_by = {date}"));
        practice.run(&[])
    };
    // Word Break and today's two come back on the third day.
    today(in_days(2)).says("3 a day").says("6 new and about 3 reviews in 3 days");
    today(format!("'{}'", in_days(0).replace('-', "/"))).says("6 a day").says("0 reviews in 1 day");
    today(in_days(-1)).exits(0).says("has passed with 6 to go");
    today("'1/2/2030'".to_owned()).exits(2).says("ojay.toml: finish_by");
    folder.write("ojay.toml", "finish_by = 2030-01-01").run(&[]).exits(0).says("has no `plan`");
}

#[test]
fn a_plan_is_read_as_people_keep_it() {
    let texts = [
        "139\n70\n50\n",
        "\u{feff}# Week 1\r\n0139, #70\r\n\r\n50 139  # again\r\n",
        "１３９、70，50",
        "1. 139\r2. 70\r3. 50",
        "word-break\nCLIMBING STAIRS\nPow(x, n)",
        "1. Word Break\nMedium\n2. 爬楼梯 简单\n3) 50. Pow(x, n)",
        "- [x] 139.单词拆分\n- [ ] [Stairs](https://leetcode.cn/problems/climbing-stairs/?a=1#b)\n* leetcode.com/problems/powx-n",
        "139,\"Word Break\",Medium\n70\tClimbing Stairs\tdone\n|---|\n| 50 | Pow(x, n) |",
        "139;Word Break\n70\n50,\"Pow(x, n)\",Medium",
    ];
    let folder = Folder::new();
    for text in texts {
        let ran = folder.write("mine.txt", text).run(&["list", "--plan", "mine.txt", "--json"]);
        assert_eq!(ids(&rows(ran.omits("warning"))), "139 70 50", "{text}");
    }
    let ran = folder.write("mine.txt", "1\n2. Wrod Break\n139, Two Sum").run(&["list", "--plan", "mine.txt", "--json"]);
    assert_eq!(ids(&rows(ran.says("mine.txt:2: skipped").says("mine.txt:3: skipped"))), "1");
    folder.write("mine.txt", "# none").run(&["list", "--plan", "mine.txt"]).exits(2).says("is empty");
    folder.run(&["list", "--plan", "hot-10"]).exits(2).says("did you mean `hot-100`");
    folder.run(&["list", "--plan"]).exits(2).says("has no `plan`");
}

#[test]
fn the_site_tells_what_the_bank_cannot() {
    let server = ListingServer::start();
    let folder = Folder::new();
    folder.write("ojay.toml", "plan = 'mine.txt'").write("mine.txt", "9001 9999 1");
    let offline = folder.run(&["list", "--plan", "--json"]);
    assert_eq!(rows(offline.says("check the network"))[0]["problem"], "9001");
    server.run(&folder, &[]).says("9001 Tall Numbers").says("0 of 2 solved").says("mine.txt:1: skipped: `9999`");
    server.run(&folder, &[]).says("9001 Tall Numbers");
    assert_eq!(server.requests().len(), 1);
}

#[test]
fn a_study_plans_link_is_fetched_once() {
    let server = ListingServer::start();
    let folder = Folder::new();
    folder.write("ojay.toml", "plan = 'https://leetcode.com/studyplan/numbers/'");
    folder.run(&[]).exits(0).says("Day 1").says("check the network");
    server.run(&folder, &[]).says("numbers · 0 of 4 solved · 1 premium").says("ojay start tall-numbers");
    assert_eq!(server.requests().len(), 2);
    server.run(&folder, &[]).says("0 of 4 solved");
    assert!(server.requests().is_empty());
    assert_eq!(ids(&rows(&server.run(&folder, &["list", "--plan", "--json"]))), "9003 9001 139 1");
    server
        .run(&folder, &["list", "--plan", "leetcode.cn/studyplan/other"])
        .exits(2)
        .says("no study plan called `other`");
}

#[test]
fn a_search_takes_words_in_any_order_and_points_to_the_bank() {
    let folder = Folder::new();
    folder.run(&["list", "word", "break"]).exits(0).says("--all adds");
    for text in ["stairs climbing cost", "0746", "746. Min Cost", "最小花费爬"] {
        assert_eq!(ids(&rows(&folder.run(&["list", "--all", text, "--json"]))), "746", "{text}");
    }
    folder.write("problems/mine/problem.toml", "url = 'https://leetcode.com/problems/min-cost-climbing-stairs/'");
    assert_eq!(rows(&folder.run(&["list", "--all", "min-cost-climbing", "--json"])).len(), 1);
}

#[test]
fn a_windows_path_in_double_quotes_is_explained() {
    for line in [r#"plan = "C:\Users\me\plan.txt""#, r#"editor = "C:\Program Files\edit.exe""#] {
        Folder::new().write("ojay.toml", line).run(&["today"]).exits(2).says("put a path in single quotes");
    }
}

/// Time that grew with the square of a line would keep this from ending.
#[test]
fn a_file_that_is_no_plan_is_read_to_its_end() {
    let lines = ["7".repeat(200_000), "1. ".repeat(100_000) + "x", "/problems/".repeat(100_000), "70".into()];
    Folder::new().write("plan", lines.join("\n")).run(&["list", "--plan", "plan"]).exits(0).says("Climbing Stairs");
}
