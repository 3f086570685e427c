// verdict: WA
// lesson: The slow pointer ends on the last value kept, and an index is one less than a count. Decide whether it
//   means "last filled" or "next free", and keep to that.
// lesson_zh: 慢指针最后停在保留的最后一个值上，而下标比个数少 1。先想清楚它表示“最后填好的位置”还是“下一个空位”，并且前后一致。

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut last = 0;
        for read in 1..nums.len() {
            if nums[read] != nums[last] {
                last += 1;
                nums[last] = nums[read];
            }
        }
        last as i32
    }
}
