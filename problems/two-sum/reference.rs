// Each number has only one possible partner, `target - number`. Remember where every earlier number stood, and
// finding the partner takes one look-up.
// O(n) time, O(n) space.

use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut index_of = HashMap::with_capacity(nums.len());
        for (index, number) in (0..).zip(nums) {
            // Looking before inserting keeps a number from pairing with itself.
            if let Some(&partner) = index_of.get(&(target - number)) {
                return vec![partner, index];
            }
            index_of.insert(number, index);
        }
        unreachable!("exactly one pair exists")
    }
}
