// verdict: TLE
// lesson: There can be two billion versions. One test tells you about every version on one side of it, so 31 tests
//   are enough.
// lesson_zh: 版本可以多达二十亿个。测一个版本，就知道了它某一侧的所有版本，所以 31 次就够了。

impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        let mut version = 1;
        while version < n && !self.isBadVersion(version) {
            version += 1;
        }
        version
    }
}
