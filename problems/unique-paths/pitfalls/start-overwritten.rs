// verdict: WA
// lesson: The start is set to 1, and then the loop computes it again from two border cells of 0, which wipes out
//   every count. Skip the start, or feed it from one border cell.
// lesson_zh: 起点先被设成 1，循环却又用两个为 0 的边界把它重算了一遍，整张表就都成了 0。要么跳过起点，
//   要么把这个 1 放在它旁边的一个边界格子里。

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let (m, n) = (m as usize, n as usize);
        let mut dp = vec![vec![0; n + 1]; m + 1];
        dp[1][1] = 1;
        for i in 1..=m {
            for j in 1..=n {
                dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
            }
        }
        dp[m][n]
    }
}
