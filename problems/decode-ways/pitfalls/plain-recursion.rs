// verdict: TLE
// lesson: A run of 1s can be split in exponentially many ways, and this tries each, even when all of them fail at the
//   very end. The readings of the rest depend only on where the rest begins: count them once for each position.
// lesson_zh: 一长串 1 的切法有指数多种，这样写会逐个尝试，哪怕它们到最后全都行不通。
//   剩余部分有几种解法只取决于它从哪里开始，每个位置算一次即可。

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        Self::count(s.as_bytes())
    }

    fn count(s: &[u8]) -> i32 {
        match s {
            [] => 1,
            [b'0', ..] => 0,
            [b'1', _, ..] | [b'2', b'0'..=b'6', ..] => Self::count(&s[1..]) + Self::count(&s[2..]),
            _ => Self::count(&s[1..]),
        }
    }
}
