//! `ojay add`.

use crate::pastes::entries;
use crate::support::{Folder, Ran};

const SUM: &str = "impl Solution { pub fn sum(nums: Vec<i32>, k: i32) -> i32 { nums.iter().sum::<i32>() + k } }";

fn folder() -> Folder {
    Folder::with(SUM, &[("[1]\n1", "2")])
}

fn add(folder: &Folder, input: &str, expected: &str) -> Ran {
    folder.run(&["add", "p", "--input", input, "--expected", expected])
}

fn added(folder: &Folder) -> Vec<String> {
    entries(folder, "cases/p").iter().map(|name| folder.read(&format!("cases/p/{name}"))).collect()
}

#[test]
fn options_make_a_case_once() {
    let folder = folder();
    add(&folder, "k = -9, nums = [2] * 2", "-5").exits(0).says("cases/p/case-1-");
    add(&folder, "[2, 2]\n-9", "-5").exits(0).says("Skipped");
    add(&folder, "[1], 1", "2").exits(0).says("Skipped");
    assert_eq!(added(&folder), ["[2,2]\n-9\n", "-5\n"]);
    folder.check().is("AC").cases_are(&["AC", "AC"]);
}

#[test]
fn a_paste_gives_the_right_answer_and_never_the_wrong_one() {
    let pastes = [
        "Example 2:\n\nInput: nums = [2,3], k = 1\nOutput: 6\nExplanation: 2 + 3 + 1 = 6.",
        "**Input:** `nums = [2,3], k = 1`\n\n**Output:** `6`",
        "输入：nums = [2，3]，k = 1 输出：6。",
        "Wrong Answer\n4 / 9 testcases passed\n\nEditorial\nInput\nnums =\n[2,3]\nk =\n1\n\nUse Testcase\nOutput\n5\nExpected\n6\nCode\nRust",
        "解答错误\r\n4 / 9 个通过的测试用例\r\n输入\r\nnums =\r\n[2,3]\r\nk =\r\n1\r\n添加到测试用例\r\n输出\r\n5\r\n预期结果\r\n6\r\n",
        "Input\nnums =\n[2,3]\nk =\n1\nStdout\nInput: 7\nExpected: 8\nOutput\n5\nExpected\n6",
        "Input:\n[2,3]\n1\nOutput:\n5\nExpected:\n6",
    ];
    for paste in pastes {
        let folder = folder();
        folder.run_with_input(&["add", "p"], paste).exits(0);
        assert_eq!(added(&folder), ["[2,3]\n1\n", "6\n"], "{paste}");
    }
}

#[test]
fn a_panel_with_no_expected_answer_takes_the_references() {
    let pastes = [
        "Time Limit Exceeded\nLast Executed Input\nUse Testcase\nnums =\n[2,3]\nk =\n1",
        "执行出错\nLine 3: panicked\n最后执行的输入\n添加到测试用例\nnums =\n[2,3]\nk =\n1",
        "Input\nnums =\n[2,3]\nk =\n1\nOutput\n5",
        "[2,3]\n1\n",
    ];
    for paste in pastes {
        let folder = folder();
        folder
            .write("problems/p/reference.rs", SUM)
            .run_with_input(&["add", "p"], paste)
            .exits(0)
            .says("reference's answer: 6");
        assert_eq!(added(&folder), ["[2,3]\n1\n", "# derived by ojay\n6\n"], "{paste}");
    }
}

#[test]
fn with_no_reference_the_answer_can_follow_later() {
    let folder = folder();
    folder.run(&["add", "p", "--input", "[4], 1"]).exits(0).says("UNJUDGED");
    folder.check().is("UNJUDGED");
    add(&folder, "[4], 1", "5").exits(0).says("Gave cases/p/case-1-");
    folder.check().is("AC");
}

#[test]
fn what_does_not_fit_or_is_cut_short_is_refused() {
    let folder = folder();
    add(&folder, "[1]", "1").exits(2).says("wanted 2 values");
    add(&folder, "[2147483648], 1", "1").exits(2).says("line 1, column 2: wanted an integer of 32 bits");
    add(&folder, "[2], 1", "true").exits(2).says("the expected answer does not fit");
    for cut in ["[1,2,3...\nView all\nk =\n1", "[1,2,…]\nk =\n1", "[1,2,3"] {
        folder.run_with_input(&["add", "p"], format!("Last Executed Input\nnums =\n{cut}")).exits(2).says("cut short");
    }
    folder.run_with_input(&["add", "p"], "Wrong Answer\nOutput\n5\nExpected\n6").exits(2).says("no `Input`");
    folder.run(&["add", "p"]).exits(2).says("--input");
    assert!(added(&folder).is_empty());
}

#[test]
fn a_given_answer_replaces_a_derived_one_but_not_another_given() {
    let folder = folder();
    folder.write("problems/p/reference.rs", SUM.replace("+ k", "- k")).run(&["add", "p", "--input", "[4], 1"]).exits(0);
    add(&folder, "[4], 1", "5").exits(0).says("the reference is wrong: it answers 3");
    add(&folder, "[4], 1", "7").exits(2).says(&(folder.case("cases/p/case-1") + ".out gives 5"));
    assert_eq!(added(&folder), ["[4]\n1\n", "5\n"]);
    add(&folder, "[8], 1", "9").exits(0).says("the reference is wrong");
    add(&folder, "[8], 0", "8").exits(0).omits("wrong");
}

#[test]
fn where_several_answers_are_valid_a_second_one_is_kept_too() {
    let folder = folder();
    folder.write("problems/p/problem.toml", "compare = \"any-valid\"").cases("p", &[("[1]\n1", "3")]);
    folder.check().is("UNJUDGED");
    add(&folder, "[1], 1", "2").exits(0).says("further valid answer");
    folder.check().is("AC");
    // The recorded answer belongs to the old input.
    folder.cases("p", &[("[0]\n2", "3")]).check().is("UNJUDGED");
}

#[test]
fn a_cut_string_is_refused_and_a_cut_answer_left_out() {
    let folder = Folder::with("impl Solution { pub fn echo(s: String) -> String { s } }", &[]);
    folder.run_with_input(&["add", "p"], "输入\ns =\n\"aaa...\"\n查看全部").exits(2).says("the input is cut short");
    let panel = "Input\ns =\n\"a...\"\nOutput\n\"b\"\nExpected\n\"aaa...\nView all";
    folder.run_with_input(&["add", "p"], panel).exits(0).says("cut the expected answer short");
    assert_eq!(added(&folder), ["\"a...\"\n"]);
}

#[test]
fn no_answer_is_derived_outside_the_constraints() {
    let folder = folder();
    folder.write("problems/p/reference.rs", SUM).write("problems/p/problem.toml", "constraints = ['0 <= k <= 9']");
    folder.run(&["add", "p", "--input", "[1], 10"]).exits(2).says("breaks the constraint 0 <= k <= 9");
    assert!(!folder.path("cases").exists());
    add(&folder, "[1], 10", "11").exits(0).says("warning: the input breaks");
}
