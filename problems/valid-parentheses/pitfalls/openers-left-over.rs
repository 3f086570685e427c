// verdict: WA
// lesson: Reaching the end without a mismatch is not enough: some brackets may never have been closed. Look at what
//   is still on the stack.
// lesson_zh: 一路没有配错还不够，可能有的左括号一直没被关上。最后要看看栈里还剩什么。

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
        true
    }
}
