// Since shorter jumps are allowed, the indices that can be reached have no gaps, and one number describes them: the
// farthest. Walk forward and push it on; to find yourself beyond it is to be stuck.
// O(n) time, O(1) space.

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut farthest = 0;
        for (index, jump) in (0..).zip(nums) {
            if index > farthest {
                return false;
            }
            farthest = farthest.max(index + jump);
        }
        true
    }
}
