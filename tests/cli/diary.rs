//! `note`, `log`, `stats` and `diary`: the journal, read back.

use jiff::Timestamp;
use jiff::tz::Offset;
use serde_json::json;

use crate::journal::{ALSO_RIGHT, ALSO_WRONG, Practice, RIGHT, WRONG};
use crate::support::{Folder, Ran};

/// The streak, the longest streak and the days of practice.
fn streaks(practice: &Practice) -> [u64; 3] {
    let stats = practice.object("stats");
    ["streak", "longest_streak", "days"].map(|key| stats[key].as_u64().unwrap())
}

fn headings(post: &str) -> Vec<&str> {
    post.lines().filter(|line| line.starts_with('#')).collect()
}

#[test]
fn a_streak_is_alive_until_today_is_over() {
    let practice = Practice::new();
    assert_eq!(streaks(&practice), [0, 0, 0]);
    [9, 8, 7, 6, 3, 2].into_iter().for_each(|ago| _ = practice.log(&practice.days_ago(ago), "p", "CE"));
    assert_eq!(streaks(practice.log(&practice.days_ago(1), "p", "start")), [0, 4, 6]);
    assert_eq!(streaks(practice.log(&practice.days_ago(1), "p", "WA")), [3, 4, 7]);
    // A clock that was once wrong does not end it.
    assert_eq!(streaks(practice.log(&practice.days_ago(-400), "p", "WA")), [3, 4, 8]);
}

#[test]
fn a_months_edge_keeps_a_streak_and_the_day_can_start_later() {
    let practice = Practice::new();
    practice.log("2026-05-31T23:00:00+08:00", "p", "AC").log("2026-06-01T01:00:00+08:00", "p", "AC");
    assert_eq!(streaks(&practice)[1..], [2, 2]);
    practice.folder.write("ojay.toml", "day_starts_at = 4");
    assert_eq!(streaks(&practice)[1..], [1, 1]);
}

#[test]
fn travel_does_not_rewrite_history() {
    let practice = Practice::new();
    let today = Offset::constant(8).to_datetime(Timestamp::now()).date();
    for (back, time) in [(2, "23:30"), (1, "00:10"), (0, "00:00")] {
        practice.log(&format!("{}T{time}:00+08:00", today - jiff::Span::new().days(back)), "p", "AC");
    }
    let stats = Ran::from(practice.folder.command(&["stats", "--json"]).env("TZ", "AAA8").output().unwrap()).json();
    assert_eq!(json!([stats["streak"], stats["days"]]), json!([3, 3]));
}

#[test]
fn stats_count_solves_by_difficulty_and_topic() {
    let practice = Practice::new();
    for name in ["p", "q", "r"] {
        practice.folder.write(&format!("problems/{name}/problem.toml"), "difficulty = \"hard\"\ntags = [\"math\"]");
    }
    let first = practice.days_ago(9);
    let later = practice.days_ago(1);
    practice.log(&first, "p", "AC").log(&first, "q", "WA").log(&first, "q", "AC").log(&first, "r", "WA");
    practice.log(&first, "gone", "AC").log(&first, "gone-too", "accept").log(&later, "p", "AC");
    let stats = practice.object("stats");
    let share = json!({ "solved": 2, "total": 3 });
    assert_eq!(json!([stats["solved"], stats["reviews"], stats["first_try_rate"]]), json!([4, 1, 0.75]));
    assert_eq!([&stats["by_difficulty"]["hard"], &stats["by_topic"]["math"]], [&share; 2]);
    practice.run(&["stats"]).says("75% at the first try").says("2/3");
}

#[test]
fn the_picture_shades_each_day_and_replaces_only_itself() {
    let practice = Practice::new();
    let at = practice.days_ago(100);
    practice.log(&at, "p", "WA").log(&at, "p", "WA").log(&at, "p", "AC");
    for _ in 0..2 {
        practice.run(&["stats", "--svg", "map.svg"]).exits(0);
    }
    let svg = practice.folder.read("map.svg");
    let square = svg.lines().find(|line| line.contains(&format!("{}: 3", &at[..10]))).unwrap();
    assert!(square.contains("class=\"s2\"") && svg.matches("<rect").count() > 365, "{svg}");
    assert_eq!(practice.run(&["stats", "--svg"]).stdout, svg);
    practice.run(&["stats", "--svg", "problems/p/solution.rs"]).exits(2);
    assert_eq!(practice.folder.read("problems/p/solution.rs"), RIGHT);
}

