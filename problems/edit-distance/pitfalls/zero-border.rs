// verdict: WA
// lesson: The first row and column are not padding: they compare a prefix with the empty word, which takes one edit
//   for each letter. Left at 0, they let any prefix vanish for free.
// lesson_zh: 第一行和第一列不是占位用的，它们表示某个前缀与空串的距离，每个字母都要编辑一次。全填 0，
//   任何前缀就都能免费消失了。

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let (a, b) = (word1.as_bytes(), word2.as_bytes());
        let mut dp = vec![vec![0; b.len() + 1]; a.len() + 1];
        for i in 1..=a.len() {
            for j in 1..=b.len() {
                dp[i][j] = if a[i - 1] == b[j - 1] {
                    dp[i - 1][j - 1]
                } else {
                    1 + dp[i - 1][j - 1].min(dp[i - 1][j]).min(dp[i][j - 1])
                };
            }
        }
        dp[a.len()][b.len()]
    }
}
