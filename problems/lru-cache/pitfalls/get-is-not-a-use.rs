// verdict: WA
// lesson: Reading a key uses it too. Without that, the cache drops the key that was written longest ago, however
//   often it is read.
// lesson_zh: 读一个键也算用过它。少了这一步，被丢掉的就成了最早写入的键，不管它被读得多频繁。

use std::collections::VecDeque;

struct LRUCache {
    capacity: usize,
    entries: VecDeque<(i32, i32)>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        LRUCache { capacity: capacity as usize, entries: VecDeque::new() }
    }

    fn get(&self, key: i32) -> i32 {
        let Some(at) = self.entries.iter().position(|entry| entry.0 == key) else { return -1 };
        self.entries[at].1
    }

    fn put(&mut self, key: i32, value: i32) {
        if let Some(at) = self.entries.iter().position(|entry| entry.0 == key) {
            self.entries.remove(at);
        }
        if self.entries.len() == self.capacity {
            self.entries.pop_front();
        }
        self.entries.push_back((key, value));
    }
}
