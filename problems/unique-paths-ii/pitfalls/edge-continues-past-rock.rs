// verdict: WA
// lesson: A square in the first row or column has only one way in, so a rock there cuts off every square after it.
//   Being open is not the same as being reachable.
// lesson_zh: 第一行和第一列的格子只有一条来路，一块石头会挡住它后面的所有格子。是空地不等于走得到。

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (obstacle_grid.len(), obstacle_grid[0].len());
        let mut dp = vec![vec![0; n]; m];
        for i in 0..m {
            for j in 0..n {
                if obstacle_grid[i][j] == 0 {
                    dp[i][j] = if i == 0 || j == 0 { 1 } else { dp[i - 1][j] + dp[i][j - 1] };
                }
            }
        }
        dp[m - 1][n - 1]
    }
}
