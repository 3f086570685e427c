// verdict: WA
// lesson: A long jump counts only if you can get to where it starts. Stop at the first index that is out of reach.
// lesson_zh: 跳得再远，也得先到得了起跳点才算数。遇到第一个到不了的下标就该停下。

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let last = nums.len() - 1;
        last == 0 || nums[..last].iter().enumerate().any(|(index, &jump)| index + jump as usize >= last)
    }
}
