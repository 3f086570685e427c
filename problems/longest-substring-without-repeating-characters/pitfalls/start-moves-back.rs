// verdict: WA
// lesson: The earlier copy may lie before the window, as the first n of "noon" does. Jumping there moves the start
//   backward and lets another repeat in.
// lesson_zh: 上一次出现的位置可能已经在窗口之外，比如 "noon" 的第一个 n。跳到那里会让左端点倒退，把别的重复字符又放了进来。

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut past_last = [0; 256];
        let (mut start, mut longest) = (0, 0);
        for (index, byte) in s.bytes().enumerate() {
            if past_last[usize::from(byte)] > 0 {
                start = past_last[usize::from(byte)];
            }
            past_last[usize::from(byte)] = index + 1;
            longest = longest.max(index + 1 - start);
        }
        longest as i32
    }
}
