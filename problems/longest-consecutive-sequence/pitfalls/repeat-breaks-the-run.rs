// verdict: WA
// lesson: After sorting, equal numbers are neighbours, and this takes them for a gap. A repeat neither lengthens a
//   run nor ends it.
// lesson_zh: 排序后相等的数挨在一起，这里却把它们当成了断点。重复的数既不会让序列变长，也不会让它中断。

impl Solution {
    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let mut nums = nums;
        nums.sort_unstable();
        nums.chunk_by(|a, b| a + 1 == *b).map(<[i32]>::len).max().unwrap_or(0) as i32
    }
}
