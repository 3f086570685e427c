// verdict: WA
// lesson: Both neighbours of the first cell are border, so it becomes i32::MAX plus its toll, which overflows and
//   spoils every cell after it. The start comes from nowhere: give it its value directly.
// lesson_zh: 起点的上边和左边都是边界，照公式算就是 i32::MAX 再加上过路费，溢出之后整张表都错了。起点没有来路，
//   要单独赋值。

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (grid.len(), grid[0].len());
        let mut dp = vec![vec![i32::MAX; n + 1]; m + 1];
        for i in 1..=m {
            for j in 1..=n {
                dp[i][j] = grid[i - 1][j - 1] + dp[i - 1][j].min(dp[i][j - 1]);
            }
        }
        dp[m][n]
    }
}
