impl Solution {
    pub fn count_homogenous(s: String) -> i32 {
        const MOD: i64 = 1_000_000_007;
        let total: i64 =
            s.as_bytes().chunk_by(|a, b| a == b).map(|run| run.len() as i64).map(|len| len * (len + 1) / 2).sum();
        (total % MOD) as i32
    }
}
