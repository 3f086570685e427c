// verdict: TLE
// lesson: Time stamps make a use cheap, but each eviction then reads all 3,000 of them. Keep the keys in order of
//   use, so that the oldest is always at one end.
// lesson_zh: 记时间戳让“使用”很省事，可每次淘汰都得把 3000 个时间戳看一遍。让键按使用的先后排好，最旧的就总在一端。

use std::collections::HashMap;

struct LRUCache {
    capacity: usize,
    clock: u32,
    values: HashMap<i32, i32>,
    used_at: HashMap<i32, u32>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        LRUCache { capacity: capacity as usize, clock: 0, values: HashMap::new(), used_at: HashMap::new() }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&value) = self.values.get(&key) else { return -1 };
        self.put(key, value);
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        self.clock += 1;
        self.values.insert(key, value);
        self.used_at.insert(key, self.clock);
        if self.values.len() > self.capacity {
            let oldest = *self.values.keys().min_by_key(|key| self.used_at[key]).unwrap();
            self.values.remove(&oldest);
            self.used_at.remove(&oldest);
        }
    }
}
