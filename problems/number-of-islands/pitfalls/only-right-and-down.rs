// verdict: WA
// lesson: The scan meets an island at its top, but the island can bend left or back up from there. The flood has to
//   go in all four directions.
// lesson_zh: 扫描总是先碰到岛的最上方，但岛可以从那里向左拐，甚至再绕回上面。四个方向都得走。

use std::collections::VecDeque;

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let mut grid = grid;
        let mut islands = 0;
        for row in 0..grid.len() {
            for column in 0..grid[row].len() {
                if grid[row][column] == '1' {
                    islands += 1;
                    sink(&mut grid, row, column);
                }
            }
        }
        islands
    }
}

fn sink(grid: &mut [Vec<char>], row: usize, column: usize) {
    grid[row][column] = '0';
    let mut queue = VecDeque::from([(row, column)]);
    while let Some((i, j)) = queue.pop_front() {
        for (i, j) in [(i + 1, j), (i, j + 1)] {
            if i < grid.len() && j < grid[i].len() && grid[i][j] == '1' {
                grid[i][j] = '0';
                queue.push_back((i, j));
            }
        }
    }
}
