// Every window has k elements, so the highest sum has the highest average. Sliding by one adds an element and
// drops an element. Sums stay exact as integers (at most 10^9); divide once, at the end.
// O(n) time, O(1) space.

impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let width = k as usize;
        let mut sum: i32 = nums[..width].iter().sum();
        let mut best = sum;
        for (entering, leaving) in nums[width..].iter().zip(&nums) {
            sum += entering - leaving;
            best = best.max(sum);
        }
        f64::from(best) / f64::from(k)
    }
}
