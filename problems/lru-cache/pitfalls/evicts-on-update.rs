// verdict: WA
// lesson: A full cache drops a key before looking whether the new one is already there. An update needs no room.
// lesson_zh: 缓存一满就先丢掉一个键，没看要写的键是不是已经存在。更新已有的键不需要腾地方。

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
        if self.entries.len() == self.capacity {
            self.entries.pop_front();
        }
        if let Some(at) = self.entries.iter().position(|entry| entry.0 == key) {
            self.entries.remove(at);
        }
        self.entries.push_back((key, value));
    }
}
