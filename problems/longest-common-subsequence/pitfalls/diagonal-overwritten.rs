// verdict: WA
// lesson: In a single row, the cell to the left already belongs to the current letter, so it is no longer the
//   diagonal. Save each old value before you overwrite it.
// lesson_zh: 压成一行之后，左边的格子已经是本行的新值，不再是左上角。覆盖每一格之前，要先把旧值存下来。

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let mut dp = vec![0; text2.len() + 1];
        for a in text1.bytes() {
            for (j, b) in text2.bytes().enumerate() {
                dp[j + 1] = if a == b { dp[j] + 1 } else { dp[j + 1].max(dp[j]) };
            }
        }
        dp[text2.len()]
    }
}
