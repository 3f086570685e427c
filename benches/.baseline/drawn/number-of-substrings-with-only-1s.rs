impl Solution {
    pub fn num_sub(s: String) -> i32 {
        const MOD: i32 = 1_000_000_007;
        let mut total = 0;
        let mut run = 0;
        for c in s.chars() {
            run = if c == '1' { run + 1 } else { 0 };
            total = (total + run) % MOD;
        }
        total
    }
}
