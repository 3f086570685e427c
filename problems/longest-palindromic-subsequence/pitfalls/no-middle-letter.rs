// verdict: WA
// lesson: A single letter is a palindrome of length 1. With the diagonal left at 0, every palindrome of odd length
//   loses its middle. The shortest ranges are the base cases.
// lesson_zh: 单个字母本身就是长度为 1 的回文。对角线留成 0，奇数长度的回文就都丢了正中间的字母。
//   最短的区间就是初始状态。

impl Solution {
    pub fn longest_palindrome_subseq(s: String) -> i32 {
        let s = s.as_bytes();
        let n = s.len();
        let mut dp = vec![vec![0; n]; n];
        for i in (0..n).rev() {
            for j in i + 1..n {
                dp[i][j] = if s[i] == s[j] { dp[i + 1][j - 1] + 2 } else { dp[i + 1][j].max(dp[i][j - 1]) };
            }
        }
        dp[0][n - 1]
    }
}
