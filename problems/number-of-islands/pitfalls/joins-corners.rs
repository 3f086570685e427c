// verdict: WA
// lesson: Looping over the whole 3 × 3 block takes in the diagonals too. Only cells that share a side are joined.
// lesson_zh: 遍历整个 3 × 3 的范围，把斜对角也算了进去。只有共用一条边的格子才相连。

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
        for (i, j) in (i.saturating_sub(1)..=i + 1).flat_map(|i| (j.saturating_sub(1)..=j + 1).map(move |j| (i, j))) {
            if i < grid.len() && j < grid[i].len() && grid[i][j] == '1' {
                grid[i][j] = '0';
                queue.push_back((i, j));
            }
        }
    }
}
