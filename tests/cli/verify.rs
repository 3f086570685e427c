//! `ojay verify`.

use crate::support::{Folder, Ran};

const MANIFEST: &str = "signature = 'sum(nums: integer[]) -> integer'
time_limit_ms = 100
constraints = ['1 <= nums.length <= 1000', '0 <= nums[i] <= 100']";

fn code(body: &str) -> String {
    format!("impl Solution {{ pub fn sum(nums: Vec<i32>) -> i32 {{ {body} }} }}")
}

fn pitfall(verdict: &str, body: &str) -> String {
    format!("// verdict: {verdict}\n// lesson: Add them all.\n{}", code(body))
}

fn sound() -> Folder {
    let folder = Folder::new();
    folder.cases("p", &[("[1]", "1"), ("[1,2]", "3"), ("[1] * 1000", "1000")]);
    folder.write("problems/p/problem.toml", MANIFEST).write("problems/p/reference.rs", code("nums.iter().sum()"));
    folder.write("problems/p/pitfalls/first.rs", pitfall("WA", "nums[0]"));
    folder
}

fn verify(folder: &Folder) -> Ran {
    folder.run(&["verify", "p"])
}

#[test]
fn a_sound_problem_passes() {
    verify(&sound()).exits(0).says("WA at 2").says("1 problem sound");
}

#[test]
fn a_pitfall_must_get_the_verdict_that_it_declares() {
    let folder = sound();
    folder.write("problems/p/pitfalls/right.rs", pitfall("WA", "nums.iter().sum()"));
    folder.write("problems/p/pitfalls/other.rs", pitfall("RE", "nums[0]"));
    folder.write("problems/p/pitfalls/bare.rs", code("0"));
    verify(&folder)
        .exits(1)
        .says("declares WA, but passes")
        .says("declares RE, but gets WA at 2")
        .says("must start with");
}

#[test]
fn a_wrong_expected_answer_is_a_fault() {
    let folder = sound();
    folder.write("problems/p/cases/2.out", "4");
    verify(&folder).exits(1).says("✗ reference").says("problems/p/cases/2.in");
}

#[test]
fn an_unreadable_case_is_a_fault() {
    let folder = sound();
    folder.write("problems/p/cases/4.in", "[1,");
    verify(&folder).exits(1).says("problems/p/cases/4.in:1:");
}

#[test]
fn a_reference_near_the_memory_limit_is_a_fault() {
    let folder = sound();
    folder.write("problems/p/problem.toml", MANIFEST.replace("time_limit_ms = 100", "memory_limit_mb = 32"));
    folder.write("problems/p/reference.rs", code("std::hint::black_box(vec![1_u8; 12 << 20]); nums.iter().sum()"));
    verify(&folder).exits(1).says("more than 1/4 of a limit");
}

#[test]
fn a_problem_with_no_reference_is_neither_sound_nor_faulty() {
    let folder = sound();
    std::fs::remove_file(folder.path("problems/p/reference.rs")).unwrap();
    verify(&folder).exits(2).says("not fully checked");
}

#[test]
fn all_goes_on_past_a_problem_that_cannot_be_loaded() {
    let folder = sound();
    folder.write("problems/a/problem.toml", "titel = 'A'");
    folder.run(&["verify", "--all"]).exits(1).says("unknown key `titel`").says("1 problem sound, 1 problem faulty");
}
