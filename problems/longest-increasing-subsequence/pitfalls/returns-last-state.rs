// verdict: WA
// lesson: dp[i] is the longest subsequence that ends exactly at item i, and the longest of all need not use the last
//   item. When a state pins down the end, the answer is the maximum over all states.
// lesson_zh: dp[i] 是恰好以第 i 个数结尾的最长长度，而最长的那个未必用到最后一个数。状态限定了结尾，
//   答案就要在所有状态里取最大值。

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut dp = vec![1; nums.len()];
        for i in 1..nums.len() {
            for j in 0..i {
                if nums[j] < nums[i] {
                    dp[i] = dp[i].max(dp[j] + 1);
                }
            }
        }
        dp[nums.len() - 1]
    }
}
