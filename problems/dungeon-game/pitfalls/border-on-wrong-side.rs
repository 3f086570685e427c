// verdict: WA
// lesson: Filling backwards, the princess's room reads the cells to its right and below it, so that is where the two
//   1s belong. Put to its left and above, they are never read, and her room starts from i32::MAX.
// lesson_zh: 倒推时，终点读的是它右边和下边的格子，两个 1 应该放在那里。放到左边和上边就根本用不上，
//   终点只能从 i32::MAX 算起。

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (dungeon.len(), dungeon[0].len());
        let mut dp = vec![vec![i32::MAX; n + 2]; m + 2];
        dp[m][n - 1] = 1;
        dp[m - 1][n] = 1;
        for i in (1..=m).rev() {
            for j in (1..=n).rev() {
                let next = dp[i][j + 1].min(dp[i + 1][j]);
                dp[i][j] = (next - dungeon[i - 1][j - 1]).max(1);
            }
        }
        dp[1][1]
    }
}
