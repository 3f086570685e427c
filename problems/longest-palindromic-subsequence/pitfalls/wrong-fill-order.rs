// verdict: WA
// lesson: Row i reads row i + 1, which is still all zeros when i runs upwards. Draw the cells that one cell depends
//   on, and choose the order of the loops so that they come first.
// lesson_zh: 第 i 行要用到第 i + 1 行，而 i 从小到大遍历时那一行还全是 0。先画出一个格子依赖哪些格子，
//   再安排循环顺序，让它们先被算出来。

impl Solution {
    pub fn longest_palindrome_subseq(s: String) -> i32 {
        let s = s.as_bytes();
        let n = s.len();
        let mut dp = vec![vec![0; n]; n];
        for i in 0..n {
            dp[i][i] = 1;
            for j in i + 1..n {
                dp[i][j] = if s[i] == s[j] { dp[i + 1][j - 1] + 2 } else { dp[i + 1][j].max(dp[i][j - 1]) };
            }
        }
        dp[0][n - 1]
    }
}
