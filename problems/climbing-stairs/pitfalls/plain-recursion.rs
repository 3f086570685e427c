// verdict: TLE
// lesson: Every call makes two more, so 45 steps take billions of calls, although there are only 45 different
//   questions among them. Answer each once, from the bottom up or with a memo.
// lesson_zh: 每次调用又分出两次，45 级台阶要调用几十亿次，可其中不同的子问题只有 45 个。自底向上递推，
//   或者加上记忆化，让每个子问题只算一次。

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        Self::ways(0, n)
    }

    fn ways(step: i32, top: i32) -> i32 {
        if step > top {
            return 0;
        }
        if step == top {
            return 1;
        }
        Self::ways(step + 1, top) + Self::ways(step + 2, top)
    }
}
