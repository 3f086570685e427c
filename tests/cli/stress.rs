//! `ojay stress`.

use serde_json::Value;

use crate::support::{Folder, Ran};

pub const MANIFEST: &str = "signature = 'sum(nums: integer[]) -> integer'
time_limit_ms = 400
constraints = ['1 <= nums.length <= 100', '-50 <= nums[i] <= 50']\n";
pub const RIGHT: &str = "nums.iter().sum()";
const DROPS_NEGATIVES: &str = "nums.iter().filter(|&&x| x > 0).sum()";

pub fn code(body: &str) -> String {
    format!("impl Solution {{ pub fn sum(nums: Vec<i32>) -> i32 {{\n{body}\n}} }}")
}

fn summing(body: &str) -> Folder {
    let folder = Folder::new();
    folder.write("problems/p/problem.toml", MANIFEST).write("problems/p/reference.rs", code(RIGHT));
    folder.write("problems/p/solution.rs", code(body));
    folder
}

fn stress(folder: &Folder, more: &[&str]) -> Ran {
    folder.run(&[&["stress", "p", "--json", "--seed", "1"], more].concat())
}

fn input(ran: &Ran) -> String {
    ran.json()["counterexample"]["input"].as_str().unwrap_or_else(|| panic!("{ran}")).to_owned()
}

#[test]
fn a_wrong_answer_is_shrunk_and_saved_once_and_check_then_fails() {
    let folder = summing(DROPS_NEGATIVES);
    assert_eq!(input(stress(&folder, &[]).is("WA")), "[-1]\n");
    assert_eq!(folder.read(&(folder.case("cases/p/stress-1") + ".in")), "[-1]\n");
    folder.check().is("WA");
    folder.run(&["stress", "p"]).exits(1).says("among the cases already").says("expected  -1");
    assert!(!folder.path(&(folder.case("cases/p/stress-2") + ".in")).exists());
    folder.run(&["log", "--json"]).says("nums = [-1]");
}

#[test]
fn a_right_solution_gets_exactly_the_runs_asked_for_up_to_the_size_limit() {
    let folder = summing("nums.iter().rev().sum()");
    for runs in [1, 77, 20_000] {
        let json = stress(&folder, &["--runs", &runs.to_string()]).is("AC").json();
        assert_eq!([&json["runs"], &json["checked"], &json["size"]], [runs, runs, 100]);
    }
    assert!(!folder.path("cases").exists());
}

#[test]
fn a_seed_repeats_a_run() {
    let folder = summing("if nums.len() > 9 && nums[3] == nums[7] + 17 { 9999 } else { nums.iter().sum() }");
    let first = folder.run(&["stress", "p", "--json", "--no-save"]).is("WA").json();
    let again = folder.run(&["stress", "p", "--json", "--no-save", "--seed", &first["seed"].to_string()]).json();
    assert_eq!(
        (&first["runs"], &first["counterexample"]["input"]),
        (&again["runs"], &again["counterexample"]["input"])
    );
}

#[test]
fn the_diarys_mistakes_shrink_to_a_few_cells() {
    let folder = Folder::new();
    folder.ship("dungeon-game");
    for (pitfall, most) in [("missing-max", 1), ("forward-dp", 9)] {
        let ran = folder.run(&["stress", "174", "--json", "--solution", &format!("pitfalls/{pitfall}.rs")]);
        let grid: Vec<Vec<i32>> = serde_json::from_str(&input(ran.is("WA"))).unwrap();
        assert!(grid.concat().len() <= most, "{ran}");
    }
}

#[test]
fn a_crash_keeps_its_line_as_it_shrinks() {
    let folder = summing("assert!(nums.len() < 90);\nassert!(nums != [0; 50]);\nnums.iter().sum()");
    let ran = stress(&folder, &[]);
    assert_eq!(input(ran.is("RE").says("solution.rs:2")).split(',').count(), 90);
}

#[test]
fn an_endless_loop_is_shrunk() {
    let folder = summing("while nums.contains(&50) { std::hint::black_box(0); } nums.iter().sum()");
    assert_eq!(input(stress(&folder, &[]).is("TLE")), "[50]\n");
}

#[test]
fn without_a_reference_crashes_are_found_and_answers_go_unchecked() {
    let folder = summing(DROPS_NEGATIVES);
    std::fs::remove_file(folder.path("problems/p/reference.rs")).unwrap();
    folder.run(&["stress", "p", "--runs", "500"]).exits(2).says("answers went unchecked").says("--brute");
    folder.run(&["stress", "p", "--brute"]).exits(2).says("problems/p/brute.rs");
    assert!(folder.read("problems/p/brute.rs").contains("pub fn sum("));
    folder.write("problems/p/brute.rs", code(RIGHT));
    stress(&folder, &["--no-save"]).is("WA");
    std::fs::remove_file(folder.path("problems/p/brute.rs")).unwrap();
    folder.write("brute.rs", code(RIGHT));
    stress(&folder, &["--against", "brute.rs", "--no-save"]).is("WA");
    folder.write("problems/p/solution.rs", code("nums[1]"));
    stress(&folder, &[]).is("RE");
    let case = folder.path(&folder.case("cases/p/stress-1"));
    assert!(case.with_extension("in").exists() && !case.with_extension("out").exists());
}

