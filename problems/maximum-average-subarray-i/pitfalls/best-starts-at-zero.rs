// verdict: WA
// lesson: When every window is negative, a maximum that starts at 0 reports an average that no window has. Start
//   from a real window.
// lesson_zh: 所有窗口的和都是负数时，初值为 0 的最大值会给出一个根本不存在的平均数。应该用一个真实的窗口作初值。

impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let width = k as usize;
        let mut sum: i32 = nums[..width].iter().sum();
        let mut best = sum.max(0);
        for (entering, leaving) in nums[width..].iter().zip(&nums) {
            sum += entering - leaving;
            best = best.max(sum);
        }
        f64::from(best) / f64::from(k)
    }
}
