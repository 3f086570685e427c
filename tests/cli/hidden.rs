//! Keys and their hidden tests.

use ojay::problem::{Manifest, Problem, bank};

use crate::support::{Folder, Ran, repository};

const GREEDY: &str = "class Solution:
    def wordBreak(self, s, wordDict):
        start = 0
        for end in range(1, len(s) + 1):
            if s[start:end] in wordDict:
                start = end
        return start == len(s)
";

const RECURSIVE: &str = "class Solution:
    def wordBreak(self, s, wordDict):
        # memo
        def splits(rest):
            return not rest or any(rest.startswith(word) and splits(rest[len(word):]) for word in wordDict)
        return splits(s)
";

const KEY: &str = r#"//! title = "Two Different"
//! title_zh = "两个不同"
//! difficulty = "easy"
//! signature = "notLeast(nums: integer[]) -> integer"
//! compare = "any-valid"
//! constraints = ["2 <= nums.length <= 50", "0 <= nums[i] <= 99"]
//! idea = "The greatest will do."
//! idea_zh = "取最大的即可。"
//! cases = [['[1,2]', '2'], ['[5,3]', '5']]

impl Solution {
    pub fn not_least(nums: Vec<i32>) -> i32 {
        nums.into_iter().max().unwrap()
    }
}

// ---- tests ----

fn allows(nums: Vec<i32>) -> bool {
    nums.iter().any(|&num| num != nums[0])
}

fn check(nums: Vec<i32>, _expected: i32, answer: i32) -> Result<(), String> {
    holds::require(nums.contains(&answer) && nums.iter().any(|&num| num < answer))
}
"#;

fn right() -> String {
    RECURSIVE.replace("# memo", "@cache")
}

/// Word Break, as `start` makes it with no network.
fn started() -> Folder {
    let folder = Folder::new();
    folder.run(&["start", "139", "--lang", "python"]).exits(0).says("leetcode.com/problems/word-break/");
    folder
}

fn check(folder: &Folder, solution: &str, more: &[&str]) -> Ran {
    folder.write("problems/word-break/solution.py", solution).run(&[&["check", "--json"], more].concat())
}

/// A folder with a bank of one key, and that key's problem.
pub fn with_key(key: &str) -> Folder {
    let folder = Folder::new();
    let library = r#"pub fn require(holds: bool) -> Result<(), String> { if holds { Ok(()) } else { Err("it is the least".into()) } }"#;
    folder.write("bank/90/9001-two-different.rs", key).write("bank/library/holds.rs", library);
    folder.write("problems/p/problem.toml", "id = 9001");
    folder
}

pub fn run_with_key(folder: &Folder, args: &[&str]) -> Ran {
    folder.command(args).env("OJAY_BANK", folder.path("bank")).output().unwrap().into()
}

#[test]
fn hidden_tests_tell_a_greedy_solution_from_a_right_one() {
    let folder = started();
    assert!(!folder.read("problems/word-break/problem.toml").contains("idea"));
    let wrong = check(&folder, GREEDY, &[]).is("WA").json();
    assert!(wrong["hidden"]["passed"].as_u64() < wrong["hidden"]["total"].as_u64());
    let name = wrong["cases"][0]["name"].as_str().unwrap();
    assert_eq!(check(&folder, GREEDY, &[]).json()["cases"][0]["name"], name);
    check(&folder, GREEDY, &["--case", name]).is("WA");
    check(&folder, &right(), &["--case", name]).is("AC");

    let accepted = check(&folder, &right(), &[]).is("AC").json();
    assert!(accepted["hidden"]["total"].as_u64().unwrap() > 300);
    assert_eq!(accepted["hidden"]["passed"], accepted["hidden"]["total"]);
    folder.run(&["check"]).says("hidden tests included");
    folder.run(&["log"]).says("hidden tests");
}

#[test]
fn an_exponential_solution_runs_out_of_time_and_profile_says_so() {
    let folder = started();
    folder.write("problems/word-break/problem.toml", "id = 139\ntime_limit_ms = 30");
    check(&folder, RECURSIVE, &[]).is("TLE");
    folder.run(&["profile"]).says("exceeds the time limit");
}

