// verdict: WA
// lesson: With a single row, the cell to the left has already been overwritten when you read it, so the stone moves
//   sideways within a row. Save the old value first, or write into a second row.
// lesson_zh: 只用一行时，读到的左邻格已经被本行的新值覆盖，石子就成了在同一行里横着走。要先把旧值存下来，
//   或者写到另一行里。

impl Solution {
    pub fn min_falling_path_sum(matrix: Vec<Vec<i32>>) -> i32 {
        let n = matrix.len();
        let mut dp = vec![i32::MAX; n + 2];
        dp[1..=n].copy_from_slice(&matrix[0]);
        for row in &matrix[1..] {
            for j in 1..=n {
                dp[j] = row[j - 1] + dp[j - 1].min(dp[j]).min(dp[j + 1]);
            }
        }
        dp.into_iter().min().unwrap()
    }
}
