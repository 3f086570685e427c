// verdict: WA
// lesson: A range reads ranges that start further right, and those are still 0 when `left` runs upwards. Fill the
//   table so that shorter ranges are ready first.
// lesson_zh: 一个区间要用到起点更靠右的区间，而 `left` 从小到大遍历时它们还是 0。
//   填表的顺序要保证较短的区间先算好。

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let row = [&[1], nums.as_slice(), &[1]].concat();
        let n = row.len();
        let mut dp = vec![vec![0; n]; n];
        for left in 0..n {
            for right in left + 2..n {
                for k in left + 1..right {
                    let score = dp[left][k] + row[left] * row[k] * row[right] + dp[k][right];
                    dp[left][right] = dp[left][right].max(score);
                }
            }
        }
        dp[0][n - 1]
    }
}
