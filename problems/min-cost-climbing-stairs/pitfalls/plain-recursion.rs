// verdict: TLE
// lesson: Trying both strides from every step repeats the same climbs exponentially often. The cheapest way up from a
//   step does not depend on how you reached it: work it out once.
// lesson_zh: 每级台阶都试两种步长，同样的后半程会被重算指数多次。从某一级往上的最小花费与怎么走到这一级无关，
//   算一次就够了。

impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        Self::climb(&cost, 0).min(Self::climb(&cost, 1))
    }

    fn climb(cost: &[i32], i: usize) -> i32 {
        if i >= cost.len() {
            return 0;
        }
        cost[i] + Self::climb(cost, i + 1).min(Self::climb(cost, i + 2))
    }
}
