// verdict: TLE
// lesson: Counting upward from every number walks a run once for each of its members, which is O(n²). Only one
//   member of a run is worth starting from.
// lesson_zh: 从每个数都往上数一遍，一段序列有多长就被走多少遍，复杂度是 O(n²)。一段序列里只有一个数值得当起点。

use std::collections::HashSet;

impl Solution {
    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let present: HashSet<i32> = nums.into_iter().collect();
        let starts = present.iter();
        let lengths = starts.map(|&start| (start..).take_while(|number| present.contains(number)).count());
        lengths.max().unwrap_or(0) as i32
    }
}
