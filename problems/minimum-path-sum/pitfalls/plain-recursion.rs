// verdict: TLE
// lesson: Trying both moves from every cell walks every path, and a 200 by 200 grid has more than 10^118 of them. The
//   cheapest way on from a cell does not depend on how you got there, so work it out once for each cell and keep it.
// lesson_zh: 每个格子都试两个方向，等于把所有路径走了一遍，而 200×200 的网格有超过 10^118 条路径。
//   从某个格子往后的最小花费与怎么走到这里无关，所以每个格子只需算一次，把结果存下来。

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        Self::cheapest(&grid, 0, 0)
    }

    fn cheapest(grid: &[Vec<i32>], i: usize, j: usize) -> i32 {
        let (m, n) = (grid.len(), grid[0].len());
        if i == m || j == n {
            return i32::MAX;
        }
        if i == m - 1 && j == n - 1 {
            return grid[i][j];
        }
        grid[i][j] + Self::cheapest(grid, i + 1, j).min(Self::cheapest(grid, i, j + 1))
    }
}
