// verdict: TLE
// lesson: Every mismatch splits into two calls, and they meet the same pairs of suffixes again and again. There are
//   only m times n such pairs: keep the answer for each.
// lesson_zh: 每次不匹配都分成两次调用，同一对后缀会被反复遇到。这样的后缀对只有 m×n 个，把每一对的答案存下来。

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        Self::longest(text1.as_bytes(), text2.as_bytes())
    }

    fn longest(a: &[u8], b: &[u8]) -> i32 {
        if a.is_empty() || b.is_empty() {
            return 0;
        }
        if a[0] == b[0] {
            return 1 + Self::longest(&a[1..], &b[1..]);
        }
        Self::longest(&a[1..], b).max(Self::longest(a, &b[1..]))
    }
}
