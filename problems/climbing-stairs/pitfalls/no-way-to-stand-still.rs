// verdict: WA
// lesson: There is one way to climb no steps: take no strides. Counting it as 0 loses every climb that opens with a
//   double stride. Check a base case by working out the first value that depends on it.
// lesson_zh: 上 0 级台阶有一种走法，就是不动。把它记成 0，所有第一步跨两级的走法就都丢了。初始值对不对，
//   手算一下第一个用到它的状态就知道。

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        let n = n as usize;
        let mut dp = vec![0; n + 1];
        dp[1] = 1;
        for i in 2..=n {
            dp[i] = dp[i - 1] + dp[i - 2];
        }
        dp[n]
    }
}
