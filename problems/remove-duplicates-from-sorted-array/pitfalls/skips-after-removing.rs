// verdict: WA
// lesson: Removing an element slides the next one into its place, and stepping on then skips it, so a third copy
//   survives. Keep the place that you read apart from the place that you write.
// lesson_zh: 删掉一个元素后，下一个会补到当前位置，这时再往前走就把它跳过了，第三个重复值因此留了下来。把“读到哪里”和“写到哪里”分开。

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut index = 1;
        while index < nums.len() {
            if nums[index] == nums[index - 1] {
                nums.remove(index);
            }
            index += 1;
        }
        nums.len() as i32
    }
}
