impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (dungeon.len(), dungeon[0].len());
        let mut need = vec![vec![i32::MAX; n + 1]; m + 1];
        need[m][n - 1] = 1;
        for i in (0..m).rev() {
            for j in (0..n).rev() {
                need[i][j] = (need[i + 1][j].min(need[i][j + 1]) - dungeon[i][j]).max(1);
            }
        }
        need[0][0]
    }
}
