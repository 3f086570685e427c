// verdict: WA
// lesson: Comparing the target with the middle is not enough here, since smaller numbers can lie on either side.
//   First work out which side is in order.
// lesson_zh: 只拿 target 和中间的数比较是不够的，因为更小的数在两边都可能出现。先判断哪一半是有序的。

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = (low + high) / 2;
            if nums[middle] == target {
                return middle as i32;
            }
            if nums[middle] < target {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        -1
    }
}
