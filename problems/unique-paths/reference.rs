// The table ways[i][j] = ways[i - 1][j] + ways[i][j - 1] solves this in O(mn), and it is Pascal's triangle: a route
// is m + n - 2 moves, and is fixed by choosing which m - 1 of them go down.
// O(min(m, n)) time, O(1) memory.
impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let (fewer, more) = (i64::from(m.min(n) - 1), i64::from(m.max(n) - 1));
        // After step k this is C(more + k, k), so each division is exact. The product before it needs 64 bits.
        (1..=fewer).fold(1, |routes, k| routes * (more + k) / k) as i32
    }
}
