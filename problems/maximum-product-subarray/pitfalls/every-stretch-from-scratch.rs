// verdict: TLE
// lesson: There are 200 million stretches, and multiplying each one out takes thousands of steps more. Carry along
//   what you know about the stretches that end at the previous item.
// lesson_zh: 子数组有两亿个，每个再从头乘一遍又要几千步。应该把“以前一个元素结尾”的结果带着往后推。

impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let mut best = i32::MIN;
        for start in 0..nums.len() {
            for end in start..nums.len() {
                best = best.max(nums[start..=end].iter().product());
            }
        }
        best
    }
}
