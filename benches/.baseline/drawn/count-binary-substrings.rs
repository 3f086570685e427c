impl Solution {
    pub fn count_binary_substrings(s: String) -> i32 {
        let mut total = 0;
        let mut previous = 0;
        for run in s.as_bytes().chunk_by(|a, b| a == b) {
            total += run.len().min(previous);
            previous = run.len();
        }
        total as i32
    }
}
