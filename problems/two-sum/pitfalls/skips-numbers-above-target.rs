// verdict: WA
// lesson: A number larger than the target can still be part of the pair, because its partner may be negative. Check
//   the range of the values before pruning.
// lesson_zh: 比 target 大的数也可能是答案，因为另一个数可以是负数。剪枝之前先看清取值范围。

use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut index_of = HashMap::with_capacity(nums.len());
        for (index, number) in (0..).zip(nums) {
            if number > target {
                continue;
            }
            if let Some(&partner) = index_of.get(&(target - number)) {
                return vec![partner, index];
            }
            index_of.insert(number, index);
        }
        Vec::new()
    }
}
