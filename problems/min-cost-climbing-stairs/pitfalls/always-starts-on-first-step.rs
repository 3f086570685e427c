// verdict: WA
// lesson: Step 1 is a start in its own right, so standing on it need not include the cost of step 0. Each allowed
//   start is a base case.
// lesson_zh: 第 1 级本身就可以当起点，踩它不必先付第 0 级的钱。每个允许的起点都是一个初始状态。

impl Solution {
    pub fn min_cost_climbing_stairs(mut cost: Vec<i32>) -> i32 {
        let n = cost.len();
        cost[1] += cost[0];
        for i in 2..n {
            cost[i] += cost[i - 1].min(cost[i - 2]);
        }
        cost[n - 1].min(cost[n - 2])
    }
}
