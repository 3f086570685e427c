// verdict: TLE
// lesson: 3,000 numbers make 4.5 billion triplets. Once one number is fixed, what remains is a two-sum problem,
//   which sorted order solves in one pass.
// lesson_zh: 3000 个数有 45 亿个三元组。固定一个数之后，剩下的就是两数之和，在有序数组里扫一遍就能解决。

use std::collections::HashSet;

impl Solution {
    pub fn three_sum(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut nums = nums;
        nums.sort_unstable();
        let mut triplets = HashSet::new();
        for (i, &a) in nums.iter().enumerate() {
            for (j, &b) in nums.iter().enumerate().skip(i + 1) {
                for &c in &nums[j + 1..] {
                    if a + b + c == 0 {
                        triplets.insert(vec![a, b, c]);
                    }
                }
            }
        }
        triplets.into_iter().collect()
    }
}
