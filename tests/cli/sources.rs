//! Rust files as people write them.

use crate::support::Folder;

#[track_caller]
fn doubles(solution: &str) {
    Folder::with(solution, &[("[1,2]", "[2,4]")]).check().is("AC");
}

#[test]
fn helpers_aliases_and_several_blocks() {
    doubles(
        "#![allow(dead_code)]\n#![deny(unsafe_code)]\ntype Row<T> = std::vec::Vec<T>;
        impl Solution { pub fn twice(n: i32) -> i32 { n * 2 } }
        impl Solution { pub fn r#match(mut row: Row<i32>) -> Row<i32> { row.iter_mut().for_each(|n| *n = Self::twice(*n)); row } }
        // no line break at the end",
    );
}

#[test]
fn a_file_with_its_own_struct_main_and_tests() {
    doubles(
        "\u{feff}pub struct Solution {}\r\nimpl Solution { fn f(nums: Vec<i32>) -> Vec<i32> { nums.iter().map(|n| n * 2).collect() } }\r
        fn main() { Solution::f(vec![]); panic!() }\r
        #[cfg(test)] mod tests { #[test] fn t() { missing(); } }",
    );
}

#[test]
fn a_files_names_do_not_clash_with_the_drivers() {
    doubles(
        "static result: i32 = 2; const a0: i32 = 0; struct call; enum Maybe { Some } use Maybe::*;
        impl Solution { pub fn f(nums: Vec<i32>) -> Vec<i32> { nums.iter().map(|n| n * result).collect() } }",
    );
}

#[test]
fn a_file_with_its_own_node_types() {
    let solution = "pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
        impl ListNode { fn new(val: i32) -> Self { ListNode { next: None, val } } }
        struct TreeNode { children: Vec<TreeNode> }
        impl Solution { pub fn tail(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> { head?.next } }";
    Folder::with(solution, &[("[1,2]", "[2]")]).check().is("AC");
}

#[test]
fn an_unclear_entry_point_lists_the_candidates() {
    let folder =
        Folder::with("impl Solution { pub fn a(n: i32) -> i32 { 0 } pub fn b_c(n: i32) -> i32 { n } }", &[("1", "1")]);
    folder.check().exits(2).says("`a`, `b_c`");
    folder.write("problems/p/problem.toml", "signature = 'bC(n: integer) -> integer'").check().is("AC");
}

#[test]
fn the_sites_crates() {
    doubles(
        "use itertools::Itertools;\nuse rand::Rng;\nfn main() {}
        impl Solution { pub fn f(nums: Vec<i32>) -> Vec<i32> {
            assert!(regex::Regex::new(\"a+\").unwrap().is_match(\"aa\"));
            nums.iter().map(|n| n * rand::thread_rng().gen_range(2..3)).collect_vec() } }",
    );
}

#[test]
fn a_crate_that_cannot_be_fetched_is_named() {
    let folder = Folder::with("use rand::Rng;\nimpl Solution { pub fn f(n: i32) -> i32 { n } }", &[("1", "1")]);
    let mut offline = folder.command(&["check", "p"]);
    offline
        .env("OJAY_CACHE", folder.path("cache"))
        .env("CARGO_HOME", folder.path("cargo"))
        .env("CARGO_NET_OFFLINE", "true");
    crate::support::Ran::from(offline.output().unwrap()).exits(2).says("uses rand 0.8");
}

#[cfg(target_os = "linux")]
#[test]
fn gdb_stops_at_the_entry_point_with_locals() {
    if which::which("gdb").is_err() {
        return crate::support::skip("gdb is not installed");
    }
    let solution = "impl Solution {\npub fn f(n: i32) -> i32 {\nlet next = n + 1;\nnext * 2\n}\n}";
    let folder = Folder::with(solution, &[("1", "4"), ("41", "84")]);
    let ran = folder.run_with_input(&["debug", "p", "--case", "2"], "next\ninfo locals\nkill\nquit\n");
    ran.says("(n=41)").says("let next = n + 1;").says("next = 42");
}

#[test]
fn what_std_takes_from_the_systems_libraries_works_in_both_builds() {
    let solution = "thread_local!(static ONE: std::cell::Cell<u128> = std::cell::Cell::new(1));
        impl Solution { pub fn f(nums: Vec<i32>) -> i32 {
            let (x, y) = (f64::from(nums[0]), nums[0] as f32);
            let doubles = [x.ln(), x.log10(), x.exp(), x.exp2(), x.powf(x), x.atan2(x), x.sin(), x.tanh(), x.hypot(x), x.cbrt(), x % 0.3];
            let singles = [y.ln(), y.powf(y), y.cos(), y.round(), y.mul_add(y, y), y.ln_1p(), y.exp_m1(), y.powi(nums[0])];
            assert!(doubles.iter().sum::<f64>().is_finite() && singles.iter().sum::<f32>().is_finite());
            let wide = std::thread::spawn(move || (ONE.get() << 100) % (x as u128 + 1)).join().unwrap();
            x.log2() as i32 + wide as i32
        } }";
    Folder::with(solution, &[("[4]", "3")]).check().is("AC");
    Folder::with(solution, &[("[4] * 10000", "3")]).check().is("AC");
}

#[test]
fn a_file_with_its_own_allocator() {
    doubles(
        "#[global_allocator] static OWN: std::alloc::System = std::alloc::System;
        impl Solution { pub fn f(nums: Vec<i32>) -> Vec<i32> { nums.iter().map(|n| n * 2).collect() } }",
    );
}

#[test]
fn a_class_may_end_in_a_doc_comment_as_the_sites_starters_do() {
    let class = |body: &str| {
        format!("struct Bag {{}}\nimpl Bag {{\nfn new() -> Self {{ {body} }}\n}}\n\n/**\n * How it is called.\n */")
    };
    Folder::with(&class(""), &[]).check().is("NOT_STARTED");
    let written = class("Bag {} }\nfn size(&self) -> i32 { let size = 1; size");
    let cases = [(r#"["Bag","size"], [[],[]]"#, "[null,1]")];
    Folder::with(&written, &cases).check().is("AC");
    Folder::with(&written.replace("1;", "1"), &cases).check().is("CE").omits("doc comment");
}

#[test]
fn a_confirmed_entry_point_is_called_as_the_site_calls_it() {
    let folder = Folder::with("", &[("[1]", "1")]);
    folder.write("problems/p/problem.toml", "signature = 'countAll(nums: integer[]) -> integer'");
    let check = |solution: &str| folder.write("problems/p/solution.rs", solution).check();
    let right = "fn count_all(nums: Vec<i32>) -> i32 { nums.len() as _ }";
    let own = |function: &str| format!("impl Solution {{ pub {function} }}");
    let inherited = |function: &str| format!("trait Count {{ {function} }} impl Count for Solution {{}}");
    check(&inherited(right)).is("AC");
    check(&format!("macro_rules! write_it {{ () => {{ {} }} }} write_it!();", own(right))).is("AC");
    check(&own(&right.replace("count_all", "countAll"))).is("CE").says("has no method `count_all`");
    check(&own(&right.replace("-> i32", "-> usize"))).is("CE").says("expected `i32`, found `usize`");
    check(&inherited(&right.replace("-> i32", "-> i64"))).is("CE").says("expected `i32`, found `i64`");
    check(&own(&right.replace("Vec<i32>", "&[i32]"))).is("CE").says("cannot be called");
    check(&own("fn other() -> i32 { missing }")).is("CE").says("cannot find value `missing`");
}

#[test]
fn a_class_may_have_its_methods_from_a_trait() {
    let folder = Folder::with(
        "trait Stack { fn new() -> Self; fn put(&mut self, n: i32) -> i32; }
        struct Bag(i32);
        impl Stack for Bag { fn new() -> Self { Bag(0) } fn put(&mut self, n: i32) -> i32 { self.0 += n; self.0 } }",
        &[(r#"["Bag","put","put"], [[],[1],[2]]"#, "[null,1,3]")],
    );
    folder.write("problems/p/problem.toml", "signature = 'class Bag() { put(n: integer) -> integer }'");
    folder.check().is("AC");
}
