// verdict: WA
// lesson: Growing outwards from a centre stops at the first mismatch, so it finds only unbroken palindromes. A
//   subsequence may skip the letter that is in the way, on either side.
// lesson_zh: 中心扩展一遇到不匹配就停，只能找到连续的回文子串。子序列可以跳过挡路的字母，左边右边都行。

impl Solution {
    pub fn longest_palindrome_subseq(s: String) -> i32 {
        let s = s.as_bytes();
        let mut best = 0;
        for centre in 0..s.len() {
            for middle in [0, 1] {
                let outwards = s[..centre].iter().rev().zip(&s[centre + middle..]);
                best = best.max(middle + 2 * outwards.take_while(|(a, b)| a == b).count());
            }
        }
        best as i32
    }
}
