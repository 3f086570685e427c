// verdict: WA
// lesson: Two pointers find the right numbers, but sorting has moved them. The answer is their positions in the
//   original array, so those must travel with the values.
// lesson_zh: 双指针找到的两个数没错，可排序已经改变了它们的位置。题目要的是原数组的下标，排序时得让下标跟着数一起走。

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut nums = nums;
        nums.sort_unstable();
        let (mut left, mut right) = (0, nums.len() - 1);
        while nums[left] + nums[right] != target {
            if nums[left] + nums[right] < target {
                left += 1;
            } else {
                right -= 1;
            }
        }
        vec![left as i32, right as i32]
    }
}
