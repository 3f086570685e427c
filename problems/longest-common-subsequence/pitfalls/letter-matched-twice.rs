// verdict: WA
// lesson: A match uses up a letter of both texts, so it must build on the prefixes without either. Adding 1 to the
//   cell above or to the left lets one letter pair with several.
// lesson_zh: 一次匹配会同时用掉两边各一个字母，所以要从两边都去掉它的状态转移过来。在上方或左方的格子上加 1，
//   同一个字母就会被配对多次。

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let (a, b) = (text1.as_bytes(), text2.as_bytes());
        let mut dp = vec![vec![0; b.len() + 1]; a.len() + 1];
        for i in 1..=a.len() {
            for j in 1..=b.len() {
                dp[i][j] = dp[i - 1][j].max(dp[i][j - 1]) + i32::from(a[i - 1] == b[j - 1]);
            }
        }
        dp[a.len()][b.len()]
    }
}
