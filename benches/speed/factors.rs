//! How much longer than Rust each language takes over one algorithm, which its time limit must allow for.

use crate::bed::{Bed, ojay, output, source};
use crate::timing::{medians, ms, row, table, times};

pub fn factors() {
    table(&["CPU time of a call", "Rust", "C++", "Java", "Python"]);
    let rng = &mut fastrand::Rng::with_seed(174);
    let mut list = |length, range: std::ops::Range<i32>| Vec::from_iter((0..length).map(|_| rng.i32(range.clone())));
    let grid = format!("{:?}", Vec::from_iter((0..2000).map(|_| list(2000, -9..9))));
    let numbers = format!("{:?}\n1000", list(1_000_000, 0..300_000));
    for (work, workload, input) in
        [("plain, 2,000 × 2,000", "plain", grid), ("heavy, a million items", "heavy", numbers)]
    {
        let bed = Bed::new();
        // Rust's light build would need more than its share of this, so the site's build is timed.
        bed.write("problems/p/problem.toml", "time_limit_ms = 400");
        bed.write("problems/p/cases/large.in", input)
            .write("problems/p/reference.rs", source(&format!("solutions/{workload}.rs")));
        let [mut a, mut b, mut c, mut d] = ["rs", "cpp", "java", "py"].map(|extension| {
            let bed = bed.write(
                &format!("problems/p/solution.{extension}"),
                source(&format!("solutions/{workload}.{extension}")),
            );
            move || {
                let report = output(&mut bed.command(ojay(), &format!("check p --json --lang {extension}")), 0);
                serde_json::from_str::<serde_json::Value>(&report).unwrap()["cases"][0]["time_ms"].as_f64().unwrap()
            }
        });
        let [rust, others @ ..] = medians(3, [&mut a, &mut b, &mut c, &mut d]);
        row(work, &[&[ms(rust)], &others.map(|time| times(time / rust))[..]].concat());
    }
}
