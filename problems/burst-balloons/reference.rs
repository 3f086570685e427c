// Choose the balloon that is popped last between two that still stand. Until then it is a wall, so its two sides are
// independent, and when it goes its neighbours are those two. `best[left][right]` is the score for clearing all that
// lies strictly between them; a 1 at each end of the row stands for the missing neighbours.
// O(n^3) time, O(n^2) memory.
impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let row = [&[1], nums.as_slice(), &[1]].concat();
        let n = row.len();
        let mut best = vec![vec![0; n]; n];
        for left in (0..n).rev() {
            for right in left + 2..n {
                let score = |last: usize| best[left][last] + row[left] * row[last] * row[right] + best[last][right];
                best[left][right] = (left + 1..right).map(score).max().unwrap_or(0);
            }
        }
        best[0][n - 1]
    }
}
