// `nums[..kept]` holds the non-zero numbers so far, and only zeros lie between it and the reading index.
// Swapping the next non-zero number to `kept` keeps both facts true.
// O(n) time, O(1) space.

impl Solution {
    pub fn move_zeroes(nums: &mut Vec<i32>) {
        let mut kept = 0;
        for read in 0..nums.len() {
            if nums[read] != 0 {
                nums.swap(kept, read);
                kept += 1;
            }
        }
    }
}
