use std::collections::{BTreeSet, HashMap};

struct AllOne {
    counts: HashMap<String, i32>,
    ranked: BTreeSet<(i32, String)>,
}

impl AllOne {
    fn new() -> Self {
        Self { counts: HashMap::new(), ranked: BTreeSet::new() }
    }

    fn inc(&mut self, key: String) {
        self.change(key, 1);
    }

    fn dec(&mut self, key: String) {
        self.change(key, -1);
    }

    fn get_max_key(&self) -> String {
        self.ranked.last().map(|(_, key)| key.clone()).unwrap_or_default()
    }

    fn get_min_key(&self) -> String {
        self.ranked.first().map(|(_, key)| key.clone()).unwrap_or_default()
    }

    fn change(&mut self, key: String, by: i32) {
        let count = self.counts.entry(key.clone()).or_insert(0);
        self.ranked.remove(&(*count, key.clone()));
        *count += by;
        if *count > 0 {
            self.ranked.insert((*count, key));
        }
    }
}
