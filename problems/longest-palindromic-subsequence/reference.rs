// Look at the two ends of s[i..=j]. If they match, they wrap the best palindrome between them; if not, one of them is
// useless. A range needs only shorter ones, so i runs downwards and j upwards. One row is enough: until it is
// overwritten, `longest[j]` still belongs to s[i + 1..=j].
// O(n^2) time, O(n) memory.
impl Solution {
    pub fn longest_palindrome_subseq(s: String) -> i32 {
        let s = s.as_bytes();
        let mut longest = vec![1; s.len()];
        for i in (0..s.len()).rev() {
            let mut between = 0;
            for j in i + 1..s.len() {
                let without_first = longest[j];
                longest[j] = if s[i] == s[j] { between + 2 } else { without_first.max(longest[j - 1]) };
                between = without_first;
            }
        }
        longest[s.len() - 1]
    }
}
