//! What a solution cannot do, and that no process outlives ojay.
#![cfg(target_os = "linux")]

use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::verdicts::running;

fn eventually(what: &str, is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(120), "never came true: {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// How many live processes have `mark` in their environment.
fn marked(mark: &str) -> usize {
    let environments =
        fs::read_dir("/proc").unwrap().flatten().filter_map(|dir| fs::read(dir.path().join("environ")).ok());
    environments.filter(|environment| String::from_utf8_lossy(environment).contains(mark)).count()
}

#[test]
fn nothing_outlives_ojay() {
    let body = r#"let mark = std::env::var("MARK").unwrap() + "-child";
        std::process::Command::new("sh").args(["-c", "sleep 600 & sleep 600"]).env("MARK", mark).spawn().unwrap();
        while n == 1 { std::thread::sleep(std::time::Duration::from_secs(1)); } n"#;
    let folder = running(body, &["1"]);
    folder.write("problems/p/problem.toml", "time_limit_ms = 600000");
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        let mark = format!("{}-{signal}", folder.root().display());
        let mut ojay = folder.command(&["check", "p"]).env("MARK", &mark).stdout(Stdio::null()).spawn().unwrap();
        eventually("the children start", || marked(&format!("{mark}-child")) >= 2);
        assert!(
            Command::new("sh").args(["-c", &format!("kill -s {signal} {}", ojay.id())]).status().unwrap().success()
        );
        ojay.wait().unwrap();
        eventually("nothing is left", || marked(&mark) == 0);
    }
    let mark = format!("{}-done", folder.root().display());
    assert!(
        folder.cases("p", &[("2", "2")]).command(&["check", "p"]).env("MARK", &mark).output().unwrap().status.success()
    );
    eventually("nothing is left", || marked(&mark) == 0);
}

#[test]
fn a_solution_writes_only_its_scratch_folder_and_has_no_tcp() {
    use landlock::{Access, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if strict.handle_access(AccessNet::from_all(landlock::ABI::V4)).is_err() {
        return crate::support::skip("this kernel's Landlock cannot guard TCP");
    }
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let folder = running("", &["1", "2", "3", "4"]);
    let (diary, address) = (folder.write("diary", "mine").path("diary"), listener.local_addr().unwrap());
    let solution = format!(
        "impl Solution {{ pub fn f(n: i32) -> i32 {{ let allowed = match n {{
            1 => std::fs::write(\"scratch\", \"x\").is_ok(),
            2 => std::fs::write({diary:?}, \"x\").is_ok(),
            3 => std::fs::remove_file({diary:?}).is_ok(),
            _ => std::net::TcpStream::connect(\"{address}\").is_ok(),
        }}; if allowed {{ n }} else {{ 0 }} }} }}"
    );
    folder.write("problems/p/solution.rs", solution).check().cases_are(&["AC", "WA", "WA", "WA"]);
    assert_eq!(folder.read("diary"), "mine");
}
