// verdict: WA
// lesson: The state is the best stretch that ends exactly here, and the best of all may end anywhere. When a state
//   pins down the end, the answer is the maximum over all states.
// lesson_zh: 状态表示的是“恰好以这里结尾”的最大和，而最优的那一段可能在任何位置结束。状态限定了结尾，
//   答案就要在所有状态里取最大值。

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let mut dp = nums.clone();
        for i in 1..nums.len() {
            dp[i] = nums[i].max(dp[i - 1] + nums[i]);
        }
        dp[nums.len() - 1]
    }
}
