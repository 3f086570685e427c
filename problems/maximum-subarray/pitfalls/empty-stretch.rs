// verdict: WA
// lesson: Starting the best total at 0 allows an empty stretch, which wins when every item is negative. Start from a
//   value that a real stretch has, or from one that always loses.
// lesson_zh: 把答案初始化为 0，等于允许一个都不选，全是负数时它就胜出了。初始值要么取一个真实子数组的和，
//   要么取一个必定被淘汰的值。

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut sum, mut best) = (0, 0);
        for item in nums {
            sum = (sum + item).max(item);
            best = best.max(sum);
        }
        best
    }
}
