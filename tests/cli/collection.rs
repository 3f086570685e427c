//! `ojay new` on a folder of old solutions, each laid out as its tool does.

use std::collections::BTreeMap;
use std::process::Command;

use serde_json::Value;

use crate::pastes::entries;
use crate::support::{Folder, Ran, skip};

const STAIRS: &str = "class Solution:
    def climbStairs(self, n: int) -> int:
        a = b = 1
        for _ in range(n):
            a, b = b, a + b
        return a
";

/// Right on short streets only.
const GREEDY_ROBBER: &str = "class Solution:
    def rob(self, nums: List[int]) -> int:
        return max(sum(nums[::2]), sum(nums[1::2]))
";

const TALL: &str = "class Solution {
    public int countTall(int[] nums, int k) {
        return (int) Arrays.stream(nums).filter(x -> x > k).count();
    }
}
";

fn leetgo(slug: &str, code: &str) -> String {
    format!(
        "# Created by me at 2024/03/05 21:30\n# leetgo: 1.4.1\n# https://leetcode.cn/problems/{slug}/\n\n\
         from leetgo_py import *\n\n# @lc code=begin\n\n{code}\n# @lc code=end\n\nif __name__ == \"__main__\":\n    pass\n"
    )
}

fn import(folder: &Folder, old: &Folder) -> Ran {
    folder.run(&["new", old.root().to_str().unwrap()])
}

fn rows(folder: &Folder) -> BTreeMap<String, Value> {
    let listed = folder.run(&["list", "--json"]);
    let rows = listed.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    rows.map(|row| (row["problem"].as_str().unwrap().to_owned(), row)).collect()
}

fn snapshot(folder: &Folder) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let files = walkdir::WalkDir::new(folder.root()).sort_by_file_name().into_iter().flatten();
    files.map(|file| (file.path().to_owned(), std::fs::read(file.path()).unwrap_or_default())).collect()
}

#[test]
fn leetgos_solutions_come_with_their_cases_and_dates() {
    let old = Folder::bare();
    old.write("python/0070.climbing-stairs/solution.py", leetgo("climbing-stairs", STAIRS));
    old.write(
        "python/0070.climbing-stairs/testcases.txt",
        "input:\n5\noutput:\n8\n\ninput:\n6\noutput:\n\ninput:\nx y\noutput:\n1\n",
    );
    old.write("python/0198.house-robber/solution.py", leetgo("house-robber", GREEDY_ROBBER));
    old.write(
        "python/0001.two-sum/solution.py",
        leetgo("two-sum", "class Solution:\n    def twoSum(self, nums, target):\n"),
    );
    let before = snapshot(&old);
    let folder = Folder::new();
    import(&folder, &old).exits(0).says("Imported 2 solutions").says("only the starter").says("1 of its cases");
    assert_eq!(snapshot(&old), before);
    assert_eq!(folder.read("problems/climbing-stairs/solution.py"), STAIRS);
    let cases = entries(&folder, "problems/climbing-stairs/cases");
    let texts: Vec<_> =
        cases.iter().map(|name| folder.read(&format!("problems/climbing-stairs/cases/{name}"))).collect();
    assert_eq!(texts, ["5\n", "8\n", "6\n"]);
    assert_eq!(rows(&folder)["climbing-stairs"]["last_solved"], "2024-03-05");

    let checked = folder.run(&["check", "--all", "--json"]);
    let verdicts = checked.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["verdict"].clone());
    assert_eq!(verdicts.collect::<Vec<_>>(), ["AC", "WA"]);

    // Checking old code is no review, and a second import leaves a review's blank alone.
    folder.run(&["check", "70"]).exits(0);
    assert_eq!(rows(&folder)["climbing-stairs"]["solves"], 1);
    folder.run(&["start", "70"]).exits(0);
    let before = snapshot(&folder);
    import(&folder, &old).exits(0).says("2 files imported before");
    assert_eq!(snapshot(&folder), before);
}

#[test]
fn reviews_are_spread_and_the_diary_keeps_its_count() {
    let old = Folder::bare();
    for number in 9001..=9005 {
        old.write(&format!("{number}.java"), TALL.replace("countTall", &format!("count{number}")));
    }
    let folder = Folder::new();
    import(&folder, &old).exits(0);
    old.write("9006.java", TALL).write("9007.java", TALL.replace("countTall", "countAll"));
    import(&folder, &old).exits(0);
    let mut load = BTreeMap::new();
    for row in rows(&folder).values() {
        assert_eq!(row["state"], "solved");
        *load.entry(row["due"].to_string()).or_insert(0) += 1;
    }
    assert_eq!(load.into_values().collect::<Vec<_>>(), [2, 2, 2, 1]);
    let today = folder.run(&["today", "--json"]).json();
    assert_eq!((&today["day"], &today["streak"]), (&1.into(), &0.into()));
    assert_eq!(today["done"], Value::Array(Vec::new()));
}

