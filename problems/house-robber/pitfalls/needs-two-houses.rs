// verdict: RE
// lesson: The second base case reads a house that a street of one does not have. Handle the shortest input first, or
//   start from two empty houses before the street.
// lesson_zh: 只有一间房时，第二个初始值读的是一间不存在的房子。要么先处理最短的输入，要么在最前面虚设两间空房。

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let n = nums.len();
        let mut dp = vec![0; n];
        dp[0] = nums[0];
        dp[1] = nums[0].max(nums[1]);
        for i in 2..n {
            dp[i] = dp[i - 1].max(dp[i - 2] + nums[i]);
        }
        dp[n - 1]
    }
}
