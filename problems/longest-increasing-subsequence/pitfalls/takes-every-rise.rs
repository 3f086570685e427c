// verdict: WA
// lesson: Taking each item that is greater than the last one taken lets an early large item shut out many smaller
//   ones, whichever start you try. A smaller last item leaves more room for what follows.
// lesson_zh: 见到更大的数就接上，不管从哪里开始，一个过早出现的大数都会挡住后面许多小数。结尾的数越小，
//   留给后面的余地才越大。

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut best = 0;
        for start in 0..nums.len() {
            let (mut last, mut length) = (nums[start], 1);
            for &item in &nums[start + 1..] {
                if item > last {
                    last = item;
                    length += 1;
                }
            }
            best = best.max(length);
        }
        best
    }
}
