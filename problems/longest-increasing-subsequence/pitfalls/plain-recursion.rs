// verdict: TLE
// lesson: Keep-or-cross-out visits every rising subsequence, and a sorted array has 2^n of them. All that the future
//   needs to know is the last item kept, so there are only n states.
// lesson_zh: 每个数都分“留”和“不留”，会枚举所有递增子序列，有序数组里有 2^n 个。
//   后面怎么选只取决于最后留下的是哪个数，所以状态只有 n 个。

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        Self::longest(&nums, i32::MIN)
    }

    fn longest(rest: &[i32], last: i32) -> i32 {
        let Some((&item, rest)) = rest.split_first() else {
            return 0;
        };
        let without = Self::longest(rest, last);
        if item > last { without.max(1 + Self::longest(rest, item)) } else { without }
    }
}
