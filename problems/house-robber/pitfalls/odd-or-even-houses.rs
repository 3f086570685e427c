// verdict: WA
// lesson: Not adjacent does not mean every other house: it can pay to pass two in a row. Decide house by house, from
//   the best hauls of the shorter rows.
// lesson_zh: 不相邻不等于隔一间偷一间，有时连着跳过两间更划算。要根据前面的最优结果，逐间决定偷不偷。

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let even: i32 = nums.iter().step_by(2).sum();
        let odd: i32 = nums.iter().skip(1).step_by(2).sum();
        even.max(odd)
    }
}