#[test]
fn log_filters_by_problem_and_date() {
    let practice = Practice::new();
    practice.log("2026-05-02T10:00:00Z", "gone", "TLE").log("2026-05-01T10:00:00Z", "p", "WA");
    practice.log("2026-06-01T10:00:00Z", "p", "AC");
    let verdicts = |flags: &[&str]| practice.column(&[&["log"], flags].concat(), "verdict");
    assert_eq!(verdicts(&[]), json!(["WA", "TLE", "AC"]));
    assert_eq!(verdicts(&["p"]), json!(["WA", "AC"]));
    assert_eq!(verdicts(&["gone"]), json!(["TLE"]));
    assert_eq!(verdicts(&["--date", "2026/5/2"]), json!(["TLE"]));
    assert_eq!(verdicts(&["p", "--since", "2026-05-02", "--until", "2026-06-01"]), json!(["AC"]));
    practice.run(&["log"]).says("2026-06-01 Mon · Day 3");
    practice.run(&["log", "nothing"]).exits(2).says("no problem is called");
    practice.run(&["log", "--date", "02/05/2026"]).exits(2).says("is not a date");
}

#[test]
fn the_post_is_shaped_like_a_diary_and_drops_what_is_empty() {
    let practice = Practice::new();
    practice.folder.write("ojay.toml", "language = \"zh\"\nsite = \"leetcode.cn\"\nfirst_day = 72");
    let manifest = "title = \"Double\"\ntitle_zh = \"翻倍\"\nurl = \"https://leetcode.com/problems/p/\"";
    practice
        .folder
        .write("problems/p/problem.toml", manifest)
        .write("problems/p/statement.zh.md", "# 翻倍\n\n求两倍。");
    practice.folder.write("problems/p/cases/example-1.in", "n = 2").write("problems/p/cases/example-1.out", "4");
    practice.log(&practice.days_ago(5), "p", "WA").run(&["start", "p"]).exits(0);
    practice.check(WRONG);
    practice.check(RIGHT);
    let bare = practice.run(&["diary"]).stdout;
    let title = "# LeetCode算法日记 - Day 73: 翻倍";
    assert_eq!(headings(&bare), [title, "## 1. 翻倍", "### 1.1 解法", "#### 出错的输入", "### 1.2 代码实现"]);

    let notes = practice.folder.read("problems/p/notes.md").replace("思路转折\n", "思路转折\n加两次。\n") + "O(1)";
    practice.folder.write("problems/p/notes.md", notes);
    practice.run(&["note", "p", "--pitfall", "不是平方"]).exits(0);
    practice.check(ALSO_RIGHT);
    practice.check(ALSO_WRONG);
    let post = practice.run(&["diary", "today"]);
    let parts =
        ["### 1.1 题目解析", "#### 思路转折", "### 1.2 解法", "#### 易错点", "#### 出错的输入", "### 1.3 代码实现"];
    assert_eq!(headings(&post.stdout)[2..8], parts);
    post.says("<https://leetcode.cn/problems/p/>")
        .says("求两倍。")
        .says("输入：n = 2\n输出：4")
        .says("[1.2 解法](#12-解法)");
    post.says("- 不是平方").says("输入：n = 3\n预期：6\n实际：9").says("#### 复杂度分析\n\nO(1)");
    post.says(&format!("```rust\n{ALSO_RIGHT}```")).omits("n + 2").omits("n * 2");
    practice.run(&["diary", "--language", "en"]).says("Day 73: Double").says("#### The turning point\n\n加两次。");
}

#[test]
fn a_past_day_with_only_a_note_takes_no_number() {
    let practice = Practice::new();
    let at = practice.days_ago(3);
    practice.log(&at, "p", "note").run(&["diary", &at[..10]]).says(&format!("Diary - {}: p", &at[..10]));
}

#[test]
fn notes_that_came_from_a_post_keep_their_parts() {
    let practice = Practice::new();
    practice.folder.write(
        "problems/p/notes.md",
        "## 题目解析\n甲\n## 解法\n乙\n### 易错点\n丙\n## 代码实现\n丁\n```java\nold\n```\n",
    );
    practice.check(RIGHT);
    let post = practice.run(&["diary", "--language", "zh"]);
    post.says("题目解析\n\n甲\n\n### 1.2 解法\n\n#### 算法思想\n\n乙\n\n#### 易错点\n\n丙\n\n### 1.3 代码实现\n\n丁\n\n```rust");
}

#[test]
fn notes_are_read_however_their_headings_are_typed() {
    let practice = Practice::new();
    practice.log(&practice.days_ago(0), "p", "WA");
    for heading in [
        "## Pitfalls",
        "# pitfalls:",
        "##易错点",
        "易错点：",
        "**易错点**",
        "Pitfalls\r\n--------",
        "\u{FEFF}### 易错点 ",
    ] {
        practice.folder.write("problems/p/notes.md", format!("{heading}\r\n```\r\n# Complexity\r\n```\r\n"));
        practice.run(&["diary"]).says("### 1.1 Approach\n\n#### Pitfalls\n\n```\n# Complexity\n```\n");
    }
}

