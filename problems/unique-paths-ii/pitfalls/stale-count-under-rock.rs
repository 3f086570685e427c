// verdict: WA
// lesson: In a fresh table, skipping a rock leaves 0. In a reused row it leaves the count from the row above, so
//   routes fall straight through the rock. A reused cell must be written every time.
// lesson_zh: 在新开的二维表里，跳过石头留下的是 0；在滚动数组里，留下的却是上一行的值，路线就直接穿过了石头。
//   复用的格子每一轮都要重新赋值。

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let n = obstacle_grid[0].len();
        let mut dp = vec![0; n + 1];
        dp[1] = 1 - obstacle_grid[0][0];
        for row in &obstacle_grid {
            for j in 1..=n {
                if row[j - 1] == 0 {
                    dp[j] += dp[j - 1];
                }
            }
        }
        dp[n]
    }
}
