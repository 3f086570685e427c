// verdict: RE
// lesson: A closer can come when nothing is open, and then there is nothing to pop. That is an answer, not an
//   impossibility.
// lesson_zh: 右括号出现时，可能根本没有打开的左括号，栈是空的。这种情况本身就给出了答案，不能当它不会发生。

impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut awaited = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => awaited.push(')'),
                '[' => awaited.push(']'),
                '{' => awaited.push('}'),
                closer => {
                    if awaited.pop().unwrap() != closer {
                        return false;
                    }
                }
            }
        }
        awaited.is_empty()
    }
}