#[test]
fn a_slow_reference_limits_only_the_checking_of_large_inputs() {
    let folder = summing("assert!(nums.len() < 100); nums.iter().sum()");
    folder.write("slow.rs", code("while nums.len() > 5 { std::hint::black_box(0); } nums.iter().sum()"));
    stress(&folder, &["--against", "slow.rs"]).is("RE").says("slow.rs runs out of time from size 6 on");
}

#[test]
fn a_broken_reference_is_never_the_solutions_fault() {
    let folder = summing(RIGHT);
    folder.write("problems/p/reference.rs", code("nums[1000]"));
    stress(&folder, &["--runs", "5"]).is("UNJUDGED").says("reference.rs failed on 5 inputs");
    folder.write("problems/p/reference.rs", code("missing"));
    folder.run(&["stress", "p"]).exits(2).says("reference.rs does not compile");
}

#[test]
fn under_a_doubtful_constraint_a_failure_is_only_a_candidate() {
    let unread = MANIFEST.replace("]\n", ", 'The sum is a lucky number.']");
    let unconfirmed = format!("{MANIFEST}unconfirmed = ['constraints']");
    let unbounded = MANIFEST.replace(", '-50 <= nums[i] <= 50'", "");
    for (manifest, why) in [(unread, "lucky number"), (unconfirmed, "from an import"), (unbounded, "nums[i]")] {
        let folder = summing("nums[0]");
        folder.write("problems/p/problem.toml", manifest);
        folder.run(&["stress", "p"]).exits(1).says(why).says("may be an invalid input");
        assert!(!folder.path("cases").exists() && !folder.path("journal").exists());
        assert_eq!(
            stress(&folder, &["--save"]).json()["counterexample"]["path"],
            folder.case("cases/p/stress-1") + ".in"
        );
    }
}

#[test]
fn answers_are_compared_by_the_problems_own_rule() {
    let folder = Folder::new();
    let listing = |body: &str| format!("impl Solution {{ pub fn all(nums: Vec<i32>) -> Vec<i32> {{ {body} }} }}");
    folder.write("problems/p/reference.rs", listing("nums"));
    folder.write("problems/p/solution.rs", listing("nums.into_iter().rev().collect()"));
    for (rule, verdict, note) in
        [("any-order", "AC", ""), ("any-valid", "UNJUDGED", "may be valid too"), ("exact", "WA", "")]
    {
        let manifest = MANIFEST.replace("sum(nums: integer[]) -> integer", "all(nums: integer[]) -> integer[]");
        folder.write("problems/p/problem.toml", format!("{manifest}compare = '{rule}'"));
        stress(&folder, &["--runs", "500"]).is(verdict).says(note);
    }
}

#[test]
fn shrinking_keeps_what_only_a_generator_guarantees() {
    let folder = summing(DROPS_NEGATIVES);
    let script = "fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
        let half: Vec<i32> = (0..rng.int(1, size.min(50) as i32)).map(|_| rng.int(-50, 50)).collect();
        (half.repeat(2),)
    }";
    folder.write("problems/p/generator.rs", script);
    let nums: Vec<i32> = serde_json::from_str(&input(stress(&folder, &[]).is("WA"))).unwrap();
    assert!(matches!(nums[..], [a, b] if a == b && a > -10), "{nums:?}");

    folder.write("problems/p/generator.rs", script.replace("-50, 50", "51, 60"));
    folder.run(&["stress", "p"]).exits(2).says("generator.rs made the input").says("-50 <= nums[i] <= 50");
}

#[test]
fn state_left_between_inputs_is_named_and_not_saved() {
    let folder = summing(
        "use std::sync::atomic::*; static RUNS: AtomicI32 = AtomicI32::new(0);
        nums.iter().sum::<i32>() + RUNS.fetch_add(1, Ordering::Relaxed)",
    );
    assert_eq!(stress(&folder, &[]).is("WA").says("passes alone").json()["counterexample"]["path"], Value::Null);
}

#[test]
fn a_solution_that_cannot_run_gets_checks_verdict() {
    stress(&summing("missing"), &[]).is("CE");
    stress(&summing("todo!()"), &[]).is("NOT_STARTED");
}

#[test]
fn constraints_that_no_input_meets_are_an_error() {
    for more in ["'nums.length >= 200'", "'nums.length >= 50', 'nums[i] <= -40', 'All nums[i] are unique'"] {
        let folder = summing(RIGHT);
        folder.write("problems/p/problem.toml", MANIFEST.replace("]\n", &format!(", {more}]")));
        folder.run(&["stress", "p"]).exits(2).says("no input was found");
    }
}

#[test]
fn a_counter_example_that_cannot_be_saved_is_still_shown() {
    let ran = stress(summing(DROPS_NEGATIVES).write("cases", "a file"), &[]);
    assert_eq!(input(ran.is("WA").says("cannot write")), "[-1]\n");
}

#[test]
fn a_reference_that_fails_a_case_judges_nothing() {
    let folder = summing(RIGHT);
    folder.write("problems/p/reference.rs", code(DROPS_NEGATIVES)).cases("p", &[("[2]", "2"), ("[5,-7]", "-2")]);
    stress(&folder, &[]).exits(2).says("reference.rs answers the case 2 wrongly");
    assert!(!folder.path("cases").exists());
}
