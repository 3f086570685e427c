// verdict: WA
// lesson: Starting at the smallest cell and always taking the smallest one below can leave a far better cell out of
//   reach. Keep the best total for every column, not just for the one that leads now.
// lesson_zh: 从最小的格子出发、每步都选下方最小的，可能就再也够不着更划算的格子。每一列的最优和都要保留，
//   不能只留暂时领先的那一列。

impl Solution {
    pub fn min_falling_path_sum(matrix: Vec<Vec<i32>>) -> i32 {
        let n = matrix.len();
        let mut reach = 0..=n - 1;
        let mut total = 0;
        for row in &matrix {
            let j = reach.min_by_key(|&j| row[j]).unwrap();
            total += row[j];
            reach = j.saturating_sub(1)..=(j + 1).min(n - 1);
        }
        total
    }
}
