// verdict: WA
// lesson: The start is given one route without a look at what lies on it. A base case must obey the same rule as the
//   rest of the table: a rock has no routes.
// lesson_zh: 没看起点上有没有石头，就给了它一条路线。初始值也要遵守和其他格子一样的规则：石头上的路线数是 0。

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (obstacle_grid.len(), obstacle_grid[0].len());
        let mut dp = vec![vec![0; n + 1]; m + 1];
        for i in 1..=m {
            for j in 1..=n {
                if i == 1 && j == 1 {
                    dp[i][j] = 1;
                } else if obstacle_grid[i - 1][j - 1] == 0 {
                    dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
                }
            }
        }
        dp[m][n]
    }
}
