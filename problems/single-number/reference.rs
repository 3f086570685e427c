// x ^ x is 0, x ^ 0 is x, and the order of the operands makes no difference. So in the exclusive or of all the
// numbers the pairs cancel, wherever they stand.
// O(n) time, O(1) space.

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        nums.into_iter().fold(0, |unpaired, number| unpaired ^ number)
    }
}
