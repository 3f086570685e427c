// verdict: WA
// lesson: Emptying the window at a repeat throws away characters that are still usable. Only the part up to the
//   earlier copy has to go.
// lesson_zh: 一遇到重复就清空窗口，会把还能用的字符也丢掉。需要去掉的只是重复字符上一次出现的位置及其之前的部分。

use std::collections::HashSet;

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut window = HashSet::new();
        let mut longest = 0;
        for byte in s.bytes() {
            if window.contains(&byte) {
                window.clear();
            }
            window.insert(byte);
            longest = longest.max(window.len());
        }
        longest as i32
    }
}
