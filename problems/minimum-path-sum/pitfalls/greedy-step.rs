// verdict: WA
// lesson: The cheaper of the next two cells can lead into a dear part of the grid, and there is no way back. Compare
//   the costs of whole walks, not of single cells.
// lesson_zh: 眼前更便宜的那一格，后面可能全是高价，而且不能回头。要比较的是整条路径的花费，不是下一格的花费。

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (m, n) = (grid.len(), grid[0].len());
        let (mut i, mut j) = (0, 0);
        let mut total = grid[0][0];
        while i + 1 < m || j + 1 < n {
            if j + 1 == n || (i + 1 < m && grid[i + 1][j] < grid[i][j + 1]) {
                i += 1;
            } else {
                j += 1;
            }
            total += grid[i][j];
        }
        total
    }
}