#[test]
fn a_problem_is_found_by_header_path_or_number() {
    let marked = format!("# @lc app=leetcode id=70 lang=python3\n\n# @lc code=start\n{STAIRS}# @lc code=end\n");
    let layouts = [
        ("anything.py", marked.as_str()),
        ("editor/cn/[70]爬楼梯.py", STAIRS),
        ("ClimbingStairs.py", STAIRS),
        ("1234-climbing-stairs/1234-climbing-stairs.py", STAIRS),
        ("0070.Climbing Stairs/Solution2.py", STAIRS),
        ("01-dp/lc_0070.py3", STAIRS),
        ("70/dp.py", STAIRS),
    ];
    for (path, text) in layouts {
        let folder = Folder::new();
        import(&folder, Folder::bare().write(path, text.replace('\n', "\r\n"))).exits(0);
        assert_eq!(entries(&folder, "problems"), ["climbing-stairs"], "{path}");
        assert_eq!(folder.read("problems/climbing-stairs/solution.py"), STAIRS, "{path}");
    }
}

#[test]
fn glue_is_left_out() {
    let old = Folder::bare();
    old.write(
        "src/s0104_maximum_depth_of_binary_tree.rs",
        "use crate::util::TreeNode;\nuse std::{cell::RefCell, rc::Rc};\n\npub struct Solution;\n\nimpl Solution {\n    \
         pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {\n        root.map_or(0, |node| {\n            \
         let node = node.borrow();\n            \
         1 + Self::max_depth(node.left.clone()).max(Self::max_depth(node.right.clone()))\n        })\n    }\n}\n\n\
         #[cfg(test)]\nmod tests {\n    use crate::tree;\n}\n",
    );
    old.write(
        "206.cpp",
        "#include \"../util.h\"\nstruct ListNode { int val; ListNode *next; };\nclass Solution {\npublic:\n    \
         ListNode* reverseList(ListNode* head) {\n        ListNode* done = nullptr;\n        \
         while (head) { swap(head->next, done); swap(head, done); }\n        return done;\n    }\n};\n\
         int main() { show(Solution().reverseList(nullptr)); }\n",
    );
    let xor = "public int singleNumber(int[] nums) { int x = 0; for (int n : nums) x ^= n; return x; }";
    let main = "public static void main(String[] args) { Show.it(); }";
    old.write(
        "SingleNumber.java",
        format!("package a;\nimport util.Show;\npublic class SingleNumber {{\n{xor}\n{main}\n}}"),
    );
    let stairs = "public int climbStairs(int n) { int a = 1, b = 0; while (n-- > 0) { a += b; b = a - b; } return a; }";
    old.write(
        "P70.java",
        format!("public class P70 {{\n    {main}\n    static class Solution {{\n        {stairs}\n    }}\n}}"),
    );
    old.write(
        "283. Move Zeroes.py",
        "from .nodes import show\nclass Solution:\n    def moveZeroes(self, nums):\n        \
         nums.sort(key=lambda x: x == 0)\n\ns = Solution()\nshow(s)\n",
    );
    let folder = Folder::new();
    import(&folder, &old).exits(0).says("Imported 5 solutions");
    assert!(folder.read("problems/maximum-depth-of-binary-tree/solution.rs").ends_with("})\n    }\n}\n"));
    folder.run(&["check", "--all"]).exits(0);
}

#[test]
fn a_problem_outside_the_bank_keeps_its_solution_and_statement() {
    let old = Folder::bare();
    old.write("9005-count-tall/9005-count-tall.java", TALL).write("9005-count-tall/NOTES.md", "Filter, then count.");
    old.write(
        "9005-count-tall/README.md",
        "<h2><a href=\"https://leetcode.com/problems/count-tall\">9005. Count Tall</a></h2><h3>Easy</h3><hr>\
         <p>Count the numbers above <code>k</code>.</p>\n<pre><strong>Input:</strong> nums = [3,9], k = 4\n\
         <strong>Output:</strong> 1</pre>",
    );
    // Of another series, though its title and its method are those of a key.
    old.write("LCR 999. 爬楼梯.py", STAIRS);
    old.write("9024/CountShort.java", TALL.replace("countTall", "countShort"));
    let folder = Folder::new();
    import(&folder, &old).exits(0).says("3 problems with no hidden tests");
    assert_eq!(rows(&folder)["count-short"]["id"], Value::Null);
    folder.run(&["check", "9005", "--json"]).is("AC").cases_are(&["AC"]);
    assert_eq!(folder.read("problems/count-tall/notes.md"), "Filter, then count.\n");
    assert_eq!(rows(&folder)["爬楼梯"]["hidden_tests"], false);
}

