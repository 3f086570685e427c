// verdict: WA
// lesson: Swapping a zero with the last element brings that element forward past the others, and their order is
//   lost. Both pointers should move in the same direction.
// lesson_zh: 把 0 和末尾的元素交换，末尾的元素就越过别的数跑到了前面，顺序乱了。两个指针应该朝同一个方向走。

impl Solution {
    pub fn move_zeroes(nums: &mut Vec<i32>) {
        let (mut left, mut end) = (0, nums.len());
        while left < end {
            if nums[left] == 0 {
                end -= 1;
                nums.swap(left, end);
            } else {
                left += 1;
            }
        }
    }
}
