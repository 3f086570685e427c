// Count, then rank the counts. A min-heap that drops its least whenever it holds more than k does that in
// O(n log k). But a count is at most n, so it can be an index: put each value in the bucket of its count, and read
// the buckets from the top.
// O(n) time, O(n) space.

use std::collections::HashMap;

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts: HashMap<i32, usize> = HashMap::new();
        for &number in &nums {
            *counts.entry(number).or_default() += 1;
        }
        let mut with_count = vec![Vec::new(); nums.len() + 1];
        for (number, count) in counts {
            with_count[count].push(number);
        }
        with_count.into_iter().rev().flatten().take(k as usize).collect()
    }
}
