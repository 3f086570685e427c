//! How `check` grows with the size of the folder and of the cases.

use std::process::Stdio;

use crate::bed::{Bed, ojay, source};
use crate::timing::{medians, ms, row, table};

const SUM: &str = "impl Solution { pub fn sum(nums: Vec<i32>) -> i64 { nums.iter().map(|&n| i64::from(n)).sum() } }";

pub fn time() {
    table(&["`check`, no edit", "time", "above one small case"]);
    let one = with_cases(1);
    let against_one = |work: &str, bed: &Bed, name: &str, rounds: usize| {
        let [base, time] = medians(rounds, [&mut || one.ojay("check p"), &mut || bed.ojay(&format!("check {name}"))]);
        row(work, &[ms(time), ms(time - base)]);
    };
    against_one("1,000 small cases", &with_cases(1000), "p", 21);
    against_one("10,000 small cases", &with_cases(10_000), "p", 5);
    let many = with_problems(3000);
    for (how, name) in [("folder name", "p"), ("id", "9999"), ("title", "求和"), ("part of a title", "summ")] {
        against_one(&format!("3,000 problems, by {how}"), &many, name, 41);
    }
    against_one("a 5 MiB case", &with_large_case(5), "p", 5);
    against_one("a 50 MiB case", &with_large_case(50), "p", 3);
    against_one("a 20,000-call design case", &with_calls(20_000), "p", 9);
    against_one("a 200,000-call design case", &with_calls(200_000), "p", 5);
}

pub fn memory() {
    table(&["ojay's own memory", "peak"]);
    let practice = Bed::practice();
    let large = with_large_case(50);
    for (work, bed, arguments) in [
        ("`check dungeon`", &practice, "check dungeon"),
        ("a 50 MiB case", &large, "check p"),
        ("`stress`, 100,000 runs", &practice, "stress dungeon --runs 100000"),
        ("`stress`, 10,000,000 runs", &practice, "stress dungeon --runs 10000000"),
    ] {
        row(work, &[peak(bed, arguments).map_or_else(|| "needs Linux".to_owned(), |kib| format!("{} MiB", kib >> 10))]);
    }
}

/// A folder of `count` problems besides `p`, each with its `problem.toml`.
pub fn with_problems(count: usize) -> Bed {
    let bed = with_cases(1);
    bed.write("problems/p/problem.toml", "id = '9999'\ntitle = 'Summing'\ntitle_zh = '求和'\n");
    for id in 1..=count {
        let manifest = format!(
            "id = \"{id}\"\ntitle = \"Made Up {id}\"\ntitle_zh = \"虚构 {id}\"\ndifficulty = \"easy\"\ntags = [\"array\"]\n\
             signature = \"sum(nums: integer[]) -> long\"\nconstraints = [\"1 <= nums.length <= 10^5\"]\n"
        );
        bed.write(&format!("problems/made-up-{id}/problem.toml"), manifest);
        bed.write(&format!("problems/made-up-{id}/solution.rs"), SUM);
    }
    bed
}

fn with_cases(count: usize) -> Bed {
    let bed = Bed::new();
    bed.write("problems/p/solution.rs", SUM);
    for at in 0..count {
        bed.case("p", at, &format!("[{at},1,2]\n"), &format!("{}\n", at + 3));
    }
    bed
}

fn with_large_case(mebibytes: usize) -> Bed {
    let bed = with_cases(0);
    let rng = &mut fastrand::Rng::with_seed(174);
    // Seven digits and a comma each.
    let numbers: Vec<_> = std::iter::repeat_with(|| rng.i64(1_000_000..10_000_000)).take(mebibytes << 17).collect();
    bed.case("p", "large", &format!("{numbers:?}").replace(' ', ""), &numbers.iter().sum::<i64>().to_string());
    bed
}

fn with_calls(count: usize) -> Bed {
    let bed = Bed::new();
    let pairs = count / 2;
    let calls = ",\"push\",\"getMin\"".repeat(pairs);
    let arguments = ",[7],[]".repeat(pairs);
    bed.write("problems/p/solution.rs", source("solutions/design.rs"));
    bed.case(
        "p",
        "calls",
        &format!("[\"MinStack\"{calls}]\n[[]{arguments}]"),
        &format!("[null{}]", ",null,7".repeat(pairs)),
    );
    bed
}

/// In KiB. It is read while ojay runs, since the figure at its exit would include its children's.
fn peak(bed: &Bed, arguments: &str) -> Option<u64> {
    let mut ojay = bed.command(ojay(), arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut peak = None;
    while ojay.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", ojay.id())).unwrap_or_default();
        peak = peak.max(status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok()));
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    assert!(ojay.wait().unwrap().success());
    peak
}
