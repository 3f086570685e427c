// A cell is entered from above or from the left, so its cheapest walk is its own toll plus the cheaper of those two.
// One row is enough: until it is overwritten, `best[j]` still belongs to the cell above.
// O(mn) time, O(n) memory.
impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid[0].len();
        let mut best = vec![i32::MAX; n];
        // The one way in: from above the first cell, for free.
        best[0] = 0;
        for row in &grid {
            let mut left = i32::MAX;
            for (above, toll) in best.iter_mut().zip(row) {
                left = toll + left.min(*above);
                *above = left;
            }
        }
        best[n - 1]
    }
}
