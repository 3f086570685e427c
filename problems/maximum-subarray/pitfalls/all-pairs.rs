// verdict: TLE
// lesson: With 100,000 items there are five billion stretches. You need not try every start: the best stretch that
//   ends here follows from the best one that ends one item earlier.
// lesson_zh: 十万个元素有五十亿个子数组。不必枚举起点：以当前元素结尾的最大和，
//   可以由以前一个元素结尾的最大和直接推出。

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let mut best = i32::MIN;
        for start in 0..nums.len() {
            let mut sum = 0;
            for item in &nums[start..] {
                sum += item;
                best = best.max(sum);
            }
        }
        best
    }
}
