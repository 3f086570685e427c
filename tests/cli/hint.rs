//! `ojay hint`.

use crate::support::{Folder, Ran};

const MISSING_MAX: &str = "impl Solution { pub fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 {
    let mut need = vec![i32::MAX; d[0].len() + 1];
    need[d[0].len() - 1] = 1;
    for row in d.iter().rev() { for j in (0..row.len()).rev() { need[j] = need[j].min(need[j + 1]) - row[j]; } }
    need[0]
} }";

fn dungeon(solution: &str) -> Folder {
    let folder = Folder::new();
    folder.ship("dungeon-game").write("problems/dungeon-game/solution.rs", solution);
    folder
}

fn with_body(body: &str) -> Folder {
    dungeon(&format!("impl Solution {{ pub fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 {{ {body} }} }}"))
}

fn hint(folder: &Folder) -> Ran {
    folder.run(&["hint", "dungeon"])
}

#[test]
fn a_known_mistake_in_other_code_gets_its_lesson_and_never_the_reference() {
    let folder = dungeon(MISSING_MAX);
    hint(&folder).exits(0).says("missing-max").says("After a big potion").omits("wrong-sign").omits("impl Solution");
    folder.write("ojay.toml", "language = 'zh'");
    hint(&folder).exits(0).says("遇到大药水").omits("After a big potion");
}

#[test]
fn an_unknown_mistake_gets_no_lesson() {
    hint(&with_body("d.len() as i32")).exits(0).says("No known mistake fits").says("ojay stress dungeon");
}

#[test]
fn a_crash_fits_only_if_it_is_the_pitfalls_own() {
    hint(&with_body("panic!(\"{}\", d.len())")).says("No known mistake fits");
    hint(&with_body("d[1000][0]")).says("No known mistake fits");
    hint(&with_body("vec![0; d[0].len() + 1][d[0].len() + 1]")).says("table-too-small");
}

#[test]
fn a_right_solution_needs_no_hint_and_a_broken_one_gets_the_compilers() {
    let folder = dungeon("");
    folder.write("problems/dungeon-game/solution.rs", reference());
    hint(&folder).exits(0).says("The idea");
    folder.write("problems/dungeon-game/problem.toml", "hidden = false");
    hint(&folder).exits(0).says("nothing more was tried");
    hint(&with_body("missing")).exits(1).says("cannot find value `missing`");
}

fn hint_for(problem: &str, file: &str, code: &str) -> Ran {
    let folder = Folder::new();
    folder.ship(problem).write(file, code).run(&["hint", problem, "--solution", file])
}

#[test]
fn an_overflow_is_known_whether_it_wraps_or_traps() {
    let wraps = "impl Solution { pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let mut fewest = vec![0];
        for sum in 1..=amount {
            let steps = coins.iter().filter(|&&coin| coin <= sum).map(|coin| fewest[(sum - coin) as usize] + 1);
            fewest.push(steps.min().unwrap_or(i32::MAX));
        }
        match fewest[amount as usize] { i32::MAX => -1, count => count }
    } }";
    hint_for("coin-change", "mine.rs", wraps).says("infinity-overflows");
    let traps = "class Solution { public: int firstBadVersion(int n) {
        int low = 1;
        while (low < n) { int middle = (low + n) / 2; if (isBadVersion(middle)) n = middle; else low = middle + 1; }
        return low;
    } };";
    hint_for("first-bad-version", "mine.cpp", traps).says("middle-overflows");
}

#[test]
fn a_shortcut_does_not_hide_a_mistake() {
    let code = "class Solution:
    def isValid(self, s):
        if len(s) % 2: return False
        opened = []
        for c in s:
            if c in '([{': opened.append(c)
            elif opened.pop() + c not in '() [] {}': return False
        return not opened
";
    hint_for("valid-parentheses", "mine.py", code).says("pops-an-empty-stack");
}

#[test]
fn failing_in_the_same_places_with_other_answers_is_another_mistake() {
    let code = "class Solution:\n    def moveZeroes(self, nums):\n        nums = sorted(nums, key=lambda x: x == 0)\n";
    hint_for("move-zeroes", "mine.py", code).says("No known mistake fits");
}

#[test]
fn a_faulty_pitfall_is_named_and_the_rest_still_run() {
    let folder = dungeon(MISSING_MAX);
    folder.write("problems/dungeon-game/pitfalls/bare.rs", "impl Solution {}");
    hint(&folder).exits(0).says("the pitfall bare is passed over").says("After a big potion");
}

#[test]
fn a_timeout_alone_proves_nothing() {
    let folder = dungeon("");
    let manifest = folder.read("problems/dungeon-game/problem.toml");
    folder.write("problems/dungeon-game/problem.toml", format!("time_limit_ms = 300\n{manifest}"));
    let hangs = reference().replacen("-> i32 {", "-> i32 { while dungeon.len() > 13 { std::hint::black_box(0); }", 1);
    folder.write("problems/dungeon-game/solution.rs", hangs);
    hint(&folder).exits(0).says("No known mistake fits");
    folder.write("problems/dungeon-game/solution.rs", folder.read("problems/dungeon-game/pitfalls/plain-recursion.rs"));
    hint(&folder).exits(0).says("The recurrence is right");
}

#[test]
fn only_a_lesson_that_was_shown_is_logged() {
    let helped = dungeon(MISSING_MAX);
    let unhelped = with_body("0");
    hint(&helped);
    unhelped.write("problems/dungeon-game/problem.toml", "hidden = false");
    hint(&unhelped);
    helped.run(&["log"]).says("missing-max");
    assert!(!unhelped.path("journal").exists());
}

fn reference() -> String {
    ojay::problem::bank::by_number(174).unwrap().unwrap().answer()
}
