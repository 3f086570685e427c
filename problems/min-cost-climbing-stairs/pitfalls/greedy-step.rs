// verdict: WA
// lesson: The cheaper of the next two steps may gain less height, and cost you an extra payment later. Compare the
//   totals of whole climbs, not the prices of single steps.
// lesson_zh: 前面两级里更便宜的那一级可能走得更近，之后反而要多付一次。要比较的是全程的总花费，
//   不是单级台阶的价格。

impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut next, mut total) = (0, 0);
        while next + 1 < cost.len() {
            let step = if cost[next] < cost[next + 1] { next } else { next + 1 };
            total += cost[step];
            next = step + 1;
        }
        total
    }
}
