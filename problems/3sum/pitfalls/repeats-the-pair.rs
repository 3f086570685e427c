// verdict: WA
// lesson: Repeats of the first number are skipped, but repeats of the second are not, so one triplet is listed
//   twice. After a match, move on to a different value.
// lesson_zh: 第一个数去重了，第二个数却没有，同一个三元组被列了两次。找到一组之后，指针要移到一个不同的值上。

use std::cmp::Ordering;

impl Solution {
    pub fn three_sum(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut nums = nums;
        nums.sort_unstable();
        let mut triplets = Vec::new();
        for first in 0..nums.len() - 2 {
            if first > 0 && nums[first] == nums[first - 1] {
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
                        right -= 1;
                    }
                }
            }
        }
        triplets
    }
}
