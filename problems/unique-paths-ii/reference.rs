// The routes to an open square are those to the square above plus those to the square on the left; a rock has none.
// One row is enough: until it is overwritten, `routes[j]` still belongs to the square above.
// O(mn) time, O(n) memory.
impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let n = obstacle_grid[0].len();
        let mut routes = vec![0_i32; n];
        // The one way in: from above the first square.
        routes[0] = 1;
        for row in &obstacle_grid {
            let mut left = 0;
            for (above, &square) in routes.iter_mut().zip(row) {
                // Only the answer is promised to fit: counts in a dead end can be far larger.
                left = if square == 1 { 0 } else { above.saturating_add(left) };
                *above = left;
            }
        }
        routes[n - 1]
    }
}
