// verdict: WA
// lesson: Skipping a number because the next one equals it loses triplets that use both, such as -3, -3, 6. Use the
//   first copy, and skip the later ones.
// lesson_zh: 因为和后一个数相等就跳过，会漏掉 -3、-3、6 这种两个都要用的三元组。应该处理第一个，跳过后面重复的。

use std::cmp::Ordering;

impl Solution {
    pub fn three_sum(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut nums = nums;
        nums.sort_unstable();
        let mut triplets = Vec::new();
        for first in 0..nums.len() - 2 {
            if nums[first] == nums[first + 1] {
                continue;
            }
            let (mut left, mut right) = (first + 1, nums.len() - 1);
            while left < right {
                match (nums[first] + nums[left] + nums[right]).cmp(&0) {
                    Ordering::Less => left += 1,
                    Ordering::Greater => right -= 1,
                    Ordering::Equal => {
                        triplets.push(vec![nums[first], nums[left], nums[right]]);
                        left += 1;
                        while left < right && nums[left] == nums[left - 1] {
                            left += 1;
                        }
                    }
                }
            }
        }
        triplets
    }
}
