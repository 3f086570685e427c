use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts: HashMap<i32, usize> = HashMap::new();
        for num in nums {
            *counts.entry(num).or_insert(0) += 1;
        }
        let mut heap = BinaryHeap::new();
        for (num, count) in counts {
            heap.push(Reverse((count, num)));
            if heap.len() > k as usize {
                heap.pop();
            }
        }
        let mut top: Vec<i32> = heap.into_iter().map(|Reverse((_, num))| num).collect();
        top.sort();
        top
    }
}
