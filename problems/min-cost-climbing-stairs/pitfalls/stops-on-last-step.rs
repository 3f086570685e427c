// verdict: WA
// lesson: The goal is the landing beyond the last step, and a double stride can reach it without touching that step.
//   Say in words what your last cell means, and compare that with what is asked.
// lesson_zh: 终点是最后一级之上的楼顶，跨两级就可以不踩最后一级。先用一句话说清表的最后一格是什么意思，
//   再看它是不是题目要的。

impl Solution {
    pub fn min_cost_climbing_stairs(mut cost: Vec<i32>) -> i32 {
        let n = cost.len();
        for i in 2..n {
            cost[i] += cost[i - 1].min(cost[i - 2]);
        }
        cost[n - 1]
    }
}
