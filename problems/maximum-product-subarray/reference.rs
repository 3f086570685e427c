// A negative item turns the lowest product into the highest, so keep both for the stretches that end at each item.
// Each is the item alone, or the item times one of the previous two.
// O(n) time, O(1) memory.
impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut lowest, mut highest, mut best) = (1, 1, i32::MIN);
        for item in nums {
            let (a, b) = (lowest * item, highest * item);
            lowest = item.min(a).min(b);
            highest = item.max(a).max(b);
            best = best.max(highest);
        }
        best
    }
}
