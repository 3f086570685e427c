//! Prints every figure of `docs/performance.md` beside its baseline. `cargo bench -- NAME` runs
//! only the sections whose names start with NAME.
//!
//! `OJAY_BENCH_BINARY` names another ojay to time, and `OJAY_BENCH_EARLIER` an earlier release for `stress` to race.

mod bank;
mod bed;
mod commands;
mod day;
mod edit;
mod factors;
mod hunt;
mod journal;
mod releases;
mod scale;
mod timing;

const SECTIONS: [(&str, fn()); 18] = [
    ("bank-rust", bank::rust),
    ("bank-java", bank::java),
    ("bank-python", bank::python),
    ("bank-cpp", bank::cpp),
    ("rust", edit::rust),
    ("floor", edit::floor),
    ("languages", edit::languages),
    ("factors", factors::factors),
    ("scale", scale::time),
    ("memory", scale::memory),
    ("stress", hunt::stress),
    ("stress-releases", releases::stress),
    ("journal", journal::journal),
    ("day", day::day),
    ("commands", commands::every_command),
    ("problems", commands::many_problems),
    ("batches", commands::batches),
    ("first", commands::first_times),
];

fn main() {
    let filters: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, section) in SECTIONS {
        if filters.is_empty() || filters.iter().any(|filter| name.starts_with(filter)) {
            section();
        }
    }
}
