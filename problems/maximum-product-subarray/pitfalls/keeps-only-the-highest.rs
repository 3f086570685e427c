// verdict: WA
// lesson: With sums, a bad total stays bad. With products, the most negative one becomes the best at the next
//   negative item. One number is not enough to sum up the stretches that end here.
// lesson_zh: 求和时，差的结果以后还是差；求积时，最小的负数再遇到一个负数就成了最大的。只记最大值，
//   不足以概括以这里结尾的所有子数组。

impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let (mut highest, mut best) = (1, i32::MIN);
        for item in nums {
            highest = item.max(highest * item);
            best = best.max(highest);
        }
        best
    }
}
