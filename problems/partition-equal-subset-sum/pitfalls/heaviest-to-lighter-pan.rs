// verdict: WA
// lesson: Putting each stone, heaviest first, into the lighter pan comes close to a balance but can miss an exact
//   one: the heaviest stones may belong together. Keep every weight that can be made, not one arrangement.
// lesson_zh: 从重到轻、每块都放进较轻的一边，只能做到大致平衡，会错过恰好相等的分法：最重的几块也许本该放在一起。
//   要记下所有凑得出的重量，而不是只留一种摆法。

impl Solution {
    pub fn can_partition(mut nums: Vec<i32>) -> bool {
        nums.sort_unstable();
        let (mut left, mut right) = (0, 0);
        for stone in nums.into_iter().rev() {
            if left <= right {
                left += stone;
            } else {
                right += stone;
            }
        }
        left == right
    }
}
