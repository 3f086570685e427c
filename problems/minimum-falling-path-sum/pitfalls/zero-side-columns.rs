// verdict: WA
// lesson: Zeros above the top row are right, because a fall may start at any column. Zeros at the sides let it come
//   in through a wall halfway down, skipping the rows above. Ask of each border cell whether a path may really come
//   from there.
// lesson_zh: 最上面一行填 0 是对的，因为可以从任意一列出发。左右两列也填 0，路径就能半路从墙外进来，
//   跳过上面几行。对每个边界格子都要问一句：路径真的可以从这里来吗？

impl Solution {
    pub fn min_falling_path_sum(matrix: Vec<Vec<i32>>) -> i32 {
        let n = matrix.len();
        let mut dp = vec![vec![0; n + 2]; n + 1];
        for i in 1..=n {
            for j in 1..=n {
                dp[i][j] = matrix[i - 1][j - 1] + dp[i - 1][j - 1].min(dp[i - 1][j]).min(dp[i - 1][j + 1]);
            }
        }
        *dp[n][1..=n].iter().min().unwrap()
    }
}