#[test]
fn the_users_text_stays_text() {
    let practice = Practice::new();
    practice.folder.write("problems/p/problem.toml", "title = \"<b>A]</b>\"\nurl = \"javascript:alert(1)\"");
    practice.folder.write("problems/p/notes.md", "## Pitfalls\n<script>\n\nVec<i32>\n\n```\nleft open");
    practice.run(&["note", "p", "# a*b*c <img src=x> [a](b)\n```\x1b[2J"]).exits(0);
    practice.check(&format!("/*\n```\n# not a heading\n*/\n{RIGHT}")).exits(0);
    let post = practice.run(&["diary"]).omits("\x1b").stdout.clone();

    use pulldown_cmark::{Event, Parser, Tag};
    let mut words = String::new();
    let mut headings = 0;
    for event in Parser::new(&post) {
        match event {
            Event::Text(text) => words += &text,
            Event::Start(Tag::Heading { .. }) => headings += 1,
            Event::Start(Tag::Link { dest_url, .. }) => assert!(dest_url.starts_with('#'), "{post}"),
            Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Emphasis) => panic!("{event:?} in {post}"),
            _ => {}
        }
    }
    assert_eq!(headings, 6, "{post}");
    for text in ["<b>A]</b>", "<script>", "Vec<i32>", "# a*b*c <img src=x> [a](b)", "```\n# not a heading"] {
        assert!(words.contains(text), "{text} in {post}");
    }
}

#[test]
fn a_post_replaces_only_an_unedited_post_and_an_empty_day_has_none() {
    let practice = Practice::new();
    practice.run(&["diary"]).exits(2).says("ojay today");
    practice.log("2026-05-01T10:00:00Z", "p", "WA").run(&["diary"]).exits(2).says("ojay diary 2026-05-01");
    practice.run(&["diary", "2026-05-01", "-o", "post.md"]).exits(0);
    assert!(practice.folder.read("post.md").starts_with("# LeetCode Diary - Day 1: p\n"));
    practice.log("2026-05-01T11:00:00Z", "q", "WA").run(&["diary", "2026-05-01", "-o", "post.md"]).exits(0);
    let polished = practice.folder.read("post.md") + "Thanks for reading.";
    assert!(polished.starts_with("# LeetCode Diary - Day 1: p, q\n"));
    practice.folder.write("post.md", &polished);
    practice.run(&["diary", "2026-05-01", "-o", "post.md"]).exits(2).says("exists");
    assert_eq!(practice.folder.read("post.md"), polished);
}

#[test]
fn a_second_language_is_in_the_post_and_is_no_review() {
    let practice = Practice::new();
    practice.check(RIGHT).exits(0);
    practice.run(&["start", "p", "--lang", "python"]).exits(0);
    let python = "class Solution:\n    def double(self, n: int) -> int:\n        return 2 * n\n";
    practice.folder.write("problems/p/solution.py", python);
    practice.run(&["check", "p", "--lang", "python"]).exits(0).says("Solved");
    practice.run(&["diary"]).says(&format!("**Rust**\n\n```rust\n{RIGHT}```\n\n**Python**\n\n```python\n{python}```"));
    assert_eq!(practice.object("stats")["reviews"], 0);
    assert_eq!(practice.object("list")["solves"], 1);
}

#[test]
fn unjudged_code_is_in_the_post_until_it_fails() {
    let practice = Practice::of(Folder::with(WRONG, &[("2", "4")]));
    practice.folder.write("problems/p/cases/open.in", "3");
    practice.run(&["check", "p"]).says("UNJUDGED");
    practice.run(&["diary"]).says(WRONG).says("could not be fully judged");
    practice.folder.write("problems/p/cases/open.out", "6");
    practice.run(&["check", "p"]).exits(1);
    practice.run(&["diary"]).omits(WRONG);
}

#[test]
fn measured_growth_says_what_grew() {
    let practice = Practice::new();
    let grid = "Measured (on grids with m = n): time O(m × n), memory O(n).";
    let pair = "Measured (n = a.length = b.length, so O(m × n) shows as O(n²)): time O(n²), memory O(n).";
    for (sizes, words) in [(["g.length", "g[i].length"], grid), (["a.length", "b.length"], pair)] {
        let at = practice.minutes_ago(0);
        let line = json!({
            "v": 1, "at": at, "event": "profile", "problem": "p",
            "time_growth": "O(n²)", "memory_growth": "O(n)", "sizes": sizes,
        });
        practice.log(&at, "p", "WA").append(&practice.this_month(), format!("{line}\n")).run(&["diary"]).says(words);
    }
}

#[test]
fn a_faulty_setting_is_named_in_plain_words() {
    let practice = Practice::new();
    let faults = [
        ("day_starts_at = \"4\"", "a whole number"),
        ("day_starts_at = 24", "from 0 to 23"),
        ("language = \"\"", "unknown value"),
        ("first_dya = 73", "did you mean `first_day`"),
        ("solution_language = \"go\"", "solution_language: `go` is not one of"),
    ];
    for (settings, message) in faults {
        practice.folder.write("ojay.toml", settings).run(&["start", "p"]).exits(2).says("ojay.toml").says(message);
    }
    assert_eq!(practice.folder.read("problems/p/solution.rs"), RIGHT);
}
