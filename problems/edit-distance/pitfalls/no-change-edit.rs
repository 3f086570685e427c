// verdict: WA
// lesson: With only the cells above and to the left, changing a letter costs a removal and an addition. Each of the
//   three edits is one neighbour in the table.
// lesson_zh: 只看上方和左方的格子，改一个字母就得先删再添，算成了两次。三种编辑各对应表里的一个相邻格子。

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let (a, b) = (word1.as_bytes(), word2.as_bytes());
        let mut dp = vec![vec![0; b.len() + 1]; a.len() + 1];
        for (i, row) in dp.iter_mut().enumerate() {
            row[0] = i as i32;
        }
        dp[0] = (0..=b.len() as i32).collect();
        for i in 1..=a.len() {
            for j in 1..=b.len() {
                dp[i][j] = if a[i - 1] == b[j - 1] { dp[i - 1][j - 1] } else { 1 + dp[i - 1][j].min(dp[i][j - 1]) };
            }
        }
        dp[a.len()][b.len()]
    }
}
