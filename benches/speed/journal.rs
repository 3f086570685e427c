//! The commands that read the journal, with a year of practice and with ten.

use std::collections::BTreeMap;

use jiff::{Timestamp, ToSpan};
use serde_json::json;

use crate::bed::Bed;
use crate::edit::edited;
use crate::timing::{medians, ms, row, table};

pub fn journal() {
    table(&["with a journal of", "one day", "10,000 lines", "100,000 lines"]);
    let beds = [0, 1, 10].map(practised);
    for command in ["check dungeon", "today", "stats", "list", "log", "diary"] {
        let [mut a, mut b, mut c] = beds.each_ref().map(|bed| move || bed.ojay(command));
        row(&format!("`{command}`"), &medians(31, [&mut a, &mut b, &mut c]).map(ms));
    }
}

/// A practice folder with 10,000 checks in each of the last `years`, and a solution of the user's own.
pub fn practised(years: i64) -> Bed {
    let bed = Bed::practice();
    let rng = &mut fastrand::Rng::with_seed(174);
    let problems = ojay::practice::workspace::folders(&bed.path("problems"));
    let mut months = BTreeMap::<String, String>::new();
    for back in (1..=years * 10_000).rev() {
        let at = Timestamp::now() - (back * 3154).seconds();
        let entry = json!({
            "v": 1, "at": at.strftime("%FT%T+00:00").to_string(), "event": "check", "problem": rng.choice(&problems),
            "verdict": rng.choice(["AC", "WA", "CE"]), "language": "rust", "source": format!("{:012x}", rng.u64(..1 << 48)),
            "passed": 9, "total": 12, "time_ms": 0.125, "memory_bytes": 4096,
        });
        *months.entry(at.strftime("journal/%Y-%m.jsonl").to_string()).or_default() += &format!("{entry}\n");
    }
    for (name, lines) in months {
        bed.write(&name, lines);
    }
    let solution = "problems/dungeon-game/solution.rs";
    bed.write(solution, edited(&bed.read(solution), "rs"));
    bed
}
