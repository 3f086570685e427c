// verdict: TLE
// lesson: The answer is bounded, but the search is not: it also walks every route that ends at a rock, and there can
//   be astronomically many. Count the routes from each square once, and keep the count.
// lesson_zh: 答案有上限，搜索量却没有：那些最后撞上石头的路线也都要走一遍，数量可以是天文数字。
//   每一格的路线数只算一次，存下来。

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        Self::routes(&obstacle_grid, 0, 0)
    }

    fn routes(grid: &[Vec<i32>], i: usize, j: usize) -> i32 {
        let (m, n) = (grid.len(), grid[0].len());
        if i == m || j == n || grid[i][j] == 1 {
            return 0;
        }
        if i == m - 1 && j == n - 1 {
            return 1;
        }
        Self::routes(grid, i + 1, j) + Self::routes(grid, i, j + 1)
    }
}
