// verdict: WA
// lesson: The target may equal the number at the far end of the ordered half. The middle has been tested already,
//   but the ends have not.
// lesson_zh: target 可能正好等于有序那一半最外侧的数。中点已经比较过了，两端还没有。

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let at = |index: i32| nums[index as usize];
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low <= high {
            let middle = (low + high) / 2;
            if at(middle) == target {
                return middle;
            }
            let go_left = if at(low) <= at(middle) {
                at(low) < target && target < at(middle)
            } else {
                target < at(middle) || at(high) <= target
            };
            if go_left {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        -1
    }
}
