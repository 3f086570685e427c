// Kadane's method: the best stretch that ends at an item either extends the best one that ends just before it, or
// starts afresh if that one is a burden. The answer is the best over all ends.
// O(n) time, O(1) memory.
impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut ending_here, mut best) = (0, i32::MIN);
        for item in nums {
            ending_here = item + ending_here.max(0);
            best = best.max(ending_here);
        }
        best
    }
}
