// verdict: WA
// lesson: The new lowest is computed from the new highest, so the same item is multiplied in twice. When two states
//   depend on each other, compute both from the old values.
// lesson_zh: 新的最小值用到了刚更新过的最大值，同一个元素就被乘了两次。两个状态互相依赖时，都要用旧值来算。

impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut lowest, mut highest, mut best) = (nums[0], nums[0], nums[0]);
        for &item in &nums[1..] {
            highest = item.max(highest * item).max(lowest * item);
            lowest = item.min(highest * item).min(lowest * item);
            best = best.max(highest);
        }
        best
    }
}
