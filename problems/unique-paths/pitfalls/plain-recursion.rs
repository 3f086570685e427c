// verdict: TLE
// lesson: Counting routes one at a time takes at least as many calls as the answer, which may be two billion. The
//   routes from a square depend only on the square: add counts instead of walking routes.
// lesson_zh: 一条一条地数，调用次数至少和答案一样多，而答案可达二十亿。从某一格出发的路线数只取决于这一格，
//   应该把数目相加，而不是真的去走。

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        if m == 0 || n == 0 {
            return 0;
        }
        if m == 1 && n == 1 {
            return 1;
        }
        Self::unique_paths(m - 1, n) + Self::unique_paths(m, n - 1)
    }
}
