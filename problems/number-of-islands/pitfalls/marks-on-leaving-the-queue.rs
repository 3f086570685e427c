// verdict: MLE
// lesson: A cell that waits in the queue is still land, so each neighbour adds it again, and the copies double at
//   every step. Mark a cell as it enters the queue.
// lesson_zh: 格子在队列里排队时仍然是陆地，每个邻居都会再把它加一次，副本每走一步就翻一倍。入队的时候就要标记。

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
    let mut queue = VecDeque::from([(row, column)]);
    while let Some((i, j)) = queue.pop_front() {
        grid[i][j] = '0';
        for (i, j) in [(i + 1, j), (i, j + 1), (i.wrapping_sub(1), j), (i, j.wrapping_sub(1))] {
            if i < grid.len() && j < grid[i].len() && grid[i][j] == '1' {
                queue.push_back((i, j));
            }
        }
    }
}
