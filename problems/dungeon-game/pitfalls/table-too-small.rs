// verdict: RE
// lesson: Rooms numbered from 1 use rows 1 to m, and the border below them is row m + 1, so the table needs m + 2
//   rows, and n + 2 columns likewise. Size a table by the largest index that you touch.
// lesson_zh: 房间从 1 开始编号，占了第 1 到 m 行，下边界是第 m + 1 行，所以表要开 m + 2 行，同理要开 n + 2 列。
//   表的大小由会访问到的最大下标决定。

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (dungeon.len(), dungeon[0].len());
        let mut dp = vec![vec![i32::MAX; n + 1]; m + 1];
        dp[m][n + 1] = 1;
        dp[m + 1][n] = 1;
        for i in (1..=m).rev() {
            for j in (1..=n).rev() {
                let next = dp[i][j + 1].min(dp[i + 1][j]);
                dp[i][j] = (next - dungeon[i - 1][j - 1]).max(1);
            }
        }
        dp[1][1]
    }
}
