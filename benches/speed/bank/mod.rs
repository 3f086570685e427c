//! Real problems, hidden tests included, against the usual way on three small cases.

mod baseline;
mod contest;
pub mod draw;

use contest::{Contest, Times};

use crate::edit::baseline_package;
use crate::timing::{median, ms, precise_times, row, table};

/// A row of the summary.
struct Summary {
    work: String,
    ours: f64,
    measure: &'static str,
    median: f64,
    worst: f64,
}

pub fn rust() {
    section("Rust", "rs", "leetgo's method");
}

pub fn java() {
    section("Java", "java", "the plain way");
}

pub fn python() {
    section("Python", "py", "the plain way");
}

pub fn cpp() {
    section("C++", "cpp", "the plain way");
}

fn section(language: &str, extension: &str, rival: &str) {
    let keys = draw::from_bank();
    draw::require_solutions(&keys, &[extension]);
    let package = baseline_package();
    let way = baseline::prepare(&package, extension);
    let contests: Vec<_> = keys.iter().map(|key| Contest::new(key, extension, &way)).collect();

    let mut summaries = Vec::new();
    let accepted = format!("{language}, to AC");
    if extension == "py" {
        summaries.push(against_allowance(accepted, &contests));
    } else {
        let race = |contest: &Contest| (contest.hidden_tests().to_string(), contest.to_accepted());
        summaries.push(against_baseline(accepted, "hidden tests", rival, &contests, race));
    }

    let shrunk: Vec<_> =
        contests.iter().filter(|contest| contest.is_shrunk()).map(|contest| &contest.key.slug).collect();
    let finder = |contest: &Contest| {
        String::from(if shrunk.contains(&&contest.key.slug) { "a hidden test, shrunk" } else { "a case file" })
    };
    let wrong = format!("{language}, to a WA ({} of {} shrunk)", shrunk.len(), contests.len());
    let race = |contest: &Contest| (finder(contest), contest.to_wrong_answer());
    summaries.push(against_baseline(wrong, "found by", rival, &contests, race));
    if extension == "java" {
        let watched = format!("{language}, to a WA under `--watch`");
        let race = |contest: &Contest| (finder(contest), contest.to_watched_wrong_answer());
        summaries.push(against_baseline(watched, "found by", rival, &contests, race));
    }

    table(&["from an edit", "ojay, median", "ratio", "median", "worst"]);
    for Summary { work, ours, measure, median, worst } in summaries {
        row(&work, &[ms(ours), measure.to_owned(), precise_times(median), precise_times(worst)]);
    }
}

/// Prints a row a problem. `race` gives the cell under `detail` too.
fn against_baseline(
    work: String,
    detail: &str,
    rival: &str,
    contests: &[Contest],
    race: impl Fn(&Contest) -> (String, Times),
) -> Summary {
    table(&[&work, detail, "ojay", rival, "faster by"]);
    let mut times = Vec::new();
    let mut gains = Vec::new();
    for contest in contests {
        let (detail, Times { ours, theirs }) = race(contest);
        row(&contest.key.slug, &[detail, ms(ours), ms(theirs), precise_times(theirs / ours)]);
        times.push(ours);
        gains.push(theirs / ours);
    }
    let worst = gains.iter().copied().fold(f64::INFINITY, f64::min);
    Summary { work, ours: median(&times), measure: "faster by", median: median(&gains), worst }
}

/// Python's hidden tests take longer than any baseline on three cases, so what counts is the time that ojay adds.
fn against_allowance(work: String, contests: &[Contest]) -> Summary {
    let measure = "of 1.15 × its own CPU time + 30 ms";
    table(&[&work, "hidden tests", "ojay", "its own CPU time", measure]);
    let mut times = Vec::new();
    let mut shares = Vec::new();
    for contest in contests {
        let tests = contest.hidden_tests();
        let Times { ours, theirs: own } = contest.to_accepted_against_own_time();
        let share = ours / (1.15 * own + 30.0);
        row(&contest.key.slug, &[tests.to_string(), ms(ours), ms(own), precise_times(share)]);
        times.push(ours);
        shares.push(share);
    }
    let worst = shares.iter().copied().fold(0.0, f64::max);
    Summary { work, ours: median(&times), measure, median: median(&shares), worst }
}
