// verdict: RE
// lesson: The padded table counts from 1 and the grid from 0, so dp[i][j] stands for grid[i - 1][j - 1]. Reading
//   grid[i][j] takes the wrong toll, and then runs off the edge.
// lesson_zh: 加了边界的 dp 表从 1 开始，原网格从 0 开始，dp[i][j] 对应的是 grid[i - 1][j - 1]。
//   写成 grid[i][j] 会取错格子，走到边上还会越界。

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (grid.len(), grid[0].len());
        let mut dp = vec![vec![i32::MAX; n + 1]; m + 1];
        for i in 1..=m {
            for j in 1..=n {
                if i == 1 && j == 1 {
                    dp[i][j] = grid[0][0];
                    continue;
                }
                dp[i][j] = grid[i][j] + dp[i - 1][j].min(dp[i][j - 1]);
            }
        }
        dp[m][n]
    }
}