#[test]
fn a_key_is_found_by_slug_and_can_be_turned_off_or_not_fit() {
    let folder = Folder::new();
    folder.cases("word-break", &[(r#""ab", ["a","b"]"#, "true")]);
    check(&folder, GREEDY, &[]).is("WA");
    folder.write("problems/word-break/problem.toml", "hidden = false");
    assert!(check(&folder, GREEDY, &[]).is("AC").json()["hidden"].is_null());
    folder.run(&["check"]).says("without hidden tests");

    folder.write("problems/word-break/problem.toml", "signature = 'wordBreak(s: string) -> integer'");
    folder.cases("word-break", &[(r#""ab""#, "2")]);
    check(&folder, "class Solution:\n def wordBreak(self, s): return len(s)", &[]).is("AC").says("does not fit theirs");
}

#[test]
fn the_other_commands_use_the_key() {
    let folder = started();
    folder.run(&["hint"]).exits(0).says("does not depend on how you split").omits("impl Solution");
    folder.run(&["hint", "--answer"]).exits(0).says("pub fn word_break").omits("fn generate").omits("idea_zh");
    folder.run(&["add", "--input", r#""xyx", ["x","yx"]"#]).exits(0).says("answer: true");
    folder.run(&["add", "--input", r#""X", ["X"]"#]).exits(2).says("breaks the constraint");
    folder.write("problems/word-break/solution.py", GREEDY);
    folder.run(&["stress", "--no-save"]).exits(1).says("against ojay's reference");
    folder.run(&["accept"]).exits(0).says("The site's word stands").says("wordDict");
    assert!(!folder.path("problems/word-break/reference.py").exists());
    let listed = folder.run(&["list", "--json"]).json();
    assert_eq!((&listed["state"], &listed["hidden_tests"]), (&"solved".into(), &true.into()));
}

#[test]
fn start_and_list_know_the_bank_by_any_name() {
    let folder = Folder::new();
    folder.run(&["list", "--all", "单词拆分"]).exits(0).says("Word Break");
    for name in ["单词拆分", "word break", "word-break", "https://leetcode.cn/problems/word-break/description/"] {
        folder.run(&["start", name]).exits(0).says("139 Word Break");
    }
    assert_eq!(std::fs::read_dir(folder.path("problems")).unwrap().count(), 1);
    folder.run(&["start", "141"]).exits(0).says("solution.java");
    folder.run(&["start", "no-such-problem"]).exits(2).says("no problem is called");
}

#[test]
fn a_keys_checker_judges_and_shrinking_keeps_its_promises() {
    let folder = with_key(KEY);
    let check = |body: &str| {
        let code = format!("impl Solution {{ pub fn not_least(nums: Vec<i32>) -> i32 {{ {body} }} }}");
        run_with_key(folder.write("problems/p/solution.rs", code), &["check", "p"])
    };
    check("*nums.iter().find(|&num| num > nums.iter().min().unwrap()).unwrap()").exits(0);
    check("if nums.len() > 20 { nums[0] } else { *nums.iter().max().unwrap() }").exits(1).says("it is the least");
    check("nums[1]").exits(1).says("[1,0]");
    folder.write("cases/p/equal.in", "[3,3]");
    check("*nums.iter().max().unwrap()").exits(2).says("breaks a promise");
}

#[test]
fn verify_finds_the_faults_of_a_key() {
    let verify = |from: &str, to: &str| run_with_key(&with_key(&KEY.replace(from, to)), &["verify", "--keys", "9001"]);
    verify("easy", "hard").exits(0).says("different answers");
    verify("'[5,3]', '5'", "'[5,5]', '5'").exits(1).says("breaks a promise");
    verify(".max()", ".min()").exits(1).says("WA at pinned-1");
    verify("nums.iter().any(|&num| num != nums[0])", "true").exits(1).says("it is the least");
    verify("fn check(", "fn unused(").exits(1).says("needs `fn check`");
    verify("require(nums", "require(true || nums").exits(1).says("refuses nothing");
    verify("0 <= nums[i] <= 99", "nums is lovely").exits(1).says("not understood");
    verify(".max().unwrap()", ".max().unwrap() * 100_000_000 / 100_000_000").exits(1).says("with overflow checks");
}

#[test]
fn a_quad_tree_is_judged_whatever_its_inner_values() {
    let folder = Folder::new();
    folder.write("problems/p/problem.toml", "signature = 'construct(n: integer) -> QuadNode'");
    folder.cases("p", &[("1", "[[0,1],[1,1],[1,0],[1,0],[1,0]]"), ("0", "[[0,1],[1,1],[1,0],[1,0],[1,0]]")]);
    let braces =
        "leaf = new Node(false, true); return new Node(false, false, new Node(n == 1, true), leaf, leaf, leaf); }";
    let python = "leaf = Node(0, True); return Node(0, False, Node(n, True), leaf, leaf, leaf)";
    for (file, code) in [
        ("a.java", format!("class Solution {{ public Node construct(int n) {{ Node {braces} }}")),
        ("a.cpp", format!("class Solution {{ public: Node* construct(int n) {{ Node* {braces} }};")),
        ("a.py", format!("class Solution:\n def construct(self, n): {python}")),
    ] {
        folder.write(file, code).run(&["check", "p", "--solution", file, "--json"]).cases_are(&["AC", "WA"]);
    }
}

/// A folder repeats a few facts of its key, so that it lists quickly, and is judged rightly with `hidden = false`.
#[test]
fn the_catalogue_agrees_with_its_keys() {
    for path in ojay::practice::catalogue::files().unwrap().keys().filter(|path| path.ends_with("problem.toml")) {
        let problem = Problem::load(repository().join(path).parent().unwrap()).unwrap();
        let key = bank::key_for(&problem).unwrap().expect(path);
        let own = Manifest { aliases: Vec::new(), order: None, ..problem.manifest };
        assert_eq!(own, Manifest { constraints: Vec::new(), ..key.manifest });
    }
}
