// verdict: WA
// lesson: If k is popped first, the two sides become neighbours and are no longer separate problems. They stay apart
//   only while k stands: think about which balloon of a range goes last, and who its neighbours are by then.
// lesson_zh: 如果 k 是最先戳的，左右两段就挨到了一起，不再是独立的子问题。只有 k 还在，两段才互不影响：
//   想想区间里哪个气球最后戳，那时它的邻居是谁。

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let row = [&[1], nums.as_slice(), &[1]].concat();
        let n = row.len();
        let mut dp = vec![vec![0; n]; n];
        for left in (0..n).rev() {
            for right in left + 2..n {
                for k in left + 1..right {
                    let score = dp[left][k] + row[k - 1] * row[k] * row[k + 1] + dp[k][right];
                    dp[left][right] = dp[left][right].max(score);
                }
            }
        }
        dp[0][n - 1]
    }
}
