// verdict: WA
// lesson: Dividing two integers drops the fraction before the result becomes a float. Convert first, then divide.
// lesson_zh: 两个整数相除，小数部分在转成浮点数之前就丢了。要先转换，再相除。

impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let width = k as usize;
        let mut sum: i32 = nums[..width].iter().sum();
        let mut best = sum;
        for (entering, leaving) in nums[width..].iter().zip(&nums) {
            sum += entering - leaving;
            best = best.max(sum);
        }
        f64::from(best / k)
    }
}
