//! The ways in which a check saves time, none of which may change a verdict.

use std::fs;

use crate::hidden::{run_with_key, with_key};
use crate::languages::*;
use crate::support::{Folder, Ran};
use crate::terminal::{Terminal, eventually};

/// Its large tests are lists of 3,000 to 3,005 numbers, and two more that the constraints give.
const COUNT: &str = r#"//! title = "Count"
//! title_zh = "计数"
//! difficulty = "easy"
//! signature = "count(nums: integer[]) -> integer"
//! constraints = ["1 <= nums.length <= 4000", "0 <= nums[i] <= 9"]
//! idea = "Count them."
//! idea_zh = "数一数。"
//! cases = [['[1,2]', '2'], ['[5]', '1']]

impl Solution {
    pub fn count(nums: Vec<i32>) -> i32 {
        nums.len() as i32
    }
}

// ---- tests ----

fn extremes(_seed: u64) -> Vec<(Vec<i32>,)> {
    (3000..3006).map(|length| (vec![7; length],)).collect()
}
"#;

fn check_count(body: &str) -> Ran {
    let folder = with_key(COUNT);
    let code =
        format!("seen = []\nclass Solution:\n    def count(self, nums):\n        n = len(nums)\n        {body}\n");
    run_with_key(folder.write("problems/p/solution.py", code), &["check", "p", "--json"])
}

#[test]
fn the_first_large_test_to_fail_counts_whichever_process_has_it() {
    let passed = |ran: &Ran| ran.json()["hidden"]["passed"].as_u64().unwrap();
    // The later one never ends, and nothing may wait for it.
    let failing = |at: usize| check_count(&format!("while n == {at} + 1: pass\n        return 0 if n == {at} else n"));
    let even = failing(3002);
    let odd = failing(3003);
    even.is("WA").says(r#""expected":"3002""#);
    odd.is("WA").says(r#""expected":"3003""#);
    assert_eq!(passed(&odd), passed(&even) + 1);
}

#[test]
fn state_left_over_from_one_large_test_shows_in_a_later_one() {
    let ran = check_count("if n >= 3000: seen.append(n)\n        return n + (len(seen) > 2)");
    ran.is("WA").says("passes alone");
    check_count("seen.append(n)\n        return n + (len(seen) > 40)").is("WA").says("passes alone");
}

#[test]
fn a_decoder_that_runs_out_of_memory_on_a_hidden_test_gets_its_verdict() {
    let code = "class Codec:
    def serialize(self, root):
        return 'a tree' if root else ''
    def deserialize(self, data):
        if data:
            raise MemoryError
";
    let folder = Folder::new();
    folder.write("problems/p/problem.toml", "id = 297").write("problems/p/solution.py", code);
    folder.check().is("MLE");
}

#[test]
fn a_slow_case_is_judged_by_the_whole_limit() {
    let spins = |millis: u32| {
        let spin = format!("while start.elapsed().as_millis() < {millis} {{ set.insert(n); }}");
        let start = "let mut set = std::collections::HashSet::new(); let start = std::time::Instant::now();";
        Folder::with(&format!("impl Solution {{ pub fn f(n: i32) -> i32 {{ {start} {spin} n }} }}"), &[("1", "1")])
    };
    spins(400).check().is("AC");
    spins(u32::MAX).run(&["check", "p"]).exits(1).says(">2 s");
}

#[test]
fn rust_may_add_to_a_node_wherever_it_likes() {
    let function =
        |body: &str| format!("impl Solution {{ pub fn f(head: Option<Box<ListNode>>) -> i32 {{ {body} }} }}");
    let first = "fn first(&self) -> i32 { self.val }";
    let calls = function("head.unwrap().first()");
    for code in [
        function("head.unwrap().val"),
        format!("impl ListNode {{ {first} }} {calls}"),
        format!("type Node = ListNode; impl Node {{ {first} }} {calls}"),
        format!("macro_rules! add {{ ($t:ty) => {{ impl $t {{ {first} }} }} }} add!(ListNode); {calls}"),
        function(&format!("impl ListNode {{ {first} }} head.unwrap().first()")),
    ] {
        Folder::with(&code, &[("[4,5]", "4")]).check().is("AC");
    }
    Folder::with(&function("ListNode::new(1, 2).val"), &[("[4]", "4")]).check().is("CE").omits("prelude");
}

#[test]
fn java_may_use_any_module_of_the_jdk() {
    let code = "import java.awt.Point;\nclass Solution { public int f(int n) { return new Point(n, 1).x; } }";
    require!("java").accepts(&[(&[("4", "4")], code)]);
}

#[test]
fn a_warm_java_compiler_judges_each_save_afresh_and_leaves_nothing() {
    require!("java");
    let code = |body: &str| format!("class Solution {{ static int calls; public int f(int n) {{ {body} }} }}");
    let save = |folder: &Folder, body: &str| _ = folder.write("problems/p/solution.java", code(body));
    let folder = Folder::new();
    save(folder.cases("p", &[("1", "2")]), "return n + ++calls;");
    let mut command = folder.command(&["check", "p", "--watch", "--no-log", "--color=never"]);
    command.env("OJAY_CACHE", folder.path("cache"));
    let mut terminal = Terminal::run(command);
    terminal.expect("Accepted");
    let scratch =
        || fs::read_dir(folder.path("cache/scratch")).unwrap().flatten().filter(|it| it.path().is_dir()).count();
    for (body, verdict) in
        [("return n;", "Wrong Answer"), ("return m;", "Compile Error"), ("return ++calls + n;", "Accepted")]
    {
        eventually("a compiler and two machines stand by", || scratch() == 3);
        save(&folder, body);
        terminal.expect(verdict);
    }
    terminal.press("q");
    eventually("nothing is left", || scratch() == 0);
}

#[test]
fn python_answers_are_the_same_by_the_quick_way_and_the_slow() {
    let returning = |value: &str| format!("class Solution:\n    def f(self, n):\n        return {value}\n");
    require!("py").accepts(&[
        (&[("1", r#"[[1,2],["{"],[]]"#)], &returning("[(1, 2), ['{'], []]")),
        (&[("1", r#"[[1],[0,1],"a\"b"]"#)], &returning("[{1}, range(2), 'a\"b']")),
        (&[("1", "[[1.5,true,null]]")], &returning("[[1.5, True, None]]")),
    ]);
}
