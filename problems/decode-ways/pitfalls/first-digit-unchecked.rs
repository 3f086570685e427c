// verdict: WA
// lesson: The first digit is set up outside the loop and escapes the test for zero, so a string that starts with 0
//   gets a reading. A base case must obey the same rule as the rest of the table.
// lesson_zh: 第一位在循环之外初始化，躲过了“不能是 0”的检查，以 0 开头的字符串就被算成有解。
//   初始值也要遵守和其他位置一样的规则。

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let s = s.as_bytes();
        let mut dp = vec![0; s.len() + 1];
        dp[0] = 1;
        dp[1] = 1;
        for i in 2..=s.len() {
            if s[i - 1] != b'0' {
                dp[i] += dp[i - 1];
            }
            let pair = (s[i - 2] - b'0') * 10 + (s[i - 1] - b'0');
            if (10..=26).contains(&pair) {
                dp[i] += dp[i - 2];
            }
        }
        dp[s.len()]
    }
}
