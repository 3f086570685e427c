// The best fall to a cell is its value plus the best of the three cells above it. A row of zeros above the top is
// right, since a fall may start anywhere; the side walls must never be chosen. One row is enough, if the old value
// to the left is saved before it is overwritten.
// O(n^2) time, O(n) memory.
impl Solution {
    pub fn min_falling_path_sum(matrix: Vec<Vec<i32>>) -> i32 {
        let mut best = vec![0; matrix.len()];
        for row in &matrix {
            let mut above_left = i32::MAX;
            for (j, cell) in row.iter().enumerate() {
                let above = best[j];
                let above_right = best.get(j + 1).copied().unwrap_or(i32::MAX);
                best[j] = cell + above.min(above_left).min(above_right);
                above_left = above;
            }
        }
        best.into_iter().min().expect("the matrix has a column")
    }
}
