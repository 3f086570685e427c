// verdict: WA
// lesson: After sorting, the first pair that differs gives the answer, unless the single number is the largest. Then
//   every pair matches and it is left over at the end.
// lesson_zh: 排序后第一对不相等的数能给出答案，除非落单的数最大：那样每一对都相等，它被剩在了最后。

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        let mut nums = nums;
        nums.sort_unstable();
        for index in (1..nums.len()).step_by(2) {
            if nums[index - 1] != nums[index] {
                return nums[index - 1];
            }
        }
        nums[0]
    }
}
