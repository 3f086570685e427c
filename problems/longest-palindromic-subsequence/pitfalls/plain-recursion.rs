// verdict: TLE
// lesson: Dropping the left end and then the right reaches the same range as the other way round, and such repeats
//   multiply. There are only about n^2 / 2 ranges: keep the answer for each.
// lesson_zh: 先去左端再去右端，和先去右端再去左端，得到的是同一个区间，这样的重复会成倍增长。
//   区间一共只有约 n^2 / 2 个，把每个的答案存下来。

impl Solution {
    pub fn longest_palindrome_subseq(s: String) -> i32 {
        Self::longest(s.as_bytes())
    }

    fn longest(s: &[u8]) -> i32 {
        match s {
            [] => 0,
            [_] => 1,
            [first, between @ .., last] if first == last => 2 + Self::longest(between),
            _ => Self::longest(&s[1..]).max(Self::longest(&s[..s.len() - 1])),
        }
    }
}
