// verdict: WA
// lesson: A counter for each kind cannot see two pairs cross, as in "([)]". What matters is which bracket was opened
//   last.
// lesson_zh: 给每种括号各记一个数，看不出 "([)]" 这样的交叉。关键在于最后打开的是哪一个括号。

impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut open = [0; 3];
        for bracket in s.chars() {
            let at = "()[]{}".find(bracket).unwrap();
            open[at / 2] += if at % 2 == 0 { 1 } else { -1 };
            if open[at / 2] < 0 {
                return false;
            }
        }
        open == [0; 3]
    }
}
