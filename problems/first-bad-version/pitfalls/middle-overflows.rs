// verdict: TLE
// lesson: When both ends are large, their sum wraps to a negative number, and the search never closes in. Find the
//   middle without adding the ends.
// lesson_zh: 两个端点都很大时，它们的和会溢出成负数，区间永远缩不小。求中点时不要把两端直接相加。

impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        while low < high {
            let middle = (low + high) / 2;
            if self.isBadVersion(middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
