// The array is two ascending runs, and a number is in the second exactly when it is below `nums[0]`. So the key
// (is in the second run, value) ascends over the whole array, and an ordinary binary search on that key works.
// O(log n) time, O(1) space.

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let key = |number: i32| (number < nums[0], number);
        nums.binary_search_by_key(&key(target), |&number| key(number)).map_or(-1, |index| index as i32)
    }
}
