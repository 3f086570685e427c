// verdict: WA
// lesson: The princess's room is set up apart from the loop, and misses the floor of 1 that every other room gets.
//   Both examples hide it, as neither ends on a potion. A base case must obey the same rule as the rest of the table.
// lesson_zh: 终点在循环之外单独初始化，漏掉了其他房间都有的“至少为 1”。两个示例的终点都不是药水，所以看不出来。
//   初始值也要遵守和其他格子一样的规则。

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (dungeon.len(), dungeon[0].len());
        let mut dp = vec![vec![i32::MAX; n + 2]; m + 2];
        dp[m][n] = 1 - dungeon[m - 1][n - 1];
        for i in (1..=m).rev() {
            for j in (1..=n).rev() {
                if i == m && j == n {
                    continue;
                }
                let next = dp[i][j + 1].min(dp[i + 1][j]);
                dp[i][j] = (next - dungeon[i - 1][j - 1]).max(1);
            }
        }
        dp[1][1]
    }
}
