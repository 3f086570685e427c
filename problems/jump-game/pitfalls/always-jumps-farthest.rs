// verdict: WA
// lesson: The longest jump can land on a 0 and pass over a better place to take off from. Be greedy about the reach,
//   not about the jump.
// lesson_zh: 每次都跳最远，可能正好落在 0 上，还错过了更好的起跳点。该贪心的是“能到的范围”，而不是某一步。

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut index = 0;
        while index + 1 < nums.len() {
            if nums[index] == 0 {
                return false;
            }
            index += nums[index] as usize;
        }
        true
    }
}
