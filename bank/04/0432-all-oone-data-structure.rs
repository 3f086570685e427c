//! title = "All O`one Data Structure"
//! title_zh = "全 O(1) 的数据结构"
//! difficulty = "hard"
//! tags = ["design", "hash-table", "linked-list", "doubly-linked-list"]
//! signature = """class AllOne() {
//!     inc(key: string) -> void
//!     dec(key: string) -> void
//!     getMaxKey() -> string
//!     getMinKey() -> string
//! }"""
//! compare = "any-valid"
//! constraints = ["1 <= key.length <= 10", "key consists of lowercase letters", "At most 5 * 10^4 calls"]
//! idea = "Keep the keys in order of their counts, with equal counts together. A change by one only moves a key into the neighbouring group."
//! idea_zh = "让 key 按计数有序排列，计数相同的归为一组。计数每次只变 1，所以 key 只会移到相邻的组。"
//! generate_only = true
//! cases = [
//!     ['["AllOne","getMinKey","inc","dec","getMaxKey"], [[],[],["a"],["a"],[]]', '[null,"",null,null,""]'],
//!     ['["AllOne","inc","inc","inc","getMinKey","dec","getMinKey"], [[],["b"],["b"],["c"],[],["c"],[]]', '[null,null,null,null,"c",null,"b"]'],
//! ]

// The keys lie in an array by descending count. To change its count, a key swaps to the edge of its group, and the
// border moves past it. Every call takes O(1) time on average.

use std::collections::HashMap;

struct AllOne {
    // Each key with its count.
    entries: Vec<(String, usize)>,
    places: HashMap<String, usize>,
    // `above[c]` keys have a count above c, so that is where the group of count c starts.
    above: Vec<usize>,
}

impl AllOne {
    fn new() -> Self {
        AllOne { entries: Vec::new(), places: HashMap::new(), above: Vec::new() }
    }

    fn inc(&mut self, key: String) {
        let place = *self.places.entry(key.clone()).or_insert(self.entries.len());
        if place == self.entries.len() {
            self.entries.push((key, 0));
        }
        let count = self.entries[place].1;
        if count == self.above.len() {
            self.above.push(0);
        }
        self.entries[place].1 += 1;
        self.swap(place, self.above[count]);
        self.above[count] += 1;
    }

    fn dec(&mut self, key: String) {
        let place = self.places[&key];
        self.entries[place].1 -= 1;
        let count = self.entries[place].1;
        self.above[count] -= 1;
        self.swap(place, self.above[count]);
        if count == 0 {
            self.entries.pop();
            self.places.remove(&key);
        }
    }

    fn get_max_key(&self) -> String {
        self.entries.first().map(|(key, _)| key.clone()).unwrap_or_default()
    }

    fn get_min_key(&self) -> String {
        self.entries.last().map(|(key, _)| key.clone()).unwrap_or_default()
    }

    fn swap(&mut self, a: usize, b: usize) {
        self.entries.swap(a, b);
        for place in [a, b] {
            self.places.insert(self.entries[place].0.clone(), place);
        }
    }
}

// ---- tests ----

fn allows(names: Vec<String>, arguments: Vec<Vec<Json>>) -> bool {
    let mut all = AllOne::new();
    for call in calls::read(&names, &arguments) {
        match call.name {
            "inc" => all.inc(call.text(0).to_owned()),
            "dec" if !all.places.contains_key(call.text(0)) => return false,
            "dec" => all.dec(call.text(0).to_owned()),
            _ => {}
        }
    }
    true
}

fn generate(rng: &mut Rng, size: usize) -> calls::Case {
    let count = (4 * size).min(20_000);
    let kinds = 2 + rng.index(size.isqrt() + 2);
    let keys = draw::words(rng, kinds, 1, 10, draw::LOWERCASE);
    let mut present: Vec<String> = Vec::new();
    let mut case = calls::Writer::new("AllOne", &[]);
    for _ in 0..count {
        match rng.index(9) {
            0 | 1 => case.call("getMinKey", &[]),
            2 => case.call("getMaxKey", &[]),
            3 | 4 if !present.is_empty() => case.call("dec", &[&present.swap_remove(rng.index(present.len()))]),
            _ => {
                let key = draw::pick(rng, &keys);
                case.call("inc", &[&key]);
                present.push(key);
            }
        }
    }
    case.finish()
}

// Many keys, and a question after each change.
fn extremes(rng: &mut Rng) -> Vec<calls::Case> {
    let keys = draw::words(rng, 2000, 3, 10, draw::LOWERCASE);
    let mut case = calls::Writer::new("AllOne", &[]);
    for _ in 0..40_000 {
        case.call("inc", &[&draw::pick(rng, &keys)]);
    }
    for _ in 0..3000 {
        case.call("inc", &[&draw::pick(rng, &keys)]);
        case.call("getMinKey", &[]);
        case.call("getMaxKey", &[]);
    }
    vec![case.finish()]
}

fn check(names: Vec<String>, arguments: Vec<Vec<Json>>, expected: Vec<Json>, answer: Vec<Json>) -> Result<(), String> {
    holds::require(answer.len() == expected.len(), "there must be one result for each call")?;
    let mut counts: HashMap<&str, i32> = HashMap::new();
    for (index, call) in calls::read(&names, &arguments).enumerate().skip(1) {
        if let "inc" | "dec" = call.name {
            let key = calls::text(&call.arguments[0]);
            *counts.entry(key).or_insert(0) += if call.name == "inc" { 1 } else { -1 };
            continue;
        }
        let Json::Str(key) = &answer[index] else { return Err(format!("call {} gives no string", index + 1)) };
        let right = counts.get(key.as_str()) == counts.get(calls::text(&expected[index]));
        if !right || !(key.is_empty() || counts.contains_key(key.as_str())) {
            return Err(format!("call {} gives {key:?}, which is no answer to {}", index + 1, call.name));
        }
    }
    Ok(())
}
