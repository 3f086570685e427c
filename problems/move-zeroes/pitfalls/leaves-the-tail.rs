// verdict: WA
// lesson: Copying the other numbers forward leaves their old values in the tail. The zeros that were overwritten
//   have to be put back.
// lesson_zh: 把非零的数往前复制之后，数组尾部还留着旧值。被覆盖掉的 0 需要补回去。

impl Solution {
    pub fn move_zeroes(nums: &mut Vec<i32>) {
        let mut kept = 0;
        for read in 0..nums.len() {
            if nums[read] != 0 {
                nums[kept] = nums[read];
                kept += 1;
            }
        }
    }
}
