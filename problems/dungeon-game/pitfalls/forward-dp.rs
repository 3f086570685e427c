// verdict: WA
// lesson: Going forwards you must choose between the route with the mildest dip so far and the one with the most
//   health in hand, and only the rooms still ahead can say which is better. Start from the princess, and ask how much
//   health each room needs.
// lesson_zh: 正向推的时候，一条路线到目前为止需要的初始血量更少，另一条剩下的血更多，哪条更好要看后面的房间，
//   当场无法取舍。应该从公主那里倒着推：进入每个房间之前至少要有多少血？

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (dungeon.len(), dungeon[0].len());
        // For the best route to each room: its lowest running total, and its total now.
        let mut dp = vec![vec![(i32::MIN, 0); n + 1]; m + 1];
        dp[0][1] = (0, 0);
        for i in 1..=m {
            for j in 1..=n {
                let (lowest, total) = dp[i - 1][j].max(dp[i][j - 1]);
                let total = total + dungeon[i - 1][j - 1];
                dp[i][j] = (lowest.min(total), total);
            }
        }
        1 - dp[m][n].0
    }
}
