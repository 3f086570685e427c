//! Taking times, and printing them as Markdown tables.
#![expect(clippy::print_stdout, reason = "the figures are this program's output")]

use std::time::Instant;

/// The milliseconds that `work` takes.
pub fn millis<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

/// The median figure of each contender. They take turns, so that noise falls on all alike, and
/// the first round, which fills caches, does not count.
pub fn medians<const N: usize>(rounds: usize, mut contenders: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    let taken: Vec<_> = (0..=rounds).map(|_| contenders.each_mut().map(|contender| contender())).collect();
    std::array::from_fn(|at| {
        let mut figures: Vec<_> = taken[1..].iter().map(|round| round[at]).collect();
        figures.sort_by(f64::total_cmp);
        figures[rounds / 2]
    })
}

/// How many rounds are timed in the sections that have many problems: three, or `OJAY_BENCH_ROUNDS`.
pub fn rounds() -> usize {
    std::env::var("OJAY_BENCH_ROUNDS").map_or(3, |rounds| rounds.parse().unwrap())
}

pub fn median(figures: &[f64]) -> f64 {
    let mut sorted = figures.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}

pub fn table(header: &[&str]) {
    println!("\n| {} |\n|{}", header.join(" | "), " --- |".repeat(header.len()));
}

pub fn row(work: &str, figures: &[String]) {
    println!("| {work} | {} |", figures.join(" | "));
}

pub fn ms(millis: f64) -> String {
    format!("{millis:.*} ms", usize::from(millis.abs() < 100.0))
}

pub fn times(ratio: f64) -> String {
    format!("{ratio:.1}x")
}

/// For ratios that may be near 1.
pub fn precise_times(ratio: f64) -> String {
    format!("{ratio:.2}x")
}
