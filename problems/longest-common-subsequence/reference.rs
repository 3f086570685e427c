// Take a prefix of each text. If their last letters match, pair them and add 1 to the answer without both; if not,
// one of the two is useless, so drop whichever costs less. One row is enough, if the old value to the left (the
// diagonal) is saved before it is overwritten.
// O(mn) time, O(n) memory.
impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let mut longest = vec![0; text2.len() + 1];
        for a in text1.bytes() {
            let mut diagonal = 0;
            for (j, b) in text2.bytes().enumerate() {
                let above = longest[j + 1];
                longest[j + 1] = if a == b { diagonal + 1 } else { above.max(longest[j]) };
                diagonal = above;
            }
        }
        longest[text2.len()]
    }
}
