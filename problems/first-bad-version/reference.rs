// The versions read good, …, good, bad, …, bad, so one test rules out half of them. The answer always lies in
// `low..=high`: a bad middle may itself be the first, and a good one cannot be.
// O(log n) time, O(1) space.

impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        while low < high {
            // `low + high` may not fit in an i32.
            let middle = low + (high - low) / 2;
            if self.isBadVersion(middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
