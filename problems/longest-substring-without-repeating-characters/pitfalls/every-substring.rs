// verdict: TLE
// lesson: There are over a billion substrings, and each is checked from scratch. A substring with a repeat stays
//   bad however it is extended, and neighbouring windows share nearly everything.
// lesson_zh: 子串有十几亿个，每个还要从头检查。已经有重复的子串再怎么延长也不行，而且相邻的窗口几乎完全重合，不必重新算。

use std::collections::HashSet;

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let bytes = s.as_bytes();
        let mut longest = 0;
        for start in 0..bytes.len() {
            for end in start + 1..=bytes.len() {
                let mut seen = HashSet::new();
                if bytes[start..end].iter().all(|byte| seen.insert(byte)) {
                    longest = longest.max(end - start);
                }
            }
        }
        longest as i32
    }
}
