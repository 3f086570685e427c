// The cheapest way to stand on a step is its cost plus the cheaper of the two steps below it.
// Two free steps below the staircase stand for the choice of start; the landing is reached from either of the last two.
// O(n) time, O(1) memory.
impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut two_below, mut one_below) = (0, 0);
        for price in cost {
            (two_below, one_below) = (one_below, price + two_below.min(one_below));
        }
        two_below.min(one_below)
    }
}
