// verdict: TLE
// lesson: Every mismatch splits into three calls, and they meet the same pairs of suffixes again and again. There are
//   only about m times n such pairs: keep the answer for each.
// lesson_zh: 每次不匹配都分成三次调用，同一对后缀会被反复遇到。这样的后缀对只有约 m×n 个，把每一对的答案存下来。

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        Self::edits(word1.as_bytes(), word2.as_bytes())
    }

    fn edits(a: &[u8], b: &[u8]) -> i32 {
        if a.is_empty() || b.is_empty() {
            return (a.len() + b.len()) as i32;
        }
        if a[0] == b[0] {
            return Self::edits(&a[1..], &b[1..]);
        }
        1 + Self::edits(&a[1..], &b[1..]).min(Self::edits(&a[1..], b)).min(Self::edits(a, &b[1..]))
    }
}
