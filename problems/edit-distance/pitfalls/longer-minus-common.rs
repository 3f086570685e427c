// verdict: WA
// lesson: The longer length minus the longest common subsequence assumes that the leftover letters can all be changed
//   into each other. They can only if they lie in the same gaps between the common letters. Let the table count edits
//   themselves.
// lesson_zh: 用较长的长度减去最长公共子序列，前提是剩下的字母都能两两替换，
//   可只有落在同一个空隙里的字母才能这样配对。应该让表直接记录编辑次数。

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let (a, b) = (word1.as_bytes(), word2.as_bytes());
        let mut dp = vec![vec![0; b.len() + 1]; a.len() + 1];
        for i in 1..=a.len() {
            for j in 1..=b.len() {
                dp[i][j] = if a[i - 1] == b[j - 1] { dp[i - 1][j - 1] + 1 } else { dp[i - 1][j].max(dp[i][j - 1]) };
            }
        }
        a.len().max(b.len()) as i32 - dp[a.len()][b.len()]
    }
}
