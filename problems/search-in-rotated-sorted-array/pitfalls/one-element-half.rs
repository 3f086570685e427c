// verdict: WA
// lesson: With two elements left, the middle is the low end, and that half of one element is in order. A strict
//   comparison takes it for the rotated half.
// lesson_zh: 只剩两个元素时，中点就是左端点，这个只有一个元素的左半边是有序的。用严格小于会把它误判成旋转过的那一半。

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let at = |index: i32| nums[index as usize];
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low <= high {
            let middle = (low + high) / 2;
            if at(middle) == target {
                return middle;
            }
            let go_left = if at(low) < at(middle) {
                at(low) <= target && target < at(middle)
            } else {
                target < at(middle) || at(high) < target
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
