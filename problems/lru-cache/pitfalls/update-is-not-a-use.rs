// verdict: WA
// lesson: Setting a key that is already there changes its value but leaves its age. It should become the newest.
// lesson_zh: 给已有的键赋值时只改了值，没更新它的新旧。它应该变成最新的。

use std::collections::VecDeque;

struct LRUCache {
    capacity: usize,
    entries: VecDeque<(i32, i32)>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        LRUCache { capacity: capacity as usize, entries: VecDeque::new() }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(at) = self.entries.iter().position(|entry| entry.0 == key) else { return -1 };
        let entry = self.entries.remove(at).unwrap();
        self.entries.push_back(entry);
        entry.1
    }

    fn put(&mut self, key: i32, value: i32) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.0 == key) {
            entry.1 = value;
            return;
        }
        if self.entries.len() == self.capacity {
            self.entries.pop_front();
        }
        self.entries.push_back((key, value));
    }
}
