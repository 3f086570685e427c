// One index reads and a slower one writes; `nums[..kept]` is always the answer so far. The array is sorted, so a
// value is new exactly when it differs from the last one kept. (`Vec::dedup` works this way.)
// O(n) time, O(1) space.

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut kept = 1;
        for read in 1..nums.len() {
            if nums[read] != nums[kept - 1] {
                nums[kept] = nums[read];
                kept += 1;
            }
        }
        nums.truncate(kept);
        kept as i32
    }
}
