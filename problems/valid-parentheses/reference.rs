// The bracket opened last must be closed first, which is what a stack keeps track of. Pushing the closer that each
// opener calls for turns the match into one comparison.
// O(n) time, O(n) space.

impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut awaited = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => awaited.push(')'),
                '[' => awaited.push(']'),
                '{' => awaited.push('}'),
                closer => {
                    if awaited.pop() != Some(closer) {
                        return false;
                    }
                }
            }
        }
        awaited.is_empty()
    }
}
