// verdict: WA
// lesson: After a big potion the need comes out as zero or less, as if he could arrive dead and be revived. Later
//   health cannot pay for earlier blows: he needs at least 1 on entering every room.
// lesson_zh: 遇到大药水，算出来的需求会变成 0 或负数，好像骑士可以先死再复活。后面加的血抵不了前面受的伤：
//   进入任何房间之前都至少要有 1 点血。

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (dungeon.len(), dungeon[0].len());
        let mut dp = vec![vec![i32::MAX; n + 2]; m + 2];
        dp[m][n + 1] = 1;
        dp[m + 1][n] = 1;
        for i in (1..=m).rev() {
            for j in (1..=n).rev() {
                let next = dp[i][j + 1].min(dp[i + 1][j]);
                dp[i][j] = next - dungeon[i - 1][j - 1];
            }
        }
        dp[1][1]
    }
}
