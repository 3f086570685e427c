// verdict: WA
// lesson: The table holds health needed, not health owned. A potion lowers the need and a demon raises it, so from
//   need + room >= next, the room's number is subtracted.
// lesson_zh: 表里存的是“需要多少血”，不是“有多少血”。药水让需求变少，恶魔让需求变多：
//   由 需求 + 房间值 >= 下一步的需求 可知，房间值应该减掉。

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (dungeon.len(), dungeon[0].len());
        let mut dp = vec![vec![i32::MAX; n + 2]; m + 2];
        dp[m][n + 1] = 1;
        dp[m + 1][n] = 1;
        for i in (1..=m).rev() {
            for j in (1..=n).rev() {
                let next = dp[i][j + 1].min(dp[i + 1][j]);
                dp[i][j] = (next + dungeon[i - 1][j - 1]).max(1);
            }
        }
        dp[1][1]
    }
}
