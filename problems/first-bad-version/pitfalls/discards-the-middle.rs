// verdict: WA
// lesson: A bad middle version may be the first bad one, and this throws it out of the range. Discard only what
//   cannot be the answer.
// lesson_zh: 中间的版本有缺陷时，它自己可能就是第一个，这里却把它排除了。只能丢掉不可能是答案的部分。

impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        let (mut low, mut high) = (1, n);
        while low < high {
            let middle = low + (high - low) / 2;
            if self.isBadVersion(middle) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