#[test]
fn what_cannot_be_placed_is_listed() {
    let old = Folder::bare();
    old.write("scratch.py", STAIRS).write("198.py", STAIRS).write("70.go", "package main").write("1.py", [0xCA, 0xE4]);
    old.write(".git/70.py", STAIRS).write("target/70.py", STAIRS);
    let folder = Folder::new();
    let ran = import(&folder, &old);
    ran.exits(2).says("Not placed: 4 files").says("scratch.py  no problem's number").says("UTF-8");
    ran.says("named as house-robber, but has no `rob`").says("does not judge .go files");
    assert!(entries(&folder, "problems").is_empty());
    import(&folder, &Folder::bare()).exits(2).says("no source files");
    folder.run(&["new", "."]).exits(2).says("is the practice folder");
}

#[test]
fn the_users_own_solution_stays() {
    let folder = Folder::new();
    let mine = STAIRS.replace("a = b = 1", "a, b = 1, 1");
    folder.write("problems/stairs/problem.toml", "id = 70\ntitle = 'Mine'").write("problems/stairs/solution.py", &mine);
    import(&folder, Folder::bare().write("70.py", STAIRS)).exits(0).says("attempts");
    assert_eq!(entries(&folder, "problems"), ["stairs"]);
    assert_eq!(folder.read("problems/stairs/solution.py"), mine);
    assert_eq!(entries(&folder, "problems/stairs/attempts").len(), 1);
}

#[test]
fn git_dates_a_solve_and_a_move_does_not_renew_it() {
    let old = Folder::bare();
    let git = |date: &str, args: &[&str]| {
        let mut git = Command::new("git");
        git.args(["-c", "user.name=a", "-c", "user.email=a@example.com", "-c", "commit.gpgsign=false"]).args(args);
        git.current_dir(old.root()).env("GIT_AUTHOR_DATE", date).output().is_ok_and(|output| output.status.success())
    };
    let commit = |date: &str| assert!(git(date, &["add", "-A"]) && git(date, &["commit", "-m", "a"]));
    if !git("", &["init"]) {
        return skip("git is missing");
    }
    old.write("lc/70.爬楼梯.py", STAIRS);
    commit("2021-06-07T23:30:00+08:00");
    std::fs::rename(old.path("lc/70.爬楼梯.py"), old.path("lc/70.py")).unwrap();
    old.write("lc/198.打家劫舍.py", GREEDY_ROBBER);
    commit("2022-01-02T10:00:00Z");
    let folder = Folder::new();
    folder.run(&["new", old.path("lc").to_str().unwrap()]).exits(0);
    let rows = rows(&folder);
    assert_eq!(rows["climbing-stairs"]["last_solved"], "2021-06-07");
    assert_eq!(rows["house-robber"]["last_solved"], "2022-01-02");
    assert!(folder.run(&["log", "--json", "climbing-stairs"]).stdout.contains("\"import\""));
}

#[test]
fn a_solution_file_names_its_problem() {
    let folder = Folder::with("impl Solution { pub fn f(n: i32) -> i32 { n } }", &[("1", "1")]);
    folder.write("a.py", leetgo("climbing-stairs", STAIRS));
    folder.write("b.py", "class Solution:\n    def f(self, n: int) -> int:\n        return n\n");
    let ran = folder.run(&["check", "--solution", "a.py", "--json"]);
    assert_eq!(ran.is("AC").says("Created problems/climbing-stairs").json()["problem"], "climbing-stairs");
    assert_eq!(entries(&folder, "problems/climbing-stairs"), ["problem.toml"]);
    assert_eq!(folder.run(&["check", "--solution", "b.py", "--json"]).is("AC").json()["problem"], "p");
}

#[test]
fn any_line_ends_are_read_and_notes_that_cannot_be_are_named() {
    let old = Folder::bare();
    old.write("0070.climbing-stairs/solution.py", leetgo("climbing-stairs", STAIRS).replace('\n', "\r"));
    old.write("0070.climbing-stairs/NOTES.md", b"\xC1\xBD\xB2\xBD");
    let folder = Folder::new();
    import(&folder, &old).exits(0).says("NOTES.md").says("not UTF-8");
    assert_eq!(folder.read("problems/climbing-stairs/solution.py"), STAIRS);
}

#[test]
fn names_that_no_manifest_can_hold_are_left_to_the_solution() {
    let old = Folder::bare();
    old.write("9001.twice.rs", "impl Solution { pub fn twice(数: i32) -> i32 { 数 * 2 } }");
    let folder = Folder::new();
    import(&folder, &old).exits(0).says("Imported 1 solution");
    folder.cases("twice", &[("1", "2")]).run(&["check", "9001", "--json"]).is("AC");
    folder.write("problems/twice/problem.toml", "signature = 'f(n: integer) -> integer'\nunconfirmed = ['signature']");
    folder.run(&["accept", "twice"]).exits(0);
    folder.run(&["check", "twice", "--json"]).is("AC");
}
