// verdict: WA
// lesson: The maximum is updated only after a slide, so the first window is never a candidate. There are n - k + 1
//   windows, and only n - k slides.
// lesson_zh: 最大值只在滑动之后更新，第一个窗口从未参与比较。窗口有 n - k + 1 个，滑动却只有 n - k 次。

impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let width = k as usize;
        let mut sum: i32 = nums[..width].iter().sum();
        let mut best = i32::MIN;
        for (entering, leaving) in nums[width..].iter().zip(&nums) {
            sum += entering - leaving;
            best = best.max(sum);
        }
        f64::from(best) / f64::from(k)
    }
}
