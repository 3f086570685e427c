// verdict: WA
// lesson: A lone negative item has no stretch with a product of 0 or more, so a best that starts at 0 is never
//   replaced. Start from a product that a real stretch has.
// lesson_zh: 数组只有一个负数时，没有哪一段的乘积能达到 0，初始化为 0 的答案就永远不会被更新。
//   初始值应该取一个真实子数组的乘积。

impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut lowest, mut highest, mut best) = (1, 1, 0);
        for item in nums {
            let (a, b) = (lowest * item, highest * item);
            lowest = item.min(a).min(b);
            highest = item.max(a).max(b);
            best = best.max(highest);
        }
        best
    }
}
