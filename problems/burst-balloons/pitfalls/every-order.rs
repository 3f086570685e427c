// verdict: TLE
// lesson: There are n! orders, and even a memo on the balloons that remain has 2^n states. Look for a choice that
//   splits the row into two parts which cannot affect each other.
// lesson_zh: 戳的顺序有 n! 种，就算按剩下哪些气球做记忆化，也有 2^n 个状态。要找一种选择，
//   能把这一排分成互不影响的两段。

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let mut best = 0;
        for i in 0..nums.len() {
            let score: i32 = nums[i.saturating_sub(1)..nums.len().min(i + 2)].iter().product();
            let mut rest = nums.clone();
            rest.remove(i);
            best = best.max(score + Self::max_coins(rest));
        }
        best
    }
}
