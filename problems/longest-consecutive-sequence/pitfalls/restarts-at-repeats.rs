// verdict: TLE
// lesson: The loop goes over the array, so a start that is repeated has its whole run walked once for each copy.
//   Visit each distinct value once.
// lesson_zh: 外层遍历的是原数组，起点重复多少次，整段序列就被走多少遍。每个不同的值只该处理一次。

use std::collections::HashSet;

impl Solution {
    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let present: HashSet<i32> = nums.iter().copied().collect();
        let starts = nums.iter().filter(|&&number| !present.contains(&(number - 1)));
        let lengths = starts.map(|&start| (start..).take_while(|number| present.contains(number)).count());
        lengths.max().unwrap_or(0) as i32
    }
}
