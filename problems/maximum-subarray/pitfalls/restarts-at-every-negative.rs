// verdict: WA
// lesson: A negative item is worth crossing when what came before it outweighs it. Start afresh when the running
//   total is negative, not when an item is.
// lesson_zh: 只要前面攒下的和更大，一个负数就值得跨过去。该重新开始的时机是累计和变成负数，而不是遇到负数。

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut sum, mut best) = (0, i32::MIN);
        for item in nums {
            sum += item;
            best = best.max(sum);
            if item < 0 {
                sum = 0;
            }
        }
        best
    }
}
