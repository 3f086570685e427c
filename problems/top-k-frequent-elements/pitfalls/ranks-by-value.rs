// verdict: WA
// lesson: Tuples compare by their first field, so this heap ranks the values and not their counts. Put first what
//   should decide.
// lesson_zh: 元组先比较第一个字段，所以这个堆排的是值，而不是次数。决定顺序的字段要放在前面。

use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts: HashMap<i32, usize> = HashMap::new();
        for number in nums {
            *counts.entry(number).or_default() += 1;
        }
        let mut heap: BinaryHeap<(i32, usize)> = counts.into_iter().collect();
        (0..k).filter_map(|_| heap.pop()).map(|(number, _)| number).collect()
    }
}
