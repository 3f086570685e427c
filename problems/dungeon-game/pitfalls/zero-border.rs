// verdict: WA
// lesson: A border of zeros is an exit that needs no health, so `min` lets the knight leave through any outer wall
//   without reaching the princess. Walls must hold a value that can never be chosen.
// lesson_zh: 边界填 0 就成了不需要血量的出口，`min` 会让骑士没见到公主就穿墙而出。
//   墙外的格子要填一个永远不会被选中的值。

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (dungeon.len(), dungeon[0].len());
        let mut dp = vec![vec![0; n + 2]; m + 2];
        dp[m][n + 1] = 1;
        dp[m + 1][n] = 1;
        for i in (1..=m).rev() {
            for j in (1..=n).rev() {
                let next = dp[i][j + 1].min(dp[i + 1][j]);
                dp[i][j] = (next - dungeon[i - 1][j - 1]).max(1);
            }
        }
        dp[1][1]
    }
}
