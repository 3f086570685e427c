// verdict: WA
// lesson: Rust's BinaryHeap pops its largest item, so trimming it to k throws away the most frequent values. To keep
//   the k largest, the smallest must be on top.
// lesson_zh: Rust 的 BinaryHeap 是大根堆，把它裁到 k 个时，丢掉的恰好是最高频的值。要留下最大的 k 个，堆顶得是最小的。

use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts: HashMap<i32, usize> = HashMap::new();
        for number in nums {
            *counts.entry(number).or_default() += 1;
        }
        let mut heap = BinaryHeap::new();
        for (number, count) in counts {
            heap.push((count, number));
            if heap.len() > k as usize {
                heap.pop();
            }
        }
        heap.into_iter().map(|(_, number)| number).collect()
    }
}
