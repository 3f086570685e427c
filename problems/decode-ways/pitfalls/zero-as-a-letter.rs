// verdict: WA
// lesson: Unlike a stair, a single digit is not always a legal move: 0 is no letter, and only survives as the end of
//   10 or 20. Each term of the recurrence needs its own condition.
// lesson_zh: 和爬楼梯不同，单独取一位并不总是合法：0 不是字母，只能作为 10 或 20 的末位。
//   递推式里的每一项都有自己的前提条件。

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let s = s.as_bytes();
        let mut dp = vec![0; s.len() + 1];
        dp[0] = 1;
        dp[1] = i32::from(s[0] != b'0');
        for i in 2..=s.len() {
            dp[i] = dp[i - 1];
            let pair = (s[i - 2] - b'0') * 10 + (s[i - 1] - b'0');
            if (10..=26).contains(&pair) {
                dp[i] += dp[i - 2];
            }
        }
        dp[s.len()]
    }
}
