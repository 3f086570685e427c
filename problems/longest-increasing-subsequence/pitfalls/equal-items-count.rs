// verdict: WA
// lesson: The subsequence must rise strictly, so an item cannot follow its equal. Whenever you compare, try an input
//   in which the two sides are the same.
// lesson_zh: 题目要求严格递增，相等的数不能接在后面。每写一个比较，都要试试两边相等的情况。

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut dp = vec![1; nums.len()];
        for i in 1..nums.len() {
            for j in 0..i {
                if nums[j] <= nums[i] {
                    dp[i] = dp[i].max(dp[j] + 1);
                }
            }
        }
        dp.into_iter().max().unwrap()
    }
}
