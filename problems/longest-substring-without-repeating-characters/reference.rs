// Keep the longest window without a repeat that ends at the present character. When that character is already
// inside, the start jumps to just past its earlier copy. The start never moves back.
// O(n) time, O(alphabet) space.

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        // For each byte, the index just past its latest occurrence.
        let mut past_last = [0; 256];
        let (mut start, mut longest) = (0, 0);
        for (index, byte) in s.bytes().enumerate() {
            start = start.max(past_last[usize::from(byte)]);
            past_last[usize::from(byte)] = index + 1;
            longest = longest.max(index + 1 - start);
        }
        longest as i32
    }
}
