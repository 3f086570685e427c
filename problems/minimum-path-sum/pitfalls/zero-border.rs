// verdict: WA
// lesson: A border of zeros looks like a free way in, so `min` chooses it, and a walk may start anywhere in the first
//   row or column. Cells outside the grid must hold a value that can never be chosen.
// lesson_zh: 边界填 0 就成了免费入口，`min` 一定会选中它，于是路径可以从第一行或第一列的任何位置出发。
//   网格之外的格子要填一个永远不会被选中的值。

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (grid.len(), grid[0].len());
        let mut dp = vec![vec![0; n + 1]; m + 1];
        for i in 1..=m {
            for j in 1..=n {
                if i == 1 && j == 1 {
                    dp[i][j] = grid[0][0];
                    continue;
                }
                dp[i][j] = grid[i - 1][j - 1] + dp[i - 1][j].min(dp[i][j - 1]);
            }
        }
        dp[m][n]
    }
}
