// verdict: WA
// lesson: Going back to 0 at a mismatch finds the longest unbroken run. A subsequence may skip letters, so a mismatch
//   keeps the best of what was matched before.
// lesson_zh: 不匹配就清零，求出来的是最长公共子串。子序列可以跳过字母，不匹配时应该沿用之前最好的结果。

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let (a, b) = (text1.as_bytes(), text2.as_bytes());
        let mut dp = vec![vec![0; b.len() + 1]; a.len() + 1];
        let mut best = 0;
        for i in 1..=a.len() {
            for j in 1..=b.len() {
                if a[i - 1] == b[j - 1] {
                    dp[i][j] = dp[i - 1][j - 1] + 1;
                    best = best.max(dp[i][j]);
                }
            }
        }
        best
    }
}
