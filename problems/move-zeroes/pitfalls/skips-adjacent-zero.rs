// verdict: WA
// lesson: After a removal the next element slides into the same index, and the loop steps past it. Of two zeros in
//   a row, one stays behind.
// lesson_zh: 删除之后，下一个元素补到了同一个下标上，循环却直接跨了过去。两个 0 相邻时，就会漏掉一个。

impl Solution {
    pub fn move_zeroes(nums: &mut Vec<i32>) {
        for index in 0..nums.len() {
            if nums[index] == 0 {
                nums.remove(index);
                nums.push(0);
            }
        }
    }
}
