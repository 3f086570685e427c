//! Each way that a run can end, and what is said about it.

use crate::support::Folder;

/// A problem whose solution has this body, and whose cases each expect `n` back.
pub fn running(body: &str, inputs: &[&str]) -> Folder {
    let cases: Vec<_> = inputs.iter().map(|&n| (n, n)).collect();
    Folder::with(&format!("impl Solution {{\npub fn f(n: i32) -> i32 {{\n{body}\n}}\n}}\n"), &cases)
}

fn limited(body: &str, inputs: &[&str], manifest: &str) -> Folder {
    let folder = running(body, inputs);
    folder.write("problems/p/problem.toml", manifest);
    folder
}

/// Burns `n` milliseconds of the thread's CPU time, however busy the machine is.
#[cfg(target_os = "linux")]
const BURN: &str = "unsafe extern \"C\" { safe fn clock() -> i64; }
    let start = clock(); while clock() - start < n as i64 * 1000 {} n";

#[test]
fn prints_are_kept_apart_and_never_judged() {
    let body =
        r#"use std::io::Write; print!("x{n}"); std::io::stdout().write_all(b"\xFF\x1b[2J").unwrap(); eprint!("y"); n"#;
    let folder = running(body, &["7", "8"]);
    let prints = folder.check().is("AC").json()["cases"][1]["prints"].to_string();
    assert!(prints.contains("x8\\\\xFF") && prints.contains('y') && !prints.contains("x7"), "{prints}");
    folder.run(&["check", "p"]).says(r"x7\xFF\u001b[2J").omits("\x1b");
}

#[test]
fn a_timeout_keeps_the_prints_and_skips_the_rest() {
    let folder = limited(r#"if n == 2 { print!("stuck"); loop {} } n"#, &["1", "2", "3"], "time_limit_ms = 300");
    folder.check().is("TLE").cases_are(&["AC", "TLE", "SKIPPED"]).says("stuck").says("CPU time");
    folder.run(&["check", "p"]).exits(1).says("Time Limit Exceeded");
    folder.run(&["check", "p", "--keep-going", "--json"]).cases_are(&["AC", "TLE", "AC"]);
}

#[test]
fn a_sleeper_is_stopped_by_the_wall_clock_and_input_is_empty() {
    let sleep = "std::thread::sleep(std::time::Duration::from_secs(3600)); n";
    limited(sleep, &["1"], "time_limit_ms = 100").check().is("TLE").says("wall clock");
    running("n + std::io::stdin().lines().count() as i32", &["1", "2"]).check().is("AC");
}

#[cfg(target_os = "linux")]
#[test]
fn the_limit_is_on_cpu_time_whatever_the_load() {
    let folder = limited(BURN, &["100", "230"], "time_limit_ms = 200");
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| _ = folder.check().cases_are(&["AC", "TLE"]));
        }
    });
}

#[test]
fn a_flood_is_stopped() {
    running(r#"let line = "x".repeat(4000); while n == 1 { println!("{line}"); } n"#, &["1", "2"])
        .check()
        .cases_are(&["OLE", "AC"]);
}

#[test]
fn resident_memory_decides() {
    let fill = "std::hint::black_box(vec![1u8; (n as usize) << 20]); n";
    let ran = limited(fill, &["100", "101", "0", "4096"], "memory_limit_mb = 128\ntime_limit_ms = 20000").check();
    let json = ran.cases_are(&["AC", "AC", "AC", "MLE"]).json();
    assert_eq!([0, 2].map(|at| json["cases"][at]["memory_bytes"].as_u64().unwrap() >> 20), [100, 0]);
    let untouched = "let mut t = std::hint::black_box(vec![0i32; 1_000_000_000]); t[0] = n; t[999_999_999] = 0; t[0]";
    running(untouched, &["1"]).check().is("AC");
    running("std::hint::black_box(vec![1u8; 1 << 60]); n", &["1"]).check().is("MLE");
}

#[test]
fn deep_recursion_works_and_endless_recursion_overflows() {
    let body = "fn down(n: i32) -> i32 { if n == 0 { 0 } else { std::hint::black_box(down(n - 1)) + 1 } } down(n)";
    running(body, &["-1", "1000000"]).check().cases_are(&["RE", "AC"]).says("stack overflow");
}

#[test]
fn a_crash_has_its_line_and_spares_the_other_cases() {
    let ran = running("let v = vec![0, 1];\nv[n as usize]", &["5", "1"]).check();
    ran.cases_are(&["RE", "AC"]).says("the index is 5 at problems/p/solution.rs:4");
    let inside_std = "let cell = std::cell::RefCell::new(n);\n[0].chunks(n as usize).count();\ncell.take().pow(1)";
    running(inside_std, &["0"]).check().is("RE").says("solution.rs:4");
    running("if n == 1 { std::process::exit(0) } n", &["1", "2"])
        .check()
        .cases_are(&["RE", "AC"])
        .says("without an answer");
    running("if n == 1 { std::process::abort() } n", &["1", "2"]).check().cases_are(&["RE", "AC"]);
}

#[test]
fn a_missing_import_is_suggested() {
    let folder =
        Folder::with("impl Solution { pub fn f(n: i32) -> i32 { HashSet::from([n]).len() as i32 } }", &[("1", "1")]);
    folder.run(&["check", "p"]).exits(1).says("+ use std::collections::HashSet;");
}

#[test]
fn a_compile_error_is_in_rustcs_words_with_nothing_of_the_driver() {
    for body in ["let s: i32 = \"a\"; n", "if n { ", "n +"] {
        let ran = running(body, &["1"]).run(&["check", "p"]);
        ran.exits(1).says("Compile Error").says("--> problems/p/solution.rs:").omits("ojay_");
    }
    let folder = running("n", &["1"]);
    folder.write("problems/p/problem.toml", "signature = 'f(n: integer, k: integer) -> integer'");
    folder.cases("p", &[("1, 2", "1")]).check().is("CE").says("has 1 parameters");
}

#[test]
fn overflow_wraps_and_is_blamed_only_for_a_failure() {
    running("let i = n as usize - 1; if i < 5 { -1 } else { n }", &["0"]).check().is("AC").omits("overflow");
    running("let twice = n * 2;\ntwice / 2", &["2000000000"])
        .check()
        .is("WA")
        .says("overflow at problems/p/solution.rs:3");
    running("let m = 0;\n[n, n].iter().sum::<i32>() / 2 + m", &["2000000000"]).check().is("WA").says("solution.rs:4");
}

#[test]
fn leftover_state_is_named() {
    let body = "static mut BEST: i32 = 0; unsafe { BEST = BEST.max(n); BEST }";
    running(body, &["6", "0"]).check().cases_are(&["AC", "WA"]).says("passes alone");
    running("n.max(1)", &["6", "0"]).check().is("WA").omits("passes alone");
}
