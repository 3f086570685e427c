// verdict: RE
// lesson: A value can occur n times, so the counts run from 0 to n, and that takes n + 1 buckets.
// lesson_zh: 一个值最多可以出现 n 次，次数从 0 到 n，需要 n + 1 个桶。

use std::collections::HashMap;

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts: HashMap<i32, usize> = HashMap::new();
        for &number in &nums {
            *counts.entry(number).or_default() += 1;
        }
        let mut with_count = vec![Vec::new(); nums.len()];
        for (number, count) in counts {
            with_count[count].push(number);
        }
        with_count.into_iter().rev().flatten().take(k as usize).collect()
    }
}
