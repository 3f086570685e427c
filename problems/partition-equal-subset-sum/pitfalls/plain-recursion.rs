// verdict: TLE
// lesson: When there is no split, take-or-leave tries nearly all 2^n subsets before it gives up. They have at most
//   10,001 different weights that matter: remember which weights can be made, not how.
// lesson_zh: 无解的时候，“选或不选”几乎要把 2^n 个子集试完才会放弃。可有用的重量最多只有 10001 种：
//   只需记住哪些重量凑得出来，不必管是怎么凑的。

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total: i32 = nums.iter().sum();
        total % 2 == 0 && Self::can_make(&nums, total / 2)
    }

    fn can_make(stones: &[i32], weight: i32) -> bool {
        if weight <= 0 || stones.is_empty() {
            return weight == 0;
        }
        Self::can_make(&stones[1..], weight - stones[0]) || Self::can_make(&stones[1..], weight)
    }
}
