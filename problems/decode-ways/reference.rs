// The last letter is one digit (1 to 9) or two (10 to 26), so the readings of a prefix are those of the prefix one
// shorter, two shorter, both or neither. The empty prefix has one reading.
// O(n) time, O(1) memory.
impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let (mut two_back, mut one_back) = (0_i32, 1_i32);
        let mut previous = 0;
        for digit in s.bytes().map(|byte| byte - b'0') {
            let alone = if digit != 0 { one_back } else { 0 };
            let paired = if (10..=26).contains(&(previous * 10 + digit)) { two_back } else { 0 };
            // Only the answer is promised to fit: a count can grow huge before a stray zero wipes it out.
            (two_back, one_back) = (one_back, alone.saturating_add(paired));
            previous = digit;
        }
        one_back
    }
}
