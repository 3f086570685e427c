// The last stride is one step or two, so ways(n) = ways(n - 1) + ways(n - 2): the Fibonacci numbers.
// Only the last two counts are ever read, so two variables replace the table.
// O(n) time, O(1) memory. Matrix powers reach O(log n), which gains nothing for n up to 45.
impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        // The floor and the first step are each reached in one way.
        let (mut below, mut here) = (1, 1);
        for _ in 1..n {
            (below, here) = (here, below + here);
        }
        here
    }
}
