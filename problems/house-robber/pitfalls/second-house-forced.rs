// verdict: WA
// lesson: If dp[i] is the best haul among houses 0 to i, then dp[1] may leave house 1 alone. Setting it to nums[1]
//   gives that one cell a different meaning from all the others.
// lesson_zh: 既然 dp[i] 表示第 0 到 i 间里的最大收获，dp[1] 就可以不偷第 1 间。直接写成 nums[1]，
//   这一格的含义就和其他格子不一样了。

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let n = nums.len();
        if n == 1 {
            return nums[0];
        }
        let mut dp = vec![0; n];
        dp[0] = nums[0];
        dp[1] = nums[1];
        for i in 2..n {
            dp[i] = dp[i - 1].max(dp[i - 2] + nums[i]);
        }
        dp[n - 1]
    }
}
