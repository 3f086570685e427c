// verdict: RE
// lesson: The table is sized by n, but its second base case is written whatever n is, and for n = 1 that cell does
//   not exist. Try the smallest input against every index that you write by hand.
// lesson_zh: 表的大小随 n 变化，第二个初始值却不管 n 是多少都要写，n = 1 时这个位置并不存在。凡是手写的下标，
//   都要拿最小的输入试一试。

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        let n = n as usize;
        let mut dp = vec![0; n + 1];
        dp[1] = 1;
        dp[2] = 2;
        for i in 3..=n {
            dp[i] = dp[i - 1] + dp[i - 2];
        }
        dp[n]
    }
}
