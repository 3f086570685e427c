use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn total_cost(costs: Vec<i32>, k: i32, candidates: i32) -> i64 {
        let candidates = candidates as usize;
        let mut left = candidates;
        let mut right = (costs.len() - candidates).max(left);
        let mut heap: BinaryHeap<_> = (0..left).chain(right..costs.len()).map(|i| Reverse((costs[i], i))).collect();
        let mut total = 0;
        for _ in 0..k {
            let Reverse((cost, index)) = heap.pop().unwrap();
            total += cost as i64;
            if left == right {
                continue;
            }
            if index < left {
                heap.push(Reverse((costs[left], left)));
                left += 1;
            } else {
                right -= 1;
                heap.push(Reverse((costs[right], right)));
            }
        }
        total
    }
}
