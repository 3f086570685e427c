// verdict: WA
// lesson: The route that arrives with the most health may have passed through a far deeper dip on the way, and it is
//   the dip that kills. No single number sums up the past; one does sum up the future, so work backwards from the
//   princess.
// lesson_zh: 剩余血量最多的路线，中途可能掉得更低，而骑士正是死在最低点。走过的路没法用一个数概括，
//   还没走的路却可以，所以要从终点倒推。

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (dungeon.len(), dungeon[0].len());
        // For the richest route to each room: its total now, and its lowest running total.
        let mut dp = vec![vec![(i32::MIN, 0); n + 1]; m + 1];
        dp[0][1] = (0, 0);
        for i in 1..=m {
            for j in 1..=n {
                let (total, lowest) = dp[i - 1][j].max(dp[i][j - 1]);
                let total = total + dungeon[i - 1][j - 1];
                dp[i][j] = (total, lowest.min(total));
            }
        }
        1 - dp[m][n].1
    }
}
