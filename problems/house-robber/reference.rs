// At each house, either pass it and keep the best haul so far, or empty it and add the best haul that ends at least
// two houses back. Only those two totals are ever read.
// O(n) time, O(1) memory.
impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let (mut two_back, mut best) = (0, 0);
        for coins in nums {
            (two_back, best) = (best, best.max(two_back + coins));
        }
        best
    }
}
