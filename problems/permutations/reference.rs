// Fill the places from left to right. `nums[..placed]` is chosen and the rest is still free, so a choice is one
// swap. Undoing it afterwards gives the next choice the same start.
// O(n · n!) time, O(n) space beyond the answer.

impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let (mut nums, mut found) = (nums, Vec::new());
        arrange(&mut nums, 0, &mut found);
        found
    }
}

fn arrange(nums: &mut [i32], placed: usize, found: &mut Vec<Vec<i32>>) {
    if placed == nums.len() {
        found.push(nums.to_vec());
    }
    for choice in placed..nums.len() {
        nums.swap(placed, choice);
        arrange(nums, placed + 1, found);
        nums.swap(placed, choice);
    }
}
