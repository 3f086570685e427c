// Put the numbers in a set, and count upward only from those that start a run: those whose predecessor is
// missing. Each number is then walked over once.
// O(n) time, O(n) space.

use std::collections::HashSet;

impl Solution {
    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let present: HashSet<i32> = nums.into_iter().collect();
        let starts = present.iter().filter(|&&number| !present.contains(&(number - 1)));
        let lengths = starts.map(|&start| (start..).take_while(|number| present.contains(number)).count());
        lengths.max().unwrap_or(0) as i32
    }
}
