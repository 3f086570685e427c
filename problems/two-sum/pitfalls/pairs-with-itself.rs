// verdict: WA
// lesson: A number that is half of the target finds itself in the map, so one position is used twice. At the moment
//   of the look-up, the map should hold only other positions.
// lesson_zh: 某个数正好是 target 的一半时，会在哈希表里查到它自己，同一个下标被用了两次。查表的那一刻，表里应该只有别的位置。

use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut index_of = HashMap::with_capacity(nums.len());
        for (index, number) in (0..).zip(nums) {
            index_of.entry(number).or_insert(index);
            if let Some(&partner) = index_of.get(&(target - number)) {
                return vec![partner, index];
            }
        }
        unreachable!("exactly one pair exists")
    }
}
