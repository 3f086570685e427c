//! `stress` and `profile`.

use std::fs::File;

use crate::bed::{Bed, ojay, output, source};
use crate::edit::{baseline_package, edited};
use crate::timing::{medians, millis, ms, row, table, times};

const RUNS: usize = 200_000;
/// The baseline starts two processes for each, so it gets fewer.
const SPAWNED_RUNS: usize = 200;

pub fn stress() {
    let bed = Bed::practice();
    let package = baseline_package();
    output(&mut package.command("cargo", "build -q --release --bin plain"), 0);
    let spawned = || {
        package.write("case.in", format!("[{:?}]", [(); 9].map(|()| fastrand::i32(-9..9))));
        let mut plain = package.command(package.path("target/release/plain"), "");
        [(); 2].map(|()| output(plain.stdin(File::open(package.path("case.in")).unwrap()), 0))
    };
    let mut ours = || bed.ojay(&format!("stress dungeon --runs {RUNS}")) / RUNS as f64;
    let mut theirs = || millis(|| (0..SPAWNED_RUNS).for_each(|_| drop(spawned()))) / SPAWNED_RUNS as f64;
    let [ours, theirs] = medians(3, [&mut ours, &mut theirs]).map(|millis| 1e3 / millis);
    table(&["`stress dungeon`", "ojay", "two processes an input", "faster by"]);
    row("inputs a second", &[format!("{ours:.0}"), format!("{theirs:.0}"), times(ours / theirs)]);

    table(&["after an edit", "time", "`check` of the same code"]);
    let pitfall = |name: &str| bed.read(&format!("problems/dungeon-game/pitfalls/{name}.rs"));
    for (work, text, command, code) in [
        ("`stress` saves a shrunk input, no `max(1, …)`", pitfall("missing-max"), "stress", 1),
        ("`stress` saves a shrunk input, forward DP", pitfall("forward-dp"), "stress", 1),
        ("`stress` finds nothing", source("solutions/plain.rs"), "stress", 0),
        ("`profile`, the table", source("solutions/plain.rs"), "profile", 0),
    ] {
        let after_edit = |command: &str| {
            _ = std::fs::remove_dir_all(bed.path("cases/dungeon-game"));
            bed.write("problems/dungeon-game/solution.rs", edited(&text, "rs"));
            millis(|| output(&mut bed.command(ojay(), &format!("{command} dungeon")), code))
        };
        row(work, &medians(7, [&mut || after_edit(command), &mut || after_edit("check")]).map(ms));
    }
}
