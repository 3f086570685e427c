// verdict: TLE
// lesson: Take-or-skip at each of 100 houses makes about 10^21 calls, all asking one of 100 questions: what is the
//   best haul from here on? Keep each answer.
// lesson_zh: 100 间房每间都分“偷”和“不偷”，要调用约 10^21 次，问的却只有 100 个问题：
//   从这一间往后最多能偷多少？把每个答案存下来。

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        Self::best(&nums, 0)
    }

    fn best(nums: &[i32], i: usize) -> i32 {
        if i >= nums.len() {
            return 0;
        }
        Self::best(nums, i + 1).max(nums[i] + Self::best(nums, i + 2))
    }
}
