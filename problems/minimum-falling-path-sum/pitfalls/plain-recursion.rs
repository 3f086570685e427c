// verdict: TLE
// lesson: Three choices in each of 100 rows make about 3^99 falls, yet there are only 10,000 cells to fall from. Keep
//   the best total for each cell, and work it out once.
// lesson_zh: 100 行、每行三种选择，大约有 3^99 条路径，可格子一共只有 10000 个。把每个格子的最优结果存下来，
//   只算一次。

impl Solution {
    pub fn min_falling_path_sum(matrix: Vec<Vec<i32>>) -> i32 {
        (0..matrix.len()).map(|j| Self::fall(&matrix, 0, j)).min().unwrap()
    }

    fn fall(matrix: &[Vec<i32>], i: usize, j: usize) -> i32 {
        let n = matrix.len();
        if i == n - 1 {
            return matrix[i][j];
        }
        let columns = j.saturating_sub(1)..=(j + 1).min(n - 1);
        matrix[i][j] + columns.map(|k| Self::fall(matrix, i + 1, k)).min().unwrap()
    }
}
