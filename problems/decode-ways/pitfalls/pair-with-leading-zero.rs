// verdict: WA
// lesson: As a number, 04 is at most 26, but it is not how D is written. A two-digit letter has a lower bound as well
//   as an upper one.
// lesson_zh: 04 作为数字确实不超过 26，但 D 不是这样写的。两位数的字母既有上界，也有下界。

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let s = s.as_bytes();
        let mut dp = vec![0; s.len() + 1];
        dp[0] = 1;
        dp[1] = i32::from(s[0] != b'0');
        for i in 2..=s.len() {
            if s[i - 1] != b'0' {
                dp[i] += dp[i - 1];
            }
            let pair = (s[i - 2] - b'0') * 10 + (s[i - 1] - b'0');
            if (1..=26).contains(&pair) {
                dp[i] += dp[i - 2];
            }
        }
        dp[s.len()]
    }
}
