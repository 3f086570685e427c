// Scan the map. Land that is still there belongs to a new island: count it, and sink the whole island so that it
// is not met again. A cell sinks as it joins the queue, so it joins only once.
// O(mn) time; the queue holds only the edge of the flood.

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
        // A step below 0 wraps to a huge index, which the bounds test rejects like any other.
        for (i, j) in [(i + 1, j), (i, j + 1), (i.wrapping_sub(1), j), (i, j.wrapping_sub(1))] {
            if i < grid.len() && j < grid[i].len() && grid[i][j] == '1' {
                grid[i][j] = '0';
                queue.push_back((i, j));
            }
        }
    }
}
