// verdict: WA
// lesson: The count is right, but the array is judged too: its first k places must hold the different values. Write
//   each new value where it belongs as you count it.
// lesson_zh: 个数算对了，但数组本身也要检查：前 k 个位置必须是那些不同的值。数到一个新值时，就把它写到该在的位置。

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        nums.chunk_by(|a, b| a == b).count() as i32
    }
}
